"""Makes a tap act as the finger lifts, and a double tap act once."""

from math import dist

from web.browser.dom import DomEvent, Element, optional
from web.browser.scope import Scope

_REPEAT_SECONDS = 0.3
_REPEAT_PIXELS = 24
_SLACK = 14
"""How far, in pixels, a finger may slide off a button and still press it."""
_MOVE_BUTTONS = ".draw-pile, .choices button, .shout, .catch, .pick"


class Taps:
    """Remembers the last tap that acted, whatever has since moved under the finger."""

    def __init__(self) -> None:
        self._time = -_REPEAT_SECONDS
        self._point = (0.0, 0.0)
        self._has_acted = False

    def listen(self, scope: Scope, board: Element) -> None:
        scope.on(board, "click", self.filter_click, capture=True)
        scope.on(board, "pointerup", self._lift)
        scope.on(board, "touchend", self._prevent_click)

    def is_repeat(self, event: DomEvent) -> bool:
        """Whether this tap repeats the one before. If it does not, it is remembered."""
        # When it was made, not when it is heard: a slow phone may be busy with the first for long.
        time, point = event.timeStamp / 1000, (event.clientX, event.clientY)
        if time - self._time < _REPEAT_SECONDS and dist(point, self._point) < _REPEAT_PIXELS:
            return True
        self._time, self._point = time, point
        return False

    def _lift(self, event: DomEvent) -> None:
        """Press a move's button now: after a touch, the browser's own click comes frames later."""
        button = optional(event.target.closest(_MOVE_BUTTONS))
        self._has_acted = button is not None and event.pointerType == "touch"
        if button is not None and self._has_acted:
            box, x, y = button.getBoundingClientRect(), event.clientX, event.clientY
            stray = max(box.left - x, x - box.right, box.top - y, y - box.bottom)
            if stray <= _SLACK and not self.is_repeat(event):
                button.click()

    def _prevent_click(self, event: DomEvent) -> None:
        if self._has_acted and event.cancelable:
            event.preventDefault()

    def filter_click(self, event: DomEvent) -> None:
        """Stop a repeated click before it reaches its button. Keys click with no `detail`."""
        if event.detail and not event.target.closest(".tools") and self.is_repeat(event):
            event.stopPropagation()
