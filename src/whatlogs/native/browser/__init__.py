"""The seams under Pyodide. `whatlogs_host` is the module that playground/engine/host.js gives to Python."""
