"""The host under Pyodide. Its libraries are JavaScript's: see web/hosts/browser/libraries/."""
