"""A finger on the hand: press or slide to hold a card, release to choose it, leave to cancel."""

from collections.abc import Callable
from typing import TypeAlias

from web.browser.dom import DomEvent, Element
from web.browser.scope import Scope
from web.table.repeated_taps import Taps

Point: TypeAlias = tuple[float, float]

_SLACK = 14
"""How far, in pixels, a finger may stray from the hand and still hold a card."""
_RAISE_SECONDS = 0.12
"""A tap is over sooner, and so draws nothing before its card sets off."""
_LINGER_SECONDS = 0.15
"""A released card stays raised so long: painting it small again would hold up its flight."""


class HandGestures:
    """Tells `hold` where the finger rests (None once it is gone), and `release` where it lifts."""

    def __init__(
        self,
        scope: Scope,
        area: Element,
        taps: Taps,
        hold: Callable[[Point | None], None],
        release: Callable[[Point], None],
    ) -> None:
        self._area, self._taps, self._hold, self._release = area, taps, hold, release
        self._pointer: int | None = None
        self._point: Point | None = None
        self._timer = Scope(scope)
        self._box = (0.0, 0.0, 0.0, 0.0)
        scope.on(area, "pointerdown", self._press)
        scope.on(area, "pointermove", self._slide)
        scope.on(area, "pointerup", self._lift)
        scope.on(area, "pointercancel", lambda _: self.drop())
        scope.on(area, "contextmenu", lambda event: event.preventDefault())
        # The click that follows a touch would land on whatever the move has brought up.
        scope.on(
            area, "touchend", lambda event: event.preventDefault() if event.cancelable else None
        )

    def drop(self) -> None:
        """Let go without choosing."""
        self._timer.clear()
        self._pointer = None
        self._hold(None)

    def _press(self, event: DomEvent) -> None:
        if event.button or not event.isPrimary or not event.target.closest(".slot"):
            return
        self._timer.clear()
        box = self._area.getBoundingClientRect()
        self._box = (box.x, box.y, box.width, box.height)
        self._pointer = event.pointerId
        if event.pointerType != "touch":  # A finger is captured already.
            self._area.setPointerCapture(self._pointer)
        self._follow(event)
        self._timer.after(_RAISE_SECONDS, lambda: self._hold(self._point))

    def _slide(self, event: DomEvent) -> None:
        if self._pointer is not None and event.pointerId == self._pointer:
            self._follow(event)
            self._hold(self._point)

    def _follow(self, event: DomEvent) -> None:
        left, top, width, height = self._box
        x, y = event.clientX - left, event.clientY - top
        inside = -_SLACK <= x <= width + _SLACK and -_SLACK <= y <= height + _SLACK
        self._point = (x, y) if inside else None

    def _lift(self, event: DomEvent) -> None:
        if event.pointerId != self._pointer:
            return
        self._pointer = None
        self._timer.clear()
        self._timer.after(_LINGER_SECONDS, self.drop)
        if self._point and not self._taps.is_repeat(event):
            self._release(self._point)
