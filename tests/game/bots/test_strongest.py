"""The strongest bot's play, and the truth of its reasons."""

import pytest

from game import Card, Match, Move, Rules
from game.bots.bot import finish
from game.bots.strongest import best_move, hint, second_opinion, suit_for
from game.cli.arena import Contest
from tests.positions import position


def view_of(preset, hands, pile, *moves, **options):
    match = Match(position(preset, hands, pile, *moves, **options))
    return match.view(match.turn)


PLAYS = {
    "goes out": (view_of("last-card", "W / B1", "R8"), "0 play W", "wins"),
    "has to draw": (view_of("last-card", "G1 / B1", "R8"), "0 draw", "nothing_fits"),
    "has to pay": (
        view_of("color-clash", "G1 / R+2 B1 B2", "R8", "1 play R+2", turn=1),
        "0 draw",
        "no_answer",
    ),
    "stacks": (
        view_of("color-clash", "G+2 G1 G2 / R+2 B1 B2", "R8", "1 play R+2", turn=1),
        "0 play G+2",
        "passes_debt",
    ),
    "chains skips": (
        view_of("last-card", "Rskip Gskip G5 / B1 B2 B3", "R5"),
        "0 play Rskip",
        "finishes",
    ),
    "keeps its wild": (
        view_of("last-card", "R1 G2 B3 W / B1 B2 B4 B5", "R8"),
        "0 play R1",
        "keeps_wild",
    ),
    "turns to its long suit": (
        view_of("last-card", "R1 G8 G2 G3 G4 / B1 B2 B4 B5", "R8"),
        "0 play G8",
        "follows",
    ),
    "stays on a suit that the other lacks": (
        view_of("last-card", "R1 G8 R2 G3 / B1", "R8", "1 draw", turn=1),
        "0 play R",
        "blocks",
    ),
    "hits a seat about to go out": (
        view_of("last-card", "R1 R+2 G3 G4 / B1 / B2 B3 B4 B5 B6", "R8"),
        "0 play R+2",
        "hits",
    ),
    "reverses away from it": (
        view_of("last-card", "R1 Rrev G3 G4 / B1 / B2 B3 B4 B5 B6", "R8"),
        "0 play Rrev",
        "turns_away",
    ),
    "overpowers": (
        view_of("clapout", "B8 Y8 B2 Y3 / B1 B3 B4 B5", "R8"),
        "0 play B8",
        "overpowers",
    ),
    "does not fizzle": (
        view_of("clapout", "G8 Y8 G2 Y3 / B1 B3 B4 B5", "R8"),
        "0 play Y8",
        "no_fizzle",
    ),
    "swaps for the smallest hand": (
        view_of(
            "last-card",
            "R7 G1 G2 G3 G4 / B1 B2 B3 B4 B5 / B6 B8",
            "R8",
            "0 play R7",
            seven_zero=True,
        ),
        "0 swap 2",
        "trades",
    ),
    "believes a seat that has just lacked the suit": (
        view_of(
            "last-card",
            "R1 G1 G2 / B2 B3",
            "R8",
            "1 draw",
            "1 pass",
            "0 play R1",
            "1 play W+4",
            "1 name B",
            turn=1,
            draw="W+4 Y1 Y2 Y3 Y4 Y5 Y6",
            challenge=True,
        ),
        "0 draw",
        "believes",
    ),
}


@pytest.mark.parametrize(("view", "move", "reason"), PLAYS.values(), ids=PLAYS)
def test_it(view, move, reason):
    advice = finish(hint(view))
    assert (str(advice.move)[: len(move)], advice.reason) == (move, reason)


def test_it_does_not_draw_from_an_empty_pile_for_ever():
    assert finish(best_move(view_of("clapout", "G8 B1 / Y1", "R8", draw=""))).card == "G8"


def test_a_wilds_suit_is_known_before_it_is_played():
    table = "last-card", "W G1 G2 Y3 / B1 B2 B3", "R8"
    named = finish(best_move(view_of(*table, "0 play W")))
    assert finish(suit_for(view_of(*table), Card("W"))) == named == Move.parse("0 name G")


def test_a_second_opinion_marks_only_what_is_clearly_worse():
    view = view_of("last-card", "R1 R2 G3 B4 W / B1 B2 B4 B5", "R8")
    marks = {str(move): finish(second_opinion(view, move)) for move in view.legal}
    assert marks["0 play R1"] is marks["0 play R2"] is None
    assert marks["0 draw"].move.card.suit == "R"
    assert finish(second_opinion(view, Move(0, "timeout"))) is None


@pytest.mark.parametrize("preset", ["color-clash", "clapout"])
def test_it_beats_easy(preset):
    games = map(Contest(Rules.of(preset), ("smart", "easy"), "test").play, range(120))
    assert sum(winner == 0 for winner, _ in games) > 72
