"""The gate: what a match takes, what it refuses and why, and what it counts."""

import pytest

from game import Card, FormatError, IllegalMoveError, Match, Move, Rules
from game.sensible import sensible_move
from game.wording import REFUSALS
from tests.positions import played

RUN = ("0 play R1", "1 play R2", "2 play R3")
REFUSED = {
    "game_over": ("last-card", {}, "R1 / B1", "0 play R1", "1 draw"),
    "round_over": ("last-card", {"target": 500}, "R1 / B1", "0 play R1", "1 timeout"),
    "round_in_play": ("last-card", {}, "R1 / B1", "deal"),
    "no_such_seat": ("clapout", {}, "R1 / B1", "0 catch 2"),
    "seat_left": ("last-card", {}, "R1 / B1 / B2", "2 leave", "2 leave"),
    "seat_out": ("last-card", {"play_on": True}, "R1 / B1 / B2", "0 play R1", "0 draw"),
    "not_your_turn": ("last-card", {}, "R1 / R2", "1 play R2"),
    "not_twin": ("last-card", {"jump_in": True}, "R1 / R2", "1 play R2"),
    "not_held": ("last-card", {}, "R1 / R2", "0 play R2"),
    "no_fit": ("last-card", {}, "G1 / R2", "0 play G1"),
    "only_drawn": ("last-card", {"draw": "R5"}, "R1 / R2", "0 draw", "0 play R1"),
    "must_play": ("last-card", {"must_play": True}, "R1 / R2", "0 draw"),
    "answer_debt": ("color-clash", {}, "R+2 G1 G2 / R2", "0 play R+2", "1 play R2"),
    "name_first": ("last-card", {}, "W G1 / R2", "0 play W", "0 draw"),
    "swap_first": ("last-card", {"seven_zero": True}, "R7 G1 / R2 / R3", "0 play R7", "0 swap 0"),
    "shed_or_pass": ("clapout", {}, "R1 G1 / R2 G2 / R3 R4 G3", *RUN, "2 play G3"),
    "same_number": ("last-card", {"multi_play": True}, "R1 B1 R3 / R2", "0 play R1", "0 play R3"),
    "number_last": ("last-card", {"number_finish": True}, "W / R2", "0 play W"),
    "nothing_to_pass": ("last-card", {}, "R1 / R2", "0 pass"),
    "nothing_to_name": ("last-card", {}, "R1 / R2", "0 name R"),
    "nothing_to_swap": ("last-card", {}, "R1 / R2", "0 swap 1"),
    "nothing_to_challenge": ("last-card", {}, "R1 / R2", "0 challenge"),
    "no_calls": ("clapout", {}, "R1 R3 / R2", "0 call"),
    "no_claps": ("color-clash", {}, "R1 / R2", "0 clap"),
    "call_at_two": ("color-clash", {}, "R1 / R2", "0 call"),
}


@pytest.mark.parametrize("reason", REFUSALS)
def test_a_refusal_says_why(reason):
    preset, options, hands, *moves, refused = REFUSED[reason]
    match = played(preset, hands, *moves, **options)
    with pytest.raises(IllegalMoveError) as refusal:
        match.push(refused)
    assert str(refusal.value) == REFUSALS[reason]


@pytest.mark.parametrize("move", [Move(0, "clap", Card("R1")), Move(0, "play"), Move(0, "catch")])
def test_a_misshapen_move_is_refused(move):
    with pytest.raises(FormatError, match="is not a move"):
        played("clapout", "R1 / R2").push(move)


@pytest.mark.parametrize(
    ("reason", "options", "hands", "moves"),
    [
        (
            "seat_left",
            {"seven_zero": True},
            "R7 G1 / B1 / B2 / B3",
            ["2 leave", "0 play R7", "0 swap 2"],
        ),
        ("no_such_seat", {"jump_in": True}, "R1 / B1", ["2 draw"]),
        ("must_play", {"must_play": True, "draw": "R5"}, "G1 / B1", ["0 draw", "0 pass"]),
        ("only_drawn", {"must_play": True, "draw": "R5"}, "G1 / B1", ["0 draw", "0 draw"]),
        ("nothing_to_pass", {"must_play": True}, "R1 / B1", ["0 pass"]),
        (
            "nothing_to_challenge",
            {"stacking": "same"},
            "R+2 G1 / B1",
            ["0 play R+2", "1 challenge"],
        ),
    ],
)
def test_of_several_reasons_the_nearest_is_given(reason, options, hands, moves):
    match = played("last-card", hands, *moves[:-1], **options)
    with pytest.raises(IllegalMoveError) as refusal:
        match.push(moves[-1])
    assert refusal.value.reason == reason


def test_a_listed_move_is_made_and_recorded_once():
    match = played("last-card", "R1 R1 G1 / B1")
    move = match.legal_moves()[0]
    match.push(move)
    with pytest.raises(IllegalMoveError, match="not your turn"):
        match.push(move)
    match.push("1 draw")
    assert match.hands == (("R1", "G1"), ("Y1", "B1"))
    assert match.record.moves == (move, Move(1, "draw"))


def test_twins_are_one_legal_move():
    moves = played("last-card", "R1 R1 G1 / B1").legal_moves()
    assert [str(move) for move in moves] == ["0 play R1", "0 draw"]


def test_a_round_won_is_not_yet_the_game():
    assert played("last-card", "B1 / R1", "1 play R1", turn=1, target=2).winner is None
    assert played("last-card", "B2 / R1", "1 play R1", turn=1, target=2).winner == 1


def test_only_decisions_are_counted():
    match = played("clapout", "R1 G1 / B1 B2 / B3 / R4 / B4 / B5", target=500)
    counts = []
    for move in ("0 play R1", "0 clap", "4 leave", "1 leave", "2 timeout", "3 play R4", "deal"):
        match.push(move)
        counts.append(match.view().decision)
    assert counts == [1, 1, 1, 2, 3, 4, 5]


def test_a_call_is_no_decision():
    assert played("color-clash", "R1 G1 / B1", "0 call").view().decision == 0


@pytest.mark.parametrize(
    ("seats", "seed", "message"),
    [
        (5, "0", "seats must be a whole number from 2 to 4, not 5"),
        (2, 42, "seed must be text, not 42"),
        (2, "0" * 257, "seed is longer than the limit of 256"),
    ],
)
def test_no_match_is_dealt_that_its_record_could_not_hold(seats, seed, message):
    with pytest.raises(FormatError, match=f"^{message}"):
        Match.new(Rules.of("color-clash"), seats, seed)


def test_a_move_made_by_hand_is_read_as_its_notation():
    match = played("last-card", "R1 G1 / B1")
    match.push(Move(0, "play", "R1"))
    assert match.view().top.suit == "R"
    with pytest.raises(FormatError, match=r"^move is not a move"):
        Move.parse("0 dance")


def test_the_sensible_move_is_one_of_the_legal_ones():
    view = played("last-card", "R1 R2 G1 / B1").view(0)
    assert sensible_move(view.legal, view.hand, 1) == Move.parse("0 play R2")
