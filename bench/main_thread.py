"""What a page's main thread does, read from Chromium's trace."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from playwright.sync_api import Page

_CATEGORIES = [
    "devtools.timeline",
    "disabled-by-default-devtools.timeline",
    "disabled-by-default-devtools.timeline.frame",
]


@dataclass
class Work:
    """Trace events by name, such as "Layout". A task, "RunTask", holds all the others."""

    counts: Counter[str] = field(default_factory=Counter)
    milliseconds: Counter[str] = field(default_factory=Counter)
    """Processor time, which a busy machine hardly changes. It includes any slowdown."""


@contextmanager
def traced(page: Page) -> Iterator[Work]:
    """The work done during the `with` block, filled in when that ends."""
    browser, work = page.context.browser, Work()
    assert browser
    browser.start_tracing(page=page, categories=_CATEGORIES)
    page.evaluate("console.timeStamp('start')")
    yield work
    events = json.loads(browser.stop_tracing())["traceEvents"]
    start = next(event for event in events if event["name"] == "TimeStamp")
    thread = start["pid"], start["tid"]
    for event in events:
        if (event["pid"], event["tid"]) == thread and event["ts"] > start["ts"]:
            work.counts[event["name"]] += 1
            work.milliseconds[event["name"]] += event.get("tdur", 0) / 1000
