"""The host under Pyodide. Its libraries are JavaScript's, in web/hosts/browser/worker/."""
