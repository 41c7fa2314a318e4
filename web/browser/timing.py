"""The page's clock, and long work done without holding the page."""

import asyncio
from collections.abc import Generator
from typing import TypeVar

from js import window

_Result = TypeVar("_Result")


def milliseconds() -> float:
    """The time as hosts are told it, on a clock that never goes back."""
    return float(window.performance.now())


def now() -> float:
    """The same in seconds."""
    return milliseconds() / 1000


async def sliced(work: Generator[None, None, _Result]) -> _Result:
    """Work with a break after each slice, so that the page goes on drawing."""
    try:
        while True:
            await asyncio.sleep(0)
            next(work)
    except StopIteration as end:
        result: _Result = end.value
        return result
