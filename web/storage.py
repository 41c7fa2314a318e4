"""What the device remembers. Storage that is full or blocked never raises."""

import json
from typing import Any

from js import Object, window
from pyodide.ffi import JsException

from game.decoding import load_json
from web.dom import optional

FORMAT = 1
PREFIX = "emptyhand."
MAX_BYTES = 10_000_000


def text(key: str) -> str | None:
    """Exactly what is stored under `key`, readable or not."""
    try:
        stored: str | None = optional(window.localStorage.getItem(PREFIX + key))
    except (JsException, AttributeError):  # Some web views have null for storage.
        return None
    return stored


def read(key: str) -> Any:
    """The value written under `key`, or None if it is absent, damaged or of another format."""
    try:
        stored: Any = load_json(text(key) or "", max_bytes=MAX_BYTES)
        return stored["value"] if stored["format"] == FORMAT else None
    except (ValueError, LookupError, TypeError):
        return None


def write(key: str, value: object) -> bool:
    """Keep any JSON value, and say whether that worked."""
    stored = json.dumps({"format": FORMAT, "value": value}, separators=(",", ":"))
    try:
        window.localStorage.setItem(PREFIX + key, stored)
    except (JsException, AttributeError):
        return False
    return True


def remove(key: str) -> None:
    if text(key) is not None:
        window.localStorage.removeItem(PREFIX + key)


def keys(start: str) -> list[str]:
    """The keys that begin with `start`, sorted."""
    try:
        names = list(Object.keys(window.localStorage))
    except (JsException, AttributeError):
        return []
    return sorted(name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX + start))
