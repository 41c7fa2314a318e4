"""What a clap or a catch hits."""

import pytest

from game.table.clap_windows import HAMMER_LOCK
from tests.game.table.simulated_table import SimulatedTable, clapout


def test_a_clap_cannot_hit_a_window_that_it_had_not_seen():
    sitting = SimulatedTable(clapout("R1 G3 / R2 B1 / R5 B3 B4"))
    sitting.act("0 play R1")
    sitting.act("1 play R2")
    sitting.send("2 clap", decision=1)
    assert sitting.moves[2:] == ["2 catch 0"]


def test_a_heard_clap_saves_and_never_catches():
    sitting = SimulatedTable(clapout())
    sitting.act("0 play R1")
    sitting.act("2 clap", onset=0)
    sitting.act("0 clap", onset=0)
    assert sitting.moves == ["0 play R1", "0 clap"]


def test_hammering_does_not_catch_but_still_saves():
    sitting = SimulatedTable(clapout())
    sitting.act("0 clap")
    sitting.act("2 clap")
    sitting.act("0 play R1")
    for _ in range(10):
        sitting.wait(HAMMER_LOCK - 1)
        sitting.act("2 clap")
    sitting.act("0 clap")
    assert sitting.moves == ["0 play R1", "0 clap"]


def test_a_clap_catches_again_once_the_lock_is_over():
    sitting = SimulatedTable(clapout())
    sitting.act("2 clap")
    sitting.act("0 play R1")
    sitting.wait(HAMMER_LOCK)
    sitting.act("2 clap")
    assert sitting.moves == ["0 play R1", "2 clap"]


def test_a_clap_at_nothing_seen_does_not_hit_an_open_window():
    sitting = SimulatedTable(clapout())
    sitting.act("0 play R1")
    sitting.send("2 clap", decision=0)
    assert sitting.moves == ["0 play R1"]


@pytest.mark.parametrize(
    ("catch", "decision", "recorded"),
    [
        ("2 catch 0", 1, True),
        ("2 catch 0", 0, False),
        ("2 catch 1", 2, False),
        ("0 catch 0", 2, False),
    ],
)
def test_a_catch_needs_another_seat_that_was_seen_and_is_catchable(catch, decision, recorded):
    sitting = SimulatedTable(clapout("R1 G3 / R2 B1 / R5 B3 B4"))
    sitting.act("0 play R1")
    sitting.act("1 play R2")
    assert bool(sitting.send(catch, decision)) == recorded
    assert sitting.moves[2:] == [catch] * recorded


def test_a_window_from_before_a_reload_can_be_hit():
    sitting = SimulatedTable(clapout("R1 G3 / R2 B1 B2", "0 play R1"))
    sitting.act("1 clap")
    assert sitting.moves == ["0 play R1", "1 clap"]


def test_one_seats_hammering_locks_no_other():
    sitting = SimulatedTable(clapout())
    sitting.act("2 clap")
    sitting.act("0 play R1")
    sitting.act("1 clap")
    assert sitting.moves == ["0 play R1", "1 clap"]


def test_a_window_dates_from_the_play_not_from_the_suit_named_after_it():
    sitting = SimulatedTable(clapout("W G3 / B1 B2"))
    sitting.act("0 play W", "0 name G")
    sitting.send("1 clap", decision=1)
    assert sitting.moves[2:] == ["1 clap"]
