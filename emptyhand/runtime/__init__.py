"""Every change that the build makes to Pyodide and PyScript. `docs/speed.md` has their gains."""
