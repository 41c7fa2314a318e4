"""Where the last tap fell, so that a second one does not press whatever has appeared there."""

from js import document

from web.dom import Element, Event, el, find
from web.scope import Scope

DOUBLE_TAP_SECONDS = 0.45

_last_tap: list[float] = []
"""Its place on the screen; empty once a key has been pressed."""


def watch(scope: Scope) -> None:
    """Keep track of taps and keys while `scope` lasts."""
    scope.on(document, "pointerup", _follow, capture=True)
    scope.on(document, "keydown", _follow, capture=True)


def is_in_use() -> bool:
    """Whether the last thing done was a tap or a click, not a key."""
    return bool(_last_tap)


def shield(scope: Scope, layer: Element) -> None:
    """For a moment, cover the spot last tapped. The rest of `layer` answers at once."""
    if _last_tap:
        cover, moment = el("div.shield"), Scope(scope)
        cover.style.cssText = "left:{:.0f}px;top:{:.0f}px".format(*_last_tap)
        layer.append(cover)
        moment.defer(cover.remove)
        # A press on bare table would take the focus out of the hand.
        moment.on(cover, "mousedown", lambda event: event.preventDefault())
        moment.after(DOUBLE_TAP_SECONDS, moment.close)


def shield_when_uncovered(scope: Scope, main: Element) -> None:
    """Shield a screen now, and each time that the last dialog over it closes."""

    def check(_: Event = None) -> None:
        if not find("dialog:modal"):
            shield(scope, main)

    scope.on(document, "dialogs", check)
    check()


def _follow(event: Event) -> None:
    _last_tap[:] = (event.clientX, event.clientY) if event.type == "pointerup" else ()
