"""Each aim is met by the play that it names, and not by one that just misses."""

import pytest

from tests.positions import position
from web.ladder.aims import AIMS, met

STACKING = {"stacking": "any"}
CALL, CLAP, ELEMENTS = {"last_card": "call"}, {"last_card": "clap"}, {"elements": True}
TEAMS = "W R1 / B1 / G2 / B2"

CASES = {
    "win": ("R1 / R2", {}, "0 play R1", "0 draw, 1 play R2"),
    "few_draws": (
        "R+2 Rskip / B1",
        {"draw": "B2 B3 B4 B6 B7 R6"},
        "0 play Rskip, 0 play R+2",
        "0 draw, 1 draw",
    ),
    "few_points": ("Rskip R9 / R2", {}, "0 play Rskip, 0 play R9", "0 play R9, 1 play R2"),
    "wild_last": (
        "W Rskip / R2",
        {},
        "0 play Rskip, 0 play W",
        "0 play W, 0 name R, 1 draw, 0 play Rskip",
    ),
    "in_a_row": (
        "Rskip Rrev R1 / R2 R3",
        {},
        "0 play Rskip, 0 play Rrev, 0 play R1",
        "0 play R1, 1 play R2, 0 play Rskip, 0 play Rrev",
    ),
    "stop": ("R+2 R1 / B1 B2", {"draw": "G8 G9 G7"}, "0 play R+2", "0 play R1, 1 draw, 0 play R+2"),
    "call": ("R1 R2 / B1 B2", CALL, "0 call, 0 play R1", "0 play R1"),
    "stack": (
        "R1 R+2 R3 / R+2 B1",
        STACKING,
        "0 play R1, 1 play R+2, 0 play R+2",
        "0 play R+2, 1 play R+2",
    ),
    "clap": ("R1 R2 / B1 B2", CLAP, "0 play R1, 0 clap", "0 play R1, 1 clap"),
    "catch": (
        "R1 R2 R3 / R4 B2",
        CLAP,
        "0 play R1, 1 play R4, 0 clap",
        "0 play R1, 1 play R4, 1 clap, 0 clap",
    ),
    "overpower": (
        "B5 Y5 G5 G1 / R1 R2",
        ELEMENTS,
        "0 play B5",
        "0 play B5, 1 draw, 0 play G5, 1 draw, 0 play Y5",
    ),
    "surge": (
        "R1 R2 R3 B1 / R4 B2",
        ELEMENTS,
        "0 play R1, 1 play R4, 0 play R2, 0 play R3",
        "0 play R1, 1 play R4, 0 play R2, 0 pass",
    ),
    "equal": (
        "R1 B1 G1 G2 / B2",
        {"multi_play": True},
        "0 play R1, 0 play B1, 0 play G1",
        "0 play R1, 0 play B1, 0 pass",
    ),
    "number": (
        "Rskip R1 / B2",
        {"number_finish": True, "draw": "G8 R7 G9"},
        "0 play Rskip, 0 play R1",
        "0 play R1, 1 draw, 0 draw, 0 pass, 1 draw, 0 play Rskip, 0 play R7",
    ),
    "bluff": (
        "R1 B5 G1 / W+4 R2 G2",
        {"challenge": True},
        "0 play R1, 1 play W+4, 1 name G, 0 challenge",
        "0 play B5, 1 play W+4, 1 name G, 0 challenge",
    ),
    "deflect": (
        "R1 Rrev G1 / R+2 B1",
        {"deflect": True},
        "0 play R1, 1 play R+2, 0 play Rrev",
        "0 play Rrev",
    ),
    "swap": (
        "R7 R1 R2 / B1 / B2 B3",
        {"seven_zero": True},
        "0 play R7, 0 swap 1",
        "0 play R7, 0 swap 2",
    ),
    "jump_in": (
        "R1 R2 G1 / R2 B1 / B2",
        {"jump_in": True},
        "0 play R1, 1 play R2, 0 play R2",
        "0 play R1, 1 play R2, 2 play B2",
    ),
    "partner": (TEAMS, {"teams": True}, "0 play W, 0 name G", "0 play W, 0 name B"),
    "in_time": ("R1 R2 / B1", {}, "0 play R1", "0 timeout"),
}


def judged(aim, hands, options, moves):
    return met(position("last-card", hands, "R5", *moves.split(", "), **options), [aim]) == [aim]


@pytest.mark.parametrize("aim", AIMS)
def test_an_aim_is_met_and_missed(aim):
    hands, options, meeting, missing = CASES[aim]
    assert judged(aim, hands, options, meeting)
    assert not judged(aim, hands, options, missing)


def test_a_win_after_a_fourth_card_drawn_is_no_win_with_few_draws():
    def win_after(draws):
        lap = "0 draw, 0 play R{}, 1 draw, "
        moves = "".join(lap.format(number) for number in range(1, draws + 1)) + "0 play R9"
        return judged("few_draws", "R9 / B1", {"draw": "R1 G6 R2 G7 R3 G8 R4 G9"}, moves)

    assert (win_after(3), win_after(4)) == (True, False)


def test_one_forgotten_call_spoils_the_calls_that_were_made():
    moves = "0 play Rskip, 0 play Rrev, 0 call, 0 play Rskip"
    assert not judged("call", "Rskip Rrev / B1", CALL | {"draw": "Rskip R1"}, moves)


def test_a_partners_win_is_the_players_too():
    assert judged("win", "B1 / B2 / R1 / B3", {"teams": True, "turn": 2}, "2 play R1")
