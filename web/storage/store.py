"""What the device remembers, through `store.js`. Full or blocked storage never raises."""

import json
from typing import Any

from js import window
from pyodide.ffi import jsnull

from game.formats.json_text import load_json
from web.browser.dom import optional

FORMAT = 1
PREFIX = "emptyhand."
MAX_BYTES = 10_000_000


async def start() -> None:
    """Wait until whatever a killed browser lost has been put back."""
    await window.memory.ready


def text(key: str) -> str | None:
    """Exactly what is stored under `key`, readable or not."""
    stored: str | None = optional(window.memory.text(key))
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
    return bool(window.memory.write(key, stored))


def remove(key: str) -> None:
    if text(key) is not None:
        window.memory.write(key, jsnull)


def keys(start: str) -> list[str]:
    """The keys that begin with `start`, sorted."""
    return sorted(window.memory.keys(start))
