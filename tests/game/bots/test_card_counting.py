"""What the strongest bot counts and infers."""

import pytest

from game import Card, Match
from game.bots.bot import finish
from game.bots.card_counting import recall
from game.bots.odds import Odds
from tests.positions import position


def odds(hands, pile, *moves, **options):
    view = Match(position("last-card", hands, pile, *moves, **options)).view(0)
    return Odds(view, finish(recall(view)))


def holds(guess, suit):
    return guess.any_of(guess.in_suit[suit])


def test_cards_in_sight_are_in_nobodys_hand():
    seen = odds("R1 B0 / R1 G2 G3", "R8", "0 play R1", "1 play R1")
    assert seen.unseen.size == 108 - 4
    assert [seen.hands[1].expected[Card(card).rank] for card in ("R1", "B0")] == [0, 0]
    assert sum(seen.hands[1].expected) == pytest.approx(2)


def test_a_draw_shows_a_lack_until_new_cards_come():
    table = "R+2 B1 B2 / G1 G2 G3", "R8"
    assert holds(odds(*table, turn=1).hands[1], "R") > 0.5
    assert holds(odds(*table, "1 draw", turn=1).hands[1], "R") < 0.03
    assert 0.3 < holds(odds(*table, "1 draw", "0 play R+2", turn=1).hands[1], "R") < 0.45


def test_a_kept_card_fits():
    kept = odds("B1 B2 / G1", "R8", "1 draw", "1 pass", turn=1, draw="R4").hands[1]
    assert kept.fitting("R", "8") + kept.wilds == pytest.approx(1, abs=0.05)


def test_a_named_suit_is_likely_held():
    guess = odds("B1 B2 / W G1 G2", "R8", "1 play W", "1 name G", turn=1).hands[1]
    assert holds(guess, "G") > holds(guess, "Y") > holds(guess, "R")


@pytest.mark.parametrize("moves", [["2 play R7", "2 swap 1"], ["2 play R0"]])
def test_what_is_known_of_a_hand_moves_with_it(moves):
    table = "B1 B2 / G1 G2 G3 / R7 R0 Y1 Y2", "R8"
    seen = odds(*table, "1 draw", *moves, turn=1, seven_zero=True)
    assert holds(seen.hands[2], "R") < 0.03 < holds(seen.hands[1], "R")


def test_reshuffled_cards_can_be_drawn_again():
    seen = odds("R1 B1 B2 / G2 G3", "R0", "0 play R1", "1 draw", draw="")
    assert seen.unseen.expected[Card("R0").rank] == 1
    assert seen.unseen.expected[Card("R1").rank] == 1
