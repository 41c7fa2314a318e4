"""Gives Python the catalogue that `home.js` fetched, with the browser's grammar for it."""

import json
from collections.abc import Callable

from js import Intl, navigator, window

from web.browser import page_events, screen
from web.browser.dom import plain
from web.browser.observers import Observers
from web.i18n import words

_changed = Observers[[]]()
watch = _changed.watch
"""Calls a function whenever `say` has changed its language."""


async def start() -> None:
    """Use the language that the page has chosen, now and after each change."""
    page_events.listen(screen.page, "language-chosen", lambda _: screen.page.spawn(_load()))
    await _load()


def date_writer(**style: str) -> Callable[[object], str]:
    """Write dates in the language in use, and in the device's own form of it if it has one."""
    code = words.language()
    regional = (tag for tag in navigator.languages if tag.partition("-")[0] == code)
    dates = Intl.DateTimeFormat.new(next(regional, code), **style)
    return lambda moment: str(dates.format(moment))


async def _load() -> None:
    chosen = await window.wording
    plurals, lists = Intl.PluralRules.new(chosen.code), Intl.ListFormat.new(chosen.code)
    changed = chosen.code != words.language()
    words.use(
        words.LoadedLanguage(
            chosen.code,
            json.loads(chosen.text),
            plural=plurals.select,
            join=lambda items: str(lists.format(plain(items))),
        )
    )
    if changed:
        _changed.notify()
