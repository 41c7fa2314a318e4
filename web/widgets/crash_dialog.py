"""An exception that nobody expected: the player is told, and loses nothing."""

import traceback
from collections.abc import Callable
from typing import NamedTuple

from js import console, queueMicrotask
from pyodide.ffi import create_once_callable

from web.browser import page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import el
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.widgets import sharing


class CrashRecovery(NamedTuple):
    """What is offered to the player of a game that crashed."""

    go_on: Action
    record: Callable[[], str | None]
    """Its JSON, or None before the deal."""


_recoveries: list[CrashRecovery] = []
_open: list[Dialog] = []


def protect(scope: Scope, go_on: Action, record: Callable[[], str | None]) -> None:
    """While `scope` lasts, offer a crashed game's player to `go_on`, and its record."""
    scope.add_to(_recoveries, CrashRecovery(go_on, record))


def report(error: Exception) -> None:
    """Log the exception, and tell the player once the code that raised it has unwound."""
    recovery = _recoveries[-1] if _recoveries else None

    def tell() -> None:
        console.error("".join(traceback.format_exception(error)))
        page_events.send("crashed")
        # Only its kind: an exception's message could name a hidden card.
        show(recovery, type(error).__name__)

    # In no scope, so that if telling fails too, `runtime/fatal.js` hears of it.
    queueMicrotask(create_once_callable(tell))


def show(recovery: CrashRecovery | None, cause: str | None = None) -> None:
    """Go to Home, and say that something went wrong."""
    if _open:
        return
    screen.go_home()
    dialog = Dialog(screen.showing, say("trouble.title"), "modal.notice.crash")
    dialog.add_to(_open, dialog)
    actions = el("div.actions.stacked")
    if recovery:
        actions.append(dialog.choice(say("trouble.go_on"), recovery.go_on, "button.primary"))
        if record := recovery.record():
            label = say("trouble.download")
            actions.append(dialog.button(label, lambda: screen.download_record(record)))
            actions.append(sharing.beside_download(dialog, lambda: record))
    actions.append(dialog.button(say("trouble.close"), dialog.close, "button.quiet"))
    dialog.show(
        el("p", say("trouble.in_game") if recovery else say("trouble.elsewhere")),
        cause and el("p.note", el("samp", cause)),
        actions,
    )
