"""All that Python and JavaScript tell each other of the page. `page_events.js` is the other end."""

from collections.abc import Callable
from typing import Literal

from js import document, window

from web.browser.dom import DomEvent
from web.browser.scope import Scope

SentEvent = Literal[
    "home",
    "left-home",
    "dialogs-changed",
    "content-replaced",
    "game-started",
    "invited",
    "our-rules-changed",
    "crashed",
]
HeardEvent = Literal["home", "back-pressed", "action-changed", "language-chosen"]
Counted = Literal["screens", "toasts", "savedGames", "untranslatables"]
"""An untranslatable is a screen or dialog that cannot change its language while it is open."""


def send(name: SentEvent) -> None:
    document.dispatchEvent(window.Event.new(name))


def listen(scope: Scope, name: HeardEvent, handler: Callable[[DomEvent], object]) -> None:
    scope.on(document, name, handler)


def count(scope: Scope, kind: Counted) -> None:
    """Count one more of `kind` as showing, while `scope` lasts."""
    state = window.pageState
    setattr(state, kind, getattr(state, kind) + 1)
    scope.defer(lambda: setattr(state, kind, getattr(state, kind) - 1))
