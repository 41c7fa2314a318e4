"""Makes a double tap act once."""

from math import dist

from web.browser.dom import DomEvent

_REPEAT_SECONDS = 0.3
_REPEAT_PIXELS = 24


class Taps:
    """Remembers the last tap that acted, whatever has since moved under the finger."""

    def __init__(self) -> None:
        self._time = -_REPEAT_SECONDS
        self._point = (0.0, 0.0)

    def is_repeat(self, event: DomEvent) -> bool:
        """Whether this tap repeats the one before. If it does not, it is remembered."""
        # When it was made, not when it is heard: a slow phone may be busy with the first for long.
        time, point = event.timeStamp / 1000, (event.clientX, event.clientY)
        if time - self._time < _REPEAT_SECONDS and dist(point, self._point) < _REPEAT_PIXELS:
            return True
        self._time, self._point = time, point
        return False

    def filter_click(self, event: DomEvent) -> None:
        """Stop a repeated click before it reaches its button. Keys click with no `detail`."""
        if event.detail and not event.target.closest(".tools") and self.is_repeat(event):
            event.stopPropagation()
