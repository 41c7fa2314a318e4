"""A round's copy, on which a search tries its moves."""

import pytest

from game import Move
from tests.positions import played


def table(round_):
    hands, piles = round_.hands, round_.piles
    return repr((hands.cards, hands.called, hands.open, hands.catchable, piles.draw, piles.discard))


@pytest.mark.parametrize(
    ("preset", "before", "after"),
    [
        ("clapout", ["0 play R1", "1 play R2"], ["2 clap", "2 play R3"]),
        ("color-clash", ["0 call", "1 call"], ["0 play R1", "1 play R2"]),
        ("last-card", ["0 draw"], ["1 play R2", "2 play R3"]),
        ("last-card", ["0 draw", "1 play R2"], ["2 play R+2"]),
    ],
)
@pytest.mark.parametrize("pile", ["Y1 Y2 R8", "Y1 Y2 Y3 Y4 Y5 Y6 R8"])
def test_a_copy_plays_on_as_the_round_would_and_leaves_it_alone(preset, before, after, pile):
    hands = "R1 G1 / R2 G2 / R3 R+2"
    round_ = played(preset, hands, *before, pile=pile, draw="")._round
    start, known = table(round_), len(round_.history)
    twin = round_.copy()
    for move in after:
        twin.apply(Move.parse(move))
    assert table(round_) == start
    for move in after:
        round_.apply(Move.parse(move))
    assert (table(twin), twin.history) == (table(round_), round_.history[known:])
