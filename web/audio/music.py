"""A quiet tune that goes round and round."""

from web.audio.notes import BELL, PAD, WOOD, Note, Score, run

_BEAT = 0.4
BAR = 8 * _BEAT

_C, _A_MINOR, _F, _G = (-12, -5, 4), (-15, -8, 0), (-19, -3, 0), (-17, -1, 2)
_BARS = (
    (_C, {0: 16, 3: 19, 4: 14, 6: 12}),
    (_A_MINOR, {0: 16, 4: 9}),
    (_F, {0: 12, 3: 14, 4: 16, 6: 21}),
    (_G, {0: 19, 5: 14}),
    (_C, {1: 16, 2: 19, 4: 24, 6: 21}),
    (_A_MINOR, {0: 19, 3: 16}),
    (_F, {0: 21, 2: 19, 4: 16, 6: 12}),
    (_G, {0: 14, 4: 11}),
    (_A_MINOR, {2: 12, 4: 16}),
    (_F, {2: 9, 4: 12}),
    (_C, {0: 7, 3: 12, 4: 16}),
    (_G, {0: 14}),
)
"""Each bar's chord, and the tune's notes by their beats."""

LOOP_SECONDS = len(_BARS) * BAR


def score() -> Score:
    """Every bar, and the first again: the loop starts at the second, so no note is cut off."""
    notes: list[Note] = []
    for number, (chord, tune) in enumerate((*_BARS, _BARS[0])):
        start = number * BAR
        notes += run(PAD, chord, 0, 1.6 * BAR, 0.022, start=start)
        notes += run(WOOD, (*chord, chord[1]), 2 * _BEAT, 1.2, 0.035, start=start)
        notes += (Note(BELL, pitch, start + at * _BEAT, 1.8, 0.04) for at, pitch in tune.items())
    return tuple(notes)
