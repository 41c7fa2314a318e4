"""The line that says what the table is waiting for, with the turn clock."""

from math import ceil

from game.table.messages import Scene
from web.browser.dom import el, fill
from web.browser.scope import Action, Scope
from web.browser.timing import now
from web.i18n.words import say
from web.table import prompts, sound
from web.table.cached_element import CachedElement
from web.table.term_pictures import with_pictures

_URGENT_SECONDS = 3


class StatusLine(CachedElement):
    """Calls `time_up` when the viewer's own clock reaches zero."""

    def __init__(self, scope: Scope, time_up: Action) -> None:
        self._line = CachedElement(el("span"))
        self._spoken = CachedElement(el("span.visually-hidden", role="status"))
        self._clock = CachedElement(el("span.clock", role="timer"))
        self._ticking = Scope(scope)
        self._time_up = time_up
        parts = (self._line, self._clock, self._spoken)
        super().__init__(el("p.prompt", *(part.element for part in parts)))

    def show(self, scene: Scene) -> None:
        self.set(data_mine=bool(scene.view.legal))
        if self._line.changed("prompt", prompt := prompts.prompt(scene)):
            fill(self._line.element, *(with_pictures(prompt) if scene.view.legal else [prompt]))
        self._spoken.write(prompts.spoken(scene))
        self._clock.set(hidden=scene.clock is None)
        self._ticking.clear()
        if scene.clock is not None:
            self._tick(scene, now() + scene.clock / 1000)

    def _tick(self, scene: Scene, end: float) -> None:
        view, left = scene.view, max(0, end - now())
        # Timers fire a hair early as often as late.
        seconds = ceil(left - 0.02)
        urgent = seconds <= _URGENT_SECONDS
        self._clock.write(str(seconds))
        self._clock.set(aria_label=say("table.seconds", count=seconds), data_urgent=urgent)
        self._clock.style(f"--left:{seconds / max(view.rules.turn_seconds, 1):.2f}")
        if scene.pause:
            return
        mine = view.turn == view.seat
        if self._clock.changed("second", seconds) and seconds and urgent and mine:
            sound.play("tick")
        if seconds:
            self._ticking.after(left - seconds + 1, lambda: self._tick(scene, end))
        elif mine:
            self._ticking.after(0, self._time_up)
