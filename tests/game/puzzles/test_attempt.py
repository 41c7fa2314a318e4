"""Right moves lead on to the win, and a wrong one to its refutation and back."""

import pytest

from game import Move
from game.puzzles.attempt import PuzzleAttempt
from game.puzzles.maker import Puzzle
from game.puzzles.themes import THEMES
from tests.game.puzzles.brute_force import has_failed, winning_moves
from tests.game.puzzles.samples import KINDS, sample
from tests.positions import position

every_kind = pytest.mark.parametrize(("theme", "level"), KINDS)


def settle(attempt):
    while attempt.stage in ("defending", "refuting"):
        attempt.go_on()


def attempt_at(hands):
    record = position("last-card", hands, "B9")
    return PuzzleAttempt(Puzzle(record, Move.parse("0 play W"), 1, "name_suit"))


@every_kind
def test_hints_lead_to_a_win_that_shows_the_theme(theme, level):
    attempt = PuzzleAttempt(puzzle := sample(theme, level))
    assert attempt.hint() == puzzle.solution
    while attempt.stage == "choosing":
        attempt.play(attempt.hint())
        settle(attempt)
    assert (attempt.stage, attempt.match.winner) == ("solved", 0)
    assert not has_failed(attempt.match)
    assert THEMES[theme].is_shown(puzzle.record.start.discard[-1], attempt.match.view().history)


@every_kind
def test_at_every_choice_each_wrong_move_is_refuted_and_can_be_taken_back(theme, level):
    attempt = PuzzleAttempt(sample(theme, level))
    while attempt.stage == "choosing":
        record = attempt.match.record
        right = winning_moves(record)
        wrong = [move for move in attempt.match.legal_moves() if move not in right]
        for move in wrong if attempt.match.awaiting != "name" else ():
            attempt.play(move)
            if attempt.stage == "choosing":
                attempt.play(Move.parse("0 name G"))
            settle(attempt)
            assert attempt.stage == "failed"
            assert has_failed(attempt.match)
            attempt.take_back()
            assert (attempt.stage, attempt.match.record) == ("choosing", record)
        attempt.play(right[-1])
        settle(attempt)
    assert attempt.stage == "solved"


def test_a_wrong_suit_is_refuted_and_takes_the_wild_back():
    attempt = attempt_at("W R1 / G5")
    attempt.play(Move.parse("0 play W"))
    attempt.play(Move.parse("0 name G"))
    assert attempt.stage == "refuting"
    settle(attempt)
    assert (attempt.stage, attempt.match.winner) == ("failed", 1)
    attempt.take_back()
    assert attempt.match.hands[0] == ("R1", "W")


def test_a_hint_takes_back_a_wild_that_no_suit_can_save():
    attempt = attempt_at("W Bskip / W")
    attempt.play(Move.parse("0 play W"))
    assert attempt.stage == "choosing"
    assert str(attempt.hint()) == "0 play Bskip"
    assert attempt.match.record.moves == ()


def test_the_next_card_of_the_pile_turns_up_when_one_is_drawn():
    attempt = attempt_at("W B1 / G5 G6")
    assert attempt.next_cards == ("Y1", "Y2", "Y3", "Y4")
    attempt.play(Move.parse("0 play B1"))
    attempt.go_on()
    assert attempt.next_cards == ("Y2", "Y3", "Y4", "Y5")
