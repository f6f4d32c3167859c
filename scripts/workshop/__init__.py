"""Writes the workshop as a static folder, in which the same Python runs under Pyodide."""
