"""Plays the cues and the music."""

from typing import Any

from js import navigator, window

from web.audio import music
from web.audio.cues import CUES
from web.audio.notes import length
from web.audio.synthesiser import render
from web.browser.dom import plain
from web.browser.scope import Scope

_MOST_STEPS = 9


class Speaker:
    """Owns the page's one audio context. A cue is silent until `prepare` has come to it."""

    def __init__(self) -> None:
        self._context = context = window.AudioContext.new()
        # However many sounds fall together, their sum must not clip.
        self._limiter = window.DynamicsCompressorNode.new(
            context, threshold=-6, knee=0, ratio=20, attack=0, release=0.1
        )
        headroom = window.GainNode.new(context, gain=0.75)
        self._limiter.connect(headroom).connect(context.destination)
        self._samples: dict[str, Any] = {}
        self._music: Any = None

    async def prepare(self) -> None:
        for name, cue in CUES.items():
            self._samples[name] = await render(cue.score)

    def wake(self) -> None:
        if self._context.state != "running":
            self._context.resume()

    def play(self, name: str, delay: float, step: int) -> None:
        """Sound a cue, `step` whole tones higher than it is written."""
        # A sleeping speaker would save its sounds up, and play them all on waking.
        if name in self._samples and self._context.state == "running":
            source = self._source(buffer=self._samples[name], playbackRate=_rate(step))
            source.start(self._context.currentTime + delay)

    def vibrate(self, name: str, delay: float) -> None:
        if (buzz := CUES[name].buzz) and hasattr(navigator, "vibrate"):
            navigator.vibrate(plain([0, round(delay * 1000), *buzz]))

    def seconds(self, name: str, step: int) -> float:
        """How long a cue lasts."""
        return length(CUES[name].score) / _rate(step)

    async def play_music(self, scope: Scope) -> None:
        """Play the tune while `scope` lasts."""
        if self._music is None:
            self._music = await render(music.score())
        end = music.BAR + music.LOOP_SECONDS
        source = self._source(buffer=self._music, loop=True, loopStart=music.BAR, loopEnd=end)
        source.start()
        scope.defer(source.stop)

    def _source(self, **options: object) -> Any:
        source = window.AudioBufferSourceNode.new(self._context, **options)
        source.connect(self._limiter)
        return source


def _rate(step: int) -> float:
    return float(2 ** (max(-_MOST_STEPS, min(step, _MOST_STEPS)) / 6))
