"""Stands in for `_colorize`: a browser's console shows tracebacks without colour."""

from types import SimpleNamespace


class _NoColour:
    def __getattr__(self, _: str) -> str:
        return ""


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> SimpleNamespace:
    return SimpleNamespace(traceback=_NoColour())
