"""Built files by the names of their sources, and the parts that are fetched on demand."""

import sys
from typing import Any

import _site
from pyodide.ffi import JsException


class Unavailable(Exception):
    """A download failed. It may be tried again."""


async def cached(source: str) -> str:
    """Download what the build made of `source`, such as a worklet, and give its address."""
    try:
        return str(await _site.cached(source))
    except JsException as error:
        raise Unavailable(source) from error


async def script(source: str) -> Any:
    """Import a JavaScript module."""
    try:
        return await _site.script(source)
    except JsException as error:
        raise Unavailable(source) from error


async def load(part: str) -> None:
    """Make the Python of a part, such as "online", importable, and apply its style sheets."""
    try:
        await _site.install(part)
    except JsException as error:
        raise Unavailable(part) from error
    # As `importlib.invalidate_caches` does, without its import of `importlib.metadata`.
    sys.path_importer_cache.clear()


async def take_new_release() -> None:
    """Look for a newer release and reload the page into it, even in the middle of a game."""
    await _site.takeNewRelease()
