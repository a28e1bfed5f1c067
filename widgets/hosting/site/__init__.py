"""The static edition: the app's own screens and script, run in the browser by Pyodide."""
