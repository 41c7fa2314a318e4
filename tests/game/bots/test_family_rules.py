"""The bots use the family rules, and help their partners."""

from random import Random

import pytest

from game import Move
from game.bots import BOTS
from game.bots.bot import finish
from game.bots.reflexes import Reflexes
from game.bots.strongest import hint, second_opinion
from tests.positions import played


def view_of(hands, *moves, **options):
    match = played("last-card", hands, *moves, **options)
    return match.view(match.turn)


RIVAL = "Y1 Y2 Y3 Y4"
KEEPS_A_NUMBER = view_of(f"R1 W / {RIVAL}", number_finish=True)
ASKED_FOR_MORE = view_of(f"R5 B5 G1 G2 / {RIVAL}", "0 play R5", multi_play=True)
PARTNER_IS_NEXT = view_of(f"R1 R+2 G3 G4 / B1 / B2 B3 / {RIVAL}", "1 leave", teams=True)
HINTS = {
    "keeps a number": (KEEPS_A_NUMBER, "0 play W", "keeps_number"),
    "cannot finish on a wild": (view_of("W / B1", number_finish=True), "0 draw", "number_last"),
    "adds an equal number": (ASKED_FOR_MORE, "0 play B5", "sheds"),
    "goes out with three equal numbers": (
        view_of(f"R5 B5 G5 / {RIVAL}", multi_play=True),
        "0 play R5",
        "finishes",
    ),
    "deflects": (
        view_of("Rrev G1 G2 / R+2 B1 B2", "1 play R+2", turn=1, deflect=True),
        "0 play Rrev",
        "returns_debt",
    ),
    "deflects onward": (
        view_of("Rskip G1 G2 / R+2 B1 B2", "1 play R+2", turn=1, deflect=True),
        "0 play Rskip",
        "passes_debt",
    ),
    "goes out second, which wins nothing": (
        view_of("R1 / R2 / B1 / B2", "0 play R1", play_on=True),
        "1 play R2",
        "goes_out",
    ),
    "skips to a partner who can go out": (
        view_of(f"R1 Rskip G3 / {RIVAL} / R5 / B1 B2 B3", teams=True),
        "0 play Rskip",
        "partner_out",
    ),
    "names its partner's last suit": (
        view_of(f"W R1 G2 B3 / {RIVAL} / G5 / B1 B2 B4", "0 play W", teams=True),
        "0 name G",
        "helps_partner",
    ),
    "spares its partner": (PARTNER_IS_NEXT, "0 play R1", "spares_partner"),
}


@pytest.mark.parametrize(("view", "move", "reason"), HINTS.values(), ids=HINTS)
def test_the_strongest(view, move, reason):
    advice = finish(hint(view))
    assert (str(advice.move), advice.reason) == (move, reason)


def test_a_replay_marks_a_play_that_leaves_no_number_to_finish_on():
    assert finish(second_opinion(KEEPS_A_NUMBER, Move.parse("0 play R1"))).move.card == "W"


@pytest.mark.parametrize("name", ["nana", "rocket", "chaos"])
@pytest.mark.parametrize(
    ("view", "card"), [(KEEPS_A_NUMBER, "W"), (ASKED_FOR_MORE, "B5"), (PARTNER_IS_NEXT, "R1")]
)
def test_a_character(name, view, card):
    assert {BOTS[name].choose(view, Random(seed)).move.card for seed in range(30)} == {card}


def test_no_bot_catches_its_partner():
    match = played("clapout", "R1 G1 / R2 B1 B2 / B3 / B4", "0 play R1", "1 play R2", teams=True)
    reflexes = Reflexes(BOTS["rocket"], Random(0))
    assert [bool(reflexes.chances_taken(match.view(seat))) for seat in (2, 3)] == [False, True]
