"""The instruments, and the notes that every sound is written in."""

from collections.abc import Iterable
from typing import Literal, NamedTuple


class Instrument(NamedTuple):
    """A wave, or noise, heard through a filter. A note starts, and then dies away."""

    wave: Literal["sine", "triangle", "square", "sawtooth", "noise"]
    attack: float
    """Seconds that a note takes to reach its volume."""
    brightness: tuple[float, float]
    """Where the filter stands as a note begins and as it ends, in multiples of its pitch."""


class Note(NamedTuple):
    instrument: Instrument
    pitch: float
    """Semitones from middle C."""
    start: float
    seconds: float
    volume: float
    slide: float = 0
    """Semitones by which the pitch moves while it sounds."""


Score = tuple[Note, ...]

PAPER = Instrument("noise", 0.06, (0.9, 1.4))
SNAP = Instrument("noise", 0.001, (1, 1))
DRUM = Instrument("triangle", 0.002, (6, 2))
BELL = Instrument("sine", 0.004, (4, 4))
WOOD = Instrument("triangle", 0.003, (8, 1.5))
PLUCK = Instrument("square", 0.004, (7, 1))
BRASS = Instrument("sawtooth", 0.025, (6, 2))
PAD = Instrument("triangle", 0.4, (3, 1.5))


def run(
    instrument: Instrument,
    pitches: Iterable[float],
    beat: float,
    seconds: float,
    volume: float,
    *,
    start: float = 0,
) -> Score:
    """Notes one `beat` apart. With no beat they are a chord."""
    return tuple(
        Note(instrument, pitch, start + index * beat, seconds, volume)
        for index, pitch in enumerate(pitches)
    )


def length(score: Score) -> float:
    """Seconds until the last note has died away."""
    return max(note.start + note.seconds for note in score)
