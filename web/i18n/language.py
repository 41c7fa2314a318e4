"""Gives Python the catalogue that `home.js` fetched, with the browser's grammar for it."""

import json
from collections.abc import Callable

from js import Intl, document, navigator, window

from web.browser import screen
from web.browser.dom import plain, send
from web.browser.scope import Action, Scope
from web.i18n import words


async def start() -> None:
    """Speak the language that the page has chosen, now and after each change."""
    screen.page.on(document, "spoken", lambda _: screen.page.spawn(_load()))
    await _load()


def watch(scope: Scope, redraw: Action) -> None:
    """Call `redraw` whenever `say` has changed its language."""
    scope.on(document, "reworded", lambda _: redraw())


def date_writer(**style: str) -> Callable[[object], str]:
    """Write dates in the language in use, and in the device's own form of it if it has one."""
    spoken = words.language()
    regional = (tag for tag in navigator.languages if tag.partition("-")[0] == spoken)
    dates = Intl.DateTimeFormat.new(next(regional, spoken), **style)
    return lambda moment: str(dates.format(moment))


async def _load() -> None:
    chosen = await window.wording
    plurals, lists = Intl.PluralRules.new(chosen.code), Intl.ListFormat.new(chosen.code)
    changed = chosen.code != words.language()
    words.speak(
        words.SpokenLanguage(
            chosen.code,
            json.loads(chosen.text),
            plural=plurals.select,
            join=lambda items: str(lists.format(plain(items))),
        )
    )
    if changed:
        send("reworded")
