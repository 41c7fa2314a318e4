"""Stands in for `logging`, which only the event loops that Pyodide replaces write to."""

DEBUG = 10


def getLogger(_: str) -> None:  # noqa: N802
    """No logger."""
