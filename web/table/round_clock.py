"""The time left in a timed round."""

from math import ceil

from game.table.messages import Scene
from web.browser.dom import el
from web.browser.scope import Scope
from web.browser.timing import now
from web.i18n.words import say
from web.table import sound
from web.table.cached_element import CachedElement

_WARNINGS = (10, 30, 60)
"""The seconds left at which a screen reader is told, and a note sounds."""
_URGENT_SECONDS = 30


class RoundClock(CachedElement):
    """It only counts down. The host stops the round."""

    def __init__(self, scope: Scope) -> None:
        self._digits = CachedElement(el("span", role="timer"))
        self._warning = CachedElement(el("span.visually-hidden", aria_live="polite"))
        self._ticking = Scope(scope)
        self._seconds = 0
        self.words = ""
        """The time left, as a sentence."""
        super().__init__(el("div.round-clock", self._digits.element, self._warning.element))

    def show(self, scene: Scene) -> None:
        self.set(hidden=scene.round_clock is None, data_paused=bool(scene.pause))
        self._ticking.clear()
        if scene.round_clock is None:
            self.words = ""
        else:
            self._tick(now() + scene.round_clock / 1000, running=not scene.pause)

    def _tick(self, end: float, *, running: bool) -> None:
        left = max(0, end - now())
        # Timers fire a hair early as often as late.
        before, seconds = self._seconds, ceil(left - 0.02)
        time = f"{seconds // 60}:{seconds % 60:02}"
        self._seconds, self.words = seconds, say("table.round_time", time=time)
        self._digits.write(time)
        self._digits.set(aria_label=self.words)
        self.set(data_urgent=seconds <= _URGENT_SECONDS)
        if any(seconds <= warning < before for warning in _WARNINGS):
            self._warning.write(say("table.spoken.round_ends", count=seconds))
            sound.play("tick")
        if running and seconds:
            self._ticking.after(left - seconds + 1, lambda: self._tick(end, running=True))
