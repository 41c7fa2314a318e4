"""The turn clock, and what pauses it."""

import pytest

from game.table.host import GRACE
from game.table.race import MAX_HOLD
from tests.game.table.simulated_table import SimulatedTable, clapout
from tests.positions import position


def test_a_clap_neither_stales_a_move_nor_restarts_its_clock():
    sitting = SimulatedTable(clapout(turn_seconds=10))
    sitting.act("0 play R1")
    sitting.wait(4000)
    sitting.act("0 clap")
    assert sitting.scene().clock == 6000
    sitting.send("1 play R2", 1)
    assert sitting.moves == ["0 play R1", "0 clap", "1 play R2"]


def test_the_clock_finishes_the_turn_after_a_grace():
    sitting = SimulatedTable(clapout(turn_seconds=10))
    sitting.wait(10_000 + GRACE - 1)
    assert (sitting.moves, sitting.scene().clock) == ([], 0)
    sitting.wait(1)
    assert (sitting.moves, sitting.scene().clock) == (["0 timeout"], 10_000)


def test_a_move_that_was_in_time_is_not_timed_out_while_a_race_holds_it():
    sitting = SimulatedTable(clapout(turn_seconds=10, jump_in=True))
    sitting.host.race.round_trips[2] = 300
    sitting.wait(10_000 + GRACE - 1)
    sitting.act("0 play R1")
    sitting.wait(MAX_HOLD)
    assert sitting.moves == ["0 play R1"]


def test_a_stream_of_contested_moves_does_not_stop_the_clock():
    sitting = SimulatedTable(clapout(turn_seconds=10, jump_in=True))
    sitting.host.race.round_trips[2] = 300
    while sitting.now < 10_000 + GRACE + MAX_HOLD:
        sitting.act("0 play G3")
        assert 0 in sitting.host.race
        sitting.wait(100)
    assert sitting.moves == ["0 timeout"]


@pytest.mark.parametrize("hold", ["clock", "play"])
def test_held_time_is_not_lost(hold):
    sitting = SimulatedTable(clapout(turn_seconds=10))
    sitting.wait(3000)
    sitting.hold(hold)
    sitting.wait(60_000)
    assert (sitting.scene().clock, sitting.scene().pause) == (7000, hold)
    sitting.hold(None)
    sitting.wait(1000)
    assert (sitting.moves, sitting.scene().clock) == ([], 6000)


def test_play_pauses_once_everyone_has_missed_three_turns():
    sitting = SimulatedTable(clapout("G1 G2 / B1 B2", turn_seconds=10))
    sitting.wait(600_000)
    assert sitting.moves == ["0 timeout", "1 timeout"] * 3
    assert sitting.scene().pause == "idle"
    sitting.table.act(1, (), sitting.now)
    assert (sitting.scene().pause, sitting.scene().clock) == (None, 10_000)


def test_the_clock_starts_with_the_host_and_again_with_each_decision():
    sitting = SimulatedTable(clapout(turn_seconds=10), now=5000)
    assert sitting.host.deadline == 15_000 + GRACE
    sitting.wait(2000)
    sitting.act("0 play R1")
    assert sitting.host.deadline == 17_000 + GRACE


def test_a_far_seat_is_given_its_lag_as_well():
    sitting = SimulatedTable(clapout(turn_seconds=10))
    sitting.host.race.round_trips |= {0: 100, 1: 300}
    assert sitting.host.deadline == 10_000 + GRACE + 150


def test_a_decision_that_comes_during_a_hold_has_all_its_time_after_it():
    sitting = SimulatedTable(clapout(turn_seconds=10))
    sitting.hold("clock")
    sitting.wait(2000)
    sitting.act("0 play R1")
    sitting.wait(2000)
    assert (sitting.scene().clock, sitting.host.deadline) == (10_000, None)
    sitting.hold(None)
    assert sitting.host.deadline == 14_000 + GRACE


def test_the_clock_shows_no_less_than_zero():
    host = SimulatedTable(clapout(turn_seconds=10)).host
    assert [host.scene(0, now).clock for now in (9999, 10_000, 10_100)] == [1, 0, 0]


def test_only_a_person_on_turn_is_timed_and_one_who_is_back_starts_afresh():
    sitting = SimulatedTable(clapout(turn_seconds=10))
    sitting.wait(4000)
    sitting.host.stand_in(1, "sensible", sitting.now)
    assert sitting.tell()[None].scene.clock == 6000
    sitting.host.stand_in(0, "sensible", sitting.now)
    assert sitting.tell()[None].scene.clock is None
    sitting.wait(100)
    sitting.host.stand_in(0, None, sitting.now)
    assert sitting.tell()[None].scene.clock == 10_000
    assert sitting.host.deadline == 14_100 + GRACE


def test_the_clock_stops_when_a_leaver_ends_the_game():
    sitting = SimulatedTable(clapout("R1 / B1", turn_seconds=10))
    sitting.act("1 leave")
    assert (sitting.scene().clock, sitting.host.deadline) == (None, None)


def nobody_can_play(*bots):
    hands = " / ".join(["G1 G2", "B1 B2", "G3 G4"][: max(2, len(bots))])
    draw = " ".join(suit + face for suit in "YYGB" for face in "1234567")
    return SimulatedTable(position("last-card", hands, "R8", draw=draw, turn_seconds=10), *bots)


def timeouts_until_idle(sitting):
    known = len(sitting.moves)
    sitting.tell()
    sitting.wait(600_000)
    assert sitting.scene().pause == "idle"
    return [move[0] for move in sitting.moves[known:] if move.endswith("timeout")]


def test_after_a_pause_everyone_may_miss_three_turns_again():
    sitting = nobody_can_play()
    timeouts_until_idle(sitting)
    sitting.table.act(1, (), sitting.now)
    assert timeouts_until_idle(sitting) == list("010101")


def test_a_move_of_ones_own_wipes_out_the_turns_missed():
    sitting = nobody_can_play()
    sitting.wait(4 * (10_000 + GRACE))
    sitting.act("0 draw")
    assert timeouts_until_idle(sitting) == list("101010")


def test_a_seat_that_has_left_does_not_keep_play_going():
    sitting = nobody_can_play(None, None, None)
    sitting.act("2 leave")
    assert timeouts_until_idle(sitting) == list("010101")


def test_turns_missed_outlast_a_stand_in_and_who_comes_back_has_missed_none():
    sitting = nobody_can_play()
    sitting.wait(3 * (10_000 + GRACE))
    sitting.host.stand_in(1, "sensible", sitting.now)
    assert timeouts_until_idle(sitting) == ["0"]
    sitting.host.stand_in(1, None, sitting.now)
    assert sitting.tell()[None].scene.pause is None
    assert timeouts_until_idle(sitting) == list("10101")


def test_the_next_seat_has_all_its_time_after_a_dismissal():
    sitting = SimulatedTable(clapout(turn_seconds=10))
    sitting.host.dismiss(0, 700)
    assert sitting.host.deadline == 10_700 + GRACE
