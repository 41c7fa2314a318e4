"""Stands in for `_pyodide.docstring`, which works out signatures for `help()` at every start."""


def get_cmeth_docstring(_: object) -> str:
    return ""
