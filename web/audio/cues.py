"""The sound and the vibration of each moment at the table.

None may pass for a clap on another phone, so a snap is a high tick over a pitched knock. Those of a
round in play are short, because the microphone is deaf while one sounds.
"""

from typing import NamedTuple

from web.audio.notes import BELL, BRASS, DRUM, PAPER, PLUCK, SNAP, WOOD, Note, Score, run


class Cue(NamedTuple):
    score: Score
    buzz: tuple[int, ...] = ()
    """The vibration for whoever it happens to: milliseconds on, off, on…"""


def _slide(start: float = 0, seconds: float = 0.2) -> Score:
    return (Note(PAPER, 57, start, seconds, 0.2),)


def _snap(start: float = 0, volume: float = 0.4) -> Score:
    return Note(SNAP, 60, start, 0.04, volume * 0.6), Note(DRUM, 2, start, 0.12, volume, -10)


def _boom(start: float = 0, volume: float = 0.35) -> Score:
    return (Note(DRUM, -7, start, 0.4, volume, -14),)


def _riffle(cards: int, beat: float) -> Score:
    return (*_slide(0, cards * beat), *run(SNAP, [60] * cards, beat, 0.03, 0.16))


CUES = {
    "deal": Cue(_riffle(7, 0.06) + run(WOOD, (0, 4, 7, 12), 0.12, 0.22, 0.2)),
    "play": Cue(_slide(0, 0.1) + _snap(0.05), (8,)),
    "draw": Cue((*_slide(), Note(WOOD, 0, 0.02, 0.18, 0.2, 4))),
    "turn": Cue(run(BELL, (16, 19), 0.09, 0.35, 0.17), (20,)),
    "refuse": Cue(run(PLUCK, (-5, -6), 0.09, 0.14, 0.2), (15, 40, 15)),
    "tick": Cue(run(WOOD, (21,), 0, 0.1, 0.22)),
    "land": Cue(_snap(0, 0.36), (18,)),
    "debt": Cue(_boom(0, 0.26) + run(BRASS, (-5, 1, 7), 0.03, 0.45, 0.16)),
    "penalty": Cue(_boom(0.14) + run(PLUCK, (7, 3, -5), 0.07, 0.25, 0.15), (40, 50, 40)),
    "name": Cue(_slide(0, 0.3) + run(BELL, (12, 16, 19, 23, 26), 0.04, 0.38, 0.1)),
    "skip": Cue((Note(PLUCK, 14, 0, 0.16, 0.17, -9), *_boom(0.13)), (50,)),
    "reverse": Cue((Note(WOOD, 19, 0, 0.24, 0.3, -14), Note(WOOD, 5, 0.15, 0.3, 0.3, 18))),
    "swap": Cue(_slide() + _slide(0.18) + run(WOOD, (7, 12, 9, 14), 0.08, 0.2, 0.22)),
    "shuffle": Cue(_riffle(11, 0.04) + _snap(0.46, 0.3)),
    "overpower": Cue(_boom(0, 0.26) + run(BRASS, (0, 7, 12, 16), 0.04, 0.32, 0.14)),
    "fizzle": Cue((Note(BRASS, 6, 0, 0.45, 0.3, -9), Note(PAPER, 56, 0.05, 0.4, 0.2, -20))),
    "surge": Cue(
        _boom(0, 0.25) + run(PLUCK, (0, 4, 7, 12, 16, 19, 24), 0.04, 0.3, 0.11),
        (20, 30, 20, 30, 40),
    ),
    "warn": Cue(run(PLUCK, (17, 12, 17), 0.12, 0.22, 0.17), (30, 60, 30)),
    "last": Cue(run(DRUM, (-5, -5), 0.14, 0.2, 0.3) + run(BELL, (18, 24), 0, 0.45, 0.1)),
    "safe": Cue(run(WOOD, (12, 16, 19, 24), 0.045, 0.28, 0.18), (25,)),
    "caught": Cue(_boom(0.18, 0.3) + run(BRASS, (13, 7, 1), 0.09, 0.3, 0.22), (90,)),
    "nudge": Cue(run(WOOD, (2, 2), 0.16, 0.14, 0.45), (120, 80, 120)),
    "win": Cue(
        run(BRASS, (0, 4, 7, 12, 7), 0.11, 0.24, 0.24)
        + run(BRASS, (0, 7, 12, 16), 0, 1.3, 0.1, start=0.6)
        + run(BELL, (24, 28, 31, 36), 0.09, 0.7, 0.06, start=0.7)
        + _boom(0.6, 0.2),
        (40, 60, 40, 60, 120),
    ),
    "lose": Cue(
        run(WOOD, (7, 4, 5), 0.16, 0.4, 0.24) + run(WOOD, (-5, 0, 4), 0, 0.9, 0.13, start=0.5)
    ),
}
