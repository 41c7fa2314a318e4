"""Typed values as JSON and back."""

import json
from typing import Annotated, Literal, NamedTuple

import pytest
from hypothesis import given, settings

from game import Card, FormatError, Move, Rules
from game.formats.codec import at_most, between, matching, parse, read, write
from game.table.messages import Scene
from tests.game.random_games import matches, play


class Seat(NamedTuple):
    key: Annotated[str, matching("[a-z]+")]
    wins: Annotated[int, between(0, 9)] = 0


class Table(NamedTuple):
    rules: Rules
    seats: Annotated[tuple[Seat, ...], at_most(2)] = ()
    top: Card | None = None
    last: Move | None = None
    phase: Literal["lobby", "play"] = "lobby"
    clock: float = 0


class LaterSeat(NamedTuple):
    key: str
    team: int = 0
    wins: int = 0


TABLE = Table(Rules.of("clapout", jump_in=True), (Seat("a", 2),), Card("R7"), Move(0, "draw"))
TEXT = (
    '{"last":"0 draw","rules":{"jump_in":true,"preset":"clapout"},'
    '"seats":[{"key":"a","wins":2}],"top":"R7"}'
)


def test_a_value_is_written_by_name_in_one_order_without_its_defaults():
    assert write(TABLE) == TEXT
    assert read(Table, parse(TEXT, 1000)) == TABLE


def test_a_new_field_changes_no_text_and_old_text_still_reads():
    later = read(LaterSeat, json.loads(write(Seat("a", 2))))
    assert (later, write(later)) == (LaterSeat("a", wins=2), write(Seat("a", 2)))


def test_an_unknown_field_is_refused_unless_others_are_allowed():
    data = {"key": "a", "team": 1}
    assert read(Seat, data, allow_others=True) == Seat("a")
    with pytest.raises(FormatError, match='"team" in Seat is not known'):
        read(Seat, data)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seats": [{}]}, "Table.seats[0].key is missing."),
        ({"seats": [{"key": "A"}]}, 'Table.seats[0].key cannot be "A".'),
        ({"seats": [{"key": 1}]}, "Table.seats[0].key must be text, not 1."),
        ({"seats": [{"key": "a", "wins": True}]}, "wins must be a whole number from 0 to 9"),
        ({"seats": [0, 0, 0]}, "Table.seats has more than the limit of 2 entries."),
        ({"seats": "a"}, 'Table.seats must be a list, not "a".'),
        ({"seats": [["a", 2]]}, "Table.seats[0] must be a JSON object"),
        ({"top": "Q"}, "Table.top is not a card"),
        ({"last": [0, "draw"]}, "Table.last is not a move"),
        ({"phase": []}, 'Table.phase must be one of "lobby", "play", not [].'),
        ({"clock": float("nan")}, "Table.clock cannot be NaN."),
        ({"clock": -1}, "Table.clock cannot be -1."),
        ({"rules": {"preset": "clapout", "hand_size": 6}}, "rules.hand_size must be one of"),
        ({"rules": {}}, "preset must be one of"),
    ],
)
def test_a_fault_names_its_cause_and_place(change, message):
    with pytest.raises(FormatError) as fault:
        read(Table, json.loads(TEXT) | change)
    assert message in str(fault.value)


@pytest.mark.parametrize("text", ["", "{", "[" * 900, "9" * 5000, TEXT + " " * 5000], ids=len)
def test_bad_text_raises_our_own_error(text):
    with pytest.raises(FormatError):
        parse(text, 5000)


@settings(max_examples=10, deadline=None, derandomize=True)
@given(matches())
def test_every_scene_survives_being_written(game):
    match, rng = game
    for _ in play(match, rng, 60):
        scene = Scene(match.view(match.turn), match.record.players, 1.5)
        assert read(Scene, json.loads(write(scene))) == scene
