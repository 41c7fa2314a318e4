"""Each move's events, in the order of the rules. The log, the motion and the bots rely on them."""

from typing import get_args

import pytest

from game import Card, Event, Match, Record, Rules
from game.deal import StackedDeck
from game.events import Cause, Kind
from game.record import default_players
from tests.positions import position

RUN = ("0 play R1", "1 play R2", "2 play R3")


def table(preset, hands, *moves, pile="R8", **options):
    return position(preset, hands, pile, *moves, **options)


def lays(seat, card, cause="turn"):
    return Event("played", seat, card, cause=cause)


def drew(seat, amount, cause):
    return Event("drew", seat, amount=amount, cause=cause)


STORIES = {
    "an overpowering Toss, down to one card": (
        table("clapout", "B+2 G1 / B1 B2 / B3 B4", "0 play B+2", pile="R+2"),
        lays(0, "B+2"),
        Event("debt", 0, target=1, amount=2),
        Event("overpowered", 0, "B+2", "R", target=1),
        drew(1, 1, "overpowered"),
        Event("one_left", 0),
        drew(1, 2, "debt"),
    ),
    "a missed call, then a fizzle": (
        table("clapout", "G8 G1 / B1 B2", "0 play G8", last_card="call"),
        lays(0, "G8"),
        drew(0, 2, "no_call"),
        Event("fizzled", 0, "G8", "R", target=0),
        drew(0, 1, "fizzled"),
    ),
    "a call": (table("color-clash", "R1 G1 / B1 B2", "1 call"), Event("called", 1)),
    "a second call": (table("color-clash", "R1 G1 / B1 B2", "1 call", "1 call"),),
    "a clap": (table("clapout", "R1 G1 / B1 B2", "0 play R1", "0 clap"), Event("clapped", 0)),
    "a clap that catches": (
        table("clapout", "R1 G1 / B1 B2 / B3 B4", "0 play R1", "2 clap"),
        Event("caught", 2, target=0),
        drew(0, 2, "caught"),
    ),
    "a catch": (
        table("clapout", "R1 G1 / B1 B2 / B3 B4", "0 play R1", "1 draw", "2 catch 0", draw="G5"),
        Event("caught", 2, target=0),
        Event("reshuffled", amount=1),
        drew(0, 1, "caught"),
    ),
    "a draw": (table("last-card", "G1 / B1", "0 draw"), drew(0, 1, "turn")),
    "a draw of nothing": (table("last-card", "G1 / B1", "0 draw", draw=""), drew(0, 0, "turn")),
    "a drawn card kept": (
        table("last-card", "G1 / B1", "0 draw", "0 pass", draw="R5"),
        Event("kept", 0),
    ),
    "a drawn card played": (
        table("last-card", "G1 G2 / B1", "0 draw", "0 play R5", draw="R5"),
        lays(0, "R5", "drawn"),
    ),
    "a skip": (
        table("last-card", "Rskip G1 G2 / B1 / B2", "0 play Rskip"),
        lays(0, "Rskip"),
        Event("skipped", 1),
    ),
    "a reverse at two seats": (
        table("last-card", "Rrev G1 G2 / B1", "0 play Rrev"),
        lays(0, "Rrev"),
        Event("reversed", 0, amount=-1),
        Event("skipped", 1),
    ),
    "a suit named": (
        table("last-card", "W G1 G2 / B1", "0 play W", "0 name G"),
        Event("named", 0, suit="G"),
    ),
    "a last card stacked": (
        table("color-clash", "R+2 G1 G2 / B+2 / B5", "0 play R+2", "1 play B+2"),
        lays(1, "B+2", "debt"),
        Event("debt", 1, target=2, amount=4),
        drew(2, 4, "debt"),
        Event("won", 1, amount=18),
    ),
    "a jump-in": (
        table("last-card", "G1 / B1 / R8 B2 B3", "2 play R8", jump_in=True),
        lays(2, "R8", "jump_in"),
    ),
    "a swap": (
        table("last-card", "R7 G1 G2 / B1 B2 / B3", "0 play R7", "0 swap 2", seven_zero=True),
        Event("swapped", 0, target=2),
        Event("one_left", 0),
    ),
    "a rotation": (
        table("last-card", "R0 G1 G2 / B1 / B3", "0 play R0", seven_zero=True, direction=-1),
        lays(0, "R0"),
        Event("rotated", 0, amount=-1),
        Event("one_left", 0),
        Event("one_left", 1),
    ),
    "a Surge": (
        table("clapout", "R1 G1 G2 / R2 B1 B2 / R3 R4 G3", *RUN),
        lays(2, "R3"),
        Event("surged", 2, suit="R"),
    ),
    "a Surge taken": (
        table("clapout", "R1 G1 G2 / R2 B1 B2 / R3 R4 G3 G4", *RUN, "2 play R4"),
        lays(2, "R4", "surge"),
    ),
    "a Surge declined": (
        table("clapout", "R1 G1 G2 / R2 B1 B2 / R3 R4 G3", *RUN, "2 pass"),
        Event("declined", 2),
    ),
    "a bluff": (
        table(
            "last-card", "W+4 R1 R2 / B1", "0 play W+4", "0 name G", "1 challenge", challenge=True
        ),
        Event("bluffed", 1, target=0),
        drew(0, 4, "bluffed"),
    ),
    "no bluff": (
        table(
            "last-card", "W+4 G1 G2 / B1", "0 play W+4", "0 name G", "1 challenge", challenge=True
        ),
        Event("honest", 1, target=0),
        drew(1, 6, "honest"),
    ),
    "a timeout that calls": (
        table("color-clash", "R1 G1 / B1 B2", "0 timeout"),
        Event("timed_out", 0),
        Event("called", 0),
        lays(0, "R1"),
        Event("one_left", 0),
    ),
    "a timeout that draws does not call": (
        table("color-clash", "G1 G2 / B1 B2", "0 timeout"),
        Event("timed_out", 0),
        drew(0, 1, "turn"),
    ),
    "a removal": (
        table("last-card", "G1 / B1 / B2", "0 timeout", remove_after=1),
        Event("removed", 0),
    ),
    "a stalled round": (
        table("last-card", "G1 / B2", *["0 draw", "1 draw"] * 10, "stop", draw=""),
        Event("stopped", cause="stalled"),
        Event("won", 0, amount=2),
    ),
    "a round whose time is up": (
        table("last-card", "G1 / B2", "stop", round_minutes=3),
        Event("stopped", cause="time"),
        Event("won", 0, amount=2),
    ),
    "a deflection": (
        table("last-card", "R+2 G1 / Rrev B1 B2 / B3", "0 play R+2", "1 play Rrev", deflect=True),
        lays(1, "Rrev", "deflect"),
        Event("reversed", 1, amount=-1),
        Event("deflected", 1, target=0, amount=2),
    ),
    "an equal number": (
        table("last-card", "R5 B5 G1 G2 / B1", "0 play R5", "0 play B5", multi_play=True),
        lays(0, "B5", "more"),
    ),
    "an equal number kept": (
        table("last-card", "R5 B5 G1 / B1", "0 play R5", "0 pass", multi_play=True),
        Event("declined", 0, cause="more"),
    ),
    "the second seat out": (
        table("last-card", "R1 / R2 / B3", "0 play R1", "1 play R2", play_on=True),
        lays(1, "R2"),
        Event("went_out", 1, amount=2),
        Event("won", 0, amount=5),
    ),
    "the last but one leaves": (
        table("last-card", "G1 / B1", "0 leave"),
        Event("left", 0),
        Event("won", 1, amount=0),
    ),
}
"""A record, and the events of its last move."""


@pytest.mark.parametrize("name", STORIES)
def test_the_events_of_a_move(name):
    record, *events = STORIES[name]
    before = Match(record._replace(moves=record.moves[:-1])).view()
    assert Match(record).view().news_since(before) == tuple(events)


def test_every_kind_and_cause_has_a_story():
    told = [event for _, *events in STORIES.values() for event in events]
    assert {event.kind for event in told} == {*get_args(Kind)} - {"dealt", "head_start", "turned"}
    assert {event.cause for event in told} == {*get_args(Cause), None}


def test_a_deal_tells_of_the_dealer_the_first_card_and_what_it_does():
    rules = Rules.of("last-card", hand_size=5)
    deck = tuple(map(Card, ["R1", "R2", "R3", "R4", "R5", "B1", "B2", "B3", "B4", "B5", "G+2"]))
    match = Match(Record(rules, default_players(rules, 2), "0", StackedDeck(1, deck)))
    assert match.view().history == (
        Event("dealt", 1, amount=5),
        Event("turned", card="G+2", suit="G"),
        drew(0, 2, "debt"),
    )


def test_a_position_deals_no_cards():
    match = Match(table("last-card", "R1 / B1 / B2", pile="G4 W", suit="B", dealer=1))
    assert match.view().history == (Event("dealt", 1), Event("turned", card="W", suit="B"))


def test_the_fields_that_an_event_does_not_use_are_empty():
    assert Event("reshuffled") == ("reshuffled", None, None, None, None, 0, None)
