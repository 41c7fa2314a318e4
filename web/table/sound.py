"""Sound and vibration. Every sound is a few soft notes, so that none can pass for a clap."""

from functools import cache
from typing import Any, NamedTuple

from js import navigator, window

from web.browser.dom import plain
from web.browser.observers import Observers
from web.browser.scope import Scope
from web.storage import settings


class Cue(NamedTuple):
    notes: tuple[int, ...]
    """Semitones from middle C."""
    beat: float
    """Seconds from one note to the next."""
    ring: float
    """Seconds that each note takes to fade."""
    wave: str = "triangle"
    volume: float = 0.16
    buzz: tuple[int, ...] = ()
    """The vibration for whoever it happens to: milliseconds on, off, on…"""


CUES = {
    "deal": Cue((0, 2, 4, 7, 9, 12, 14), 0.06, 0.1, "sine", 0.1),
    "play": Cue((0, 7), 0.025, 0.08, buzz=(8,)),
    "draw": Cue((2, -3), 0.04, 0.09, "sine"),
    "penalty": Cue((3, 0, -4, -9), 0.07, 0.14, buzz=(40, 50, 40)),
    "turn": Cue((16, 19), 0.09, 0.25, "sine", 0.1, (20,)),
    "refuse": Cue((-10, -11), 0.08, 0.1, buzz=(15, 40, 15)),
    "tick": Cue((21,), 0, 0.07, "sine", 0.08),
    "name": Cue((7, 11, 14, 19), 0.04, 0.22, "sine"),
    "skip": Cue((12, 5), 0.11, 0.16, buzz=(50,)),
    "reverse": Cue((4, 9, 14, 9, 4), 0.045, 0.1),
    "debt": Cue((-5, 1, 7), 0.07, 0.16, "square", 0.04),
    "overpower": Cue((0, 7, 12, 16), 0.05, 0.28),
    "fizzle": Cue((6, 5, 4, 1), 0.09, 0.16, "sawtooth", 0.04),
    "surge": Cue((0, 4, 7, 12, 16, 19, 24), 0.04, 0.22, buzz=(20, 30, 20, 30, 40)),
    "shuffle": Cue((0, 5, 2, 7, 4, 9), 0.05, 0.07, "sine"),
    "warn": Cue((17, 12, 17), 0.12, 0.2, buzz=(30, 60, 30)),
    "safe": Cue((12, 19), 0.07, 0.25, buzz=(25,)),
    "caught": Cue((13, 7, 1), 0.09, 0.18, "square", 0.05, (90,)),
    "win": Cue((0, 4, 7, 12, 7, 12, 16, 19), 0.1, 0.5, buzz=(40, 60, 40, 60, 120)),
    "lose": Cue((7, 4, 5, 0), 0.15, 0.45, "sine"),
}

played = Observers[[float, float]]()
"""Told of every sound and vibration: in how many seconds it starts, and how long it is."""

hushed = False
"""Set while the microphone waits for a clap, which the speaker beside it would drown."""

_MIDDLE_C = 261.63
_ATTACK = 0.012
_SILENCE = 0.0001


def wake_on_touch(scope: Scope) -> None:
    """Browsers let sound start, or resume after a phone call, only in answer to a gesture."""
    for gesture in ("pointerup", "keydown"):
        scope.on(window, gesture, lambda _: _wake(), capture=True)
    _wake()


def play(name: str, delay: float = 0, *, felt: bool = False) -> None:
    """Sound a cue after `delay` seconds. If it is `felt`, the phone vibrates too."""
    if hushed or not _may_sound():
        return
    cue = CUES[name]
    # A sleeping speaker would save its sounds up, and play them all on waking.
    if _speaker().state == "running":
        _sound(cue, _speaker().currentTime + delay)
    if felt and cue.buzz and hasattr(navigator, "vibrate"):
        navigator.vibrate(plain([0, round(delay * 1000), *cue.buzz]))
    played.notify(delay, cue.beat * (len(cue.notes) - 1) + cue.ring)


@cache
def _speaker() -> Any:
    """The page's one audio context, made when a sound is first wanted and allowed."""
    return window.AudioContext.new()


def _may_sound() -> bool:
    touched = not hasattr(navigator, "userActivation") or navigator.userActivation.hasBeenActive
    return bool(touched) and not settings.muted.value and hasattr(window, "AudioContext")


def _wake() -> None:
    if _may_sound() and _speaker().state != "running":
        _speaker().resume()


def _sound(cue: Cue, start: float) -> None:
    """One oscillator steps through the notes, each struck and left to fade."""
    voice, envelope = _speaker().createOscillator(), _speaker().createGain()
    pitch, volume = voice.frequency, envelope.gain
    voice.type = cue.wave
    volume.value = _SILENCE
    for index, note in enumerate(cue.notes):
        time = start + index * cue.beat
        pitch.setValueAtTime(_MIDDLE_C * 2 ** (note / 12), time)
        volume.setTargetAtTime(cue.volume, time, _ATTACK / 3)
        volume.setTargetAtTime(_SILENCE, time + _ATTACK, cue.ring / 4)
    voice.connect(envelope).connect(_speaker().destination)
    voice.start(start)
    voice.stop(time + cue.ring * 1.5)
