"""Contested moves: the faster reaction wins."""

import pytest

from game import Move
from game.table.messages import Intent
from game.table.race import HEARING, MAX_HOLD, Race
from tests.game.table.simulated_table import SimulatedTable, clapout
from tests.positions import position


@pytest.mark.parametrize(("onset", "winner"), [(490, "0 clap"), (510, "2 catch 0")])
def test_a_heard_clap_races_from_its_onset_on_one_device(onset, winner):
    sitting = SimulatedTable(clapout())
    sitting.host.race.listening = True
    sitting.act("0 play R1")
    sitting.act("1 play R2")
    sitting.wait(500)
    sitting.act("2 catch 0")
    sitting.wait(onset + 90 - 500)
    sitting.act("0 clap", onset=onset)
    sitting.wait(MAX_HOLD)
    assert sitting.moves[2:] == [winner]


@pytest.mark.parametrize(("reaction", "winner"), [(300, "2 clap"), (500, "0 clap")])
def test_the_faster_reaction_wins_whatever_the_lag(reaction, winner):
    sitting = SimulatedTable(clapout())
    sitting.host.race.round_trips[2] = 300
    sitting.act("0 play R1")
    sitting.wait(400)
    sitting.act("0 clap")
    sitting.wait(reaction + 300 - 400)
    sitting.send("2 clap", 1, reaction)
    sitting.wait(MAX_HOLD)
    assert sitting.moves == ["0 play R1", winner]


def test_a_false_reaction_time_gains_no_more_than_the_lag():
    sitting = SimulatedTable(clapout())
    sitting.host.race.round_trips |= {1: 300, 2: 20}
    sitting.act("0 play R1")
    sitting.wait(400)
    sitting.act("0 clap")
    sitting.wait(100)
    sitting.send("2 clap", 1, reaction=0)
    sitting.wait(MAX_HOLD)
    assert sitting.moves == ["0 play R1", "0 clap"]


def test_no_claim_is_held_past_the_limit():
    sitting = SimulatedTable(clapout())
    sitting.host.race.round_trips[2] = 5000
    sitting.act("0 play R1")
    sitting.act("0 clap")
    sitting.wait(MAX_HOLD)
    assert sitting.moves == ["0 play R1", "0 clap"]


def test_a_faster_jump_in_beats_the_seat_on_turn():
    sitting = SimulatedTable(
        position("last-card", "R1 G1 G2 / B1 B2 / R8 B3 B4", "R8", jump_in=True)
    )
    sitting.host.race.round_trips[2] = 300
    sitting.wait(500)
    sitting.act("0 play R1")
    sitting.wait(200)
    sitting.send("2 play R8", 0, reaction=400)
    sitting.wait(MAX_HOLD)
    assert sitting.moves == ["2 play R8"]


def far_table(record):
    sitting = SimulatedTable(record)
    sitting.host.race.round_trips[2] = 300
    return sitting


def test_a_seats_moves_keep_their_order_while_one_is_held():
    sitting = far_table(clapout())
    sitting.act("0 play R1")
    sitting.act("1 clap")
    sitting.act("1 play R2")
    assert sitting.moves == ["0 play R1"]
    sitting.wait(MAX_HOLD)
    assert sitting.moves == ["0 play R1", "1 clap", "1 play R2"]


def test_a_seat_at_risk_cannot_play_out_from_under_a_held_catch():
    sitting = far_table(clapout("Rskip R3 / B1 B2 / B3 B4", "1 leave"))
    sitting.act("0 play Rskip")
    sitting.host.race.listening = True
    sitting.act("2 clap")
    sitting.wait(10)
    sitting.act("0 play R3")
    sitting.wait(MAX_HOLD)
    assert sitting.moves[2:] == ["2 clap", "0 play R3"]


@pytest.mark.parametrize(
    ("record", "earlier", "move", "held"),
    [
        (clapout(jump_in=True), (), "0 play R1", True),
        (clapout(), (), "0 play R1", False),
        (clapout(jump_in=True, last_card="call"), (), "0 call", False),
        (clapout("R0 G1 G2 / R2 B1 / B3", "0 play R0", jump_in=True), (), "1 play R2", False),
        (clapout("R8 G1 G2 / R2 B1 / B3", "0 play R8", jump_in=True), (), "1 play R2", False),
        (
            clapout("W G1 G2 / R2 B1 / B3", "0 play W", "0 name R", jump_in=True),
            (),
            "1 draw",
            False,
        ),
        (clapout("G1 / B1 / B3", "0 draw", jump_in=True, draw="R5"), (), "0 pass", False),
        (clapout("R1 G1 / R2 B1 B2 / B3", "0 play R1"), ("0 clap",), "1 play R2", False),
        (clapout("Rskip R3 / B1 / B3", "1 leave", "0 play Rskip"), (), "0 play R3", False),
        (clapout("R1 G1 / R2 B1 B2 / B3", "0 play R1", "1 play R2"), (), "1 catch 0", True),
    ],
)
def test_only_a_move_that_could_be_beaten_is_held(record, earlier, move, held):
    sitting = far_table(record)
    for each in (*earlier, move):
        sitting.act(each)
    assert (move not in sitting.moves) == held


def test_a_held_move_that_is_refused_is_answered_to_its_seat():
    sitting = far_table(clapout(jump_in=True))
    sitting.act("0 play G3")
    assert sitting.host.tick(MAX_HOLD) == [(0, (Move.parse("0 play G3"), "no_fit"))]


def claim(verb, *, trips, listening=False, reaction=0, saves_only=False, now=1000):
    """Return when seat 0's move counts as made and as safe, for a decision shown at 500."""
    race = Race()
    race.round_trips, race.listening = trips, listening
    race.show(7, 500)
    race.show(7, 600)
    race.enter(0, Intent((Move(0, verb),), 7, reaction, saves_only), now)
    safe = race.deadline
    assert race.settle(safe - 1) == []
    [settled] = race.settle(safe)
    return settled.made, safe


def test_lag_is_the_round_trip_with_room_for_jitter():
    race = Race()
    race.round_trips[1] = 100
    assert [race.lag(seat) for seat in (0, 1, None)] == [0, 150, 0]


@pytest.mark.parametrize(("reaction", "made"), [(0, 850), (400, 900), (9000, 1000)])
def test_a_reaction_is_believed_between_the_seats_lag_and_the_moment_it_arrives(reaction, made):
    assert claim("play", trips={0: 100}, reaction=reaction) == (made, made)


@pytest.mark.parametrize(
    ("verb", "saves_only", "reaction", "made"),
    [
        ("clap", True, 1, 1000 - HEARING),
        ("clap", True, 0, 1000),
        ("clap", False, 1, 1000),
        ("catch", True, 1, 1000),
    ],
)
def test_only_a_heard_clap_is_dated_back_to_its_onset(verb, saves_only, reaction, made):
    assert claim(verb, trips={}, reaction=reaction, saves_only=saves_only) == (made, made)


@pytest.mark.parametrize(
    ("verb", "table", "wait"),
    [
        ("play", {"trips": {1: 100, 2: 50}}, 150),
        ("clap", {"trips": {1: 100}, "saves_only": True}, 150),
        ("clap", {"trips": {1: 100}}, 150 + HEARING),
        ("catch", {"trips": {1: 100}, "saves_only": True}, 150 + HEARING),
        ("catch", {"trips": {}, "listening": True}, HEARING),
        ("catch", {"trips": {}}, 0),
        ("catch", {"trips": {1: 400}}, MAX_HOLD),
    ],
)
def test_a_claim_waits_for_the_farthest_rival_and_a_catch_for_microphones_too(verb, table, wait):
    assert claim(verb, **table) == (1000, 1000 + wait)


def test_a_seat_cannot_date_a_claim_before_its_last_one():
    race = Race()
    race.round_trips |= {0: 300, 1: 300}
    race.show(0, 0)
    for seat, reaction in ((0, 900), (1, 800), (0, 700)):
        race.enter(seat, Intent((Move(seat, "clap"),), 0, reaction), 1000)
    assert [(each.seat, each.made) for each in race.settle(2000)] == [(1, 800), (0, 900), (0, 900)]


def test_a_claim_on_a_long_forgotten_decision_counts_from_its_arrival():
    race = Race()
    race.round_trips[0] = 300
    for decision in range(100):
        race.show(decision, 900)
    for decision in (99, 0):
        race.enter(0, Intent((Move(0, "clap"),), decision), 1000)
    assert [each.made for each in race.settle(2000)] == [900, 1000]


def test_a_slower_claim_waits_its_own_time_behind_one_that_is_safe():
    race = Race()
    race.round_trips[2] = 100
    for seat, now in ((0, 1000), (1, 1100)):
        race.enter(seat, Intent((Move(seat, "draw"),), 0), now)
    assert ([each.seat for each in race.settle(1150)], race.deadline) == ([0], 1250)
