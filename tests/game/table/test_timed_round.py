"""A timed round: its clock, and what stops that."""

from random import Random

import pytest

from game import Match, Rules
from game.bots import BOTS
from game.bots.arena import DECISIONS_A_MINUTE, Arena
from game.table.host import Host
from tests.game.table.simulated_table import SimulatedTable, clapout


def test_the_round_is_stopped_when_its_time_is_up_and_the_next_has_its_own():
    sitting = SimulatedTable(clapout(round_minutes=3, target=500))
    sitting.wait(100_000)
    sitting.act("0 play R1")
    sitting.wait(79_999)
    assert (sitting.moves, sitting.scene().round_clock) == (["0 play R1"], 1)
    sitting.wait(1)
    assert (sitting.moves[-1], sitting.scene().round_clock) == ("stop", None)
    assert sitting.host.deadline is None
    sitting.wait(50_000)
    sitting.act("deal")
    assert sitting.scene().round_clock == 180_000


@pytest.mark.parametrize("hold", ["clock", "play"])
def test_its_time_stops_with_the_turn_clock(hold):
    sitting = SimulatedTable(clapout(round_minutes=3))
    sitting.wait(60_000)
    sitting.hold(hold)
    sitting.wait(600_000)
    assert sitting.scene().round_clock == 120_000
    sitting.hold(None)
    sitting.wait(1000)
    assert (sitting.moves, sitting.scene().round_clock) == ([], 119_000)


def test_its_time_stops_when_nobody_is_there():
    sitting = SimulatedTable(clapout(round_minutes=3, turn_seconds=10))
    sitting.wait(600_000)
    assert (sitting.scene().pause, sitting.host.winner) == ("idle", None)


def test_a_host_that_comes_back_goes_on_with_the_time_that_was_left():
    assert Host(clapout(round_minutes=3), Random(0), 500, round_clock=4000).deadline == 4500


def test_the_arena_counts_decisions_for_time():
    match = Match.new(Rules.of("last-card", round_minutes=3, big_table=True), 10, "long")
    Arena(match, [BOTS["easy"]] * 10, 0).play_game()
    assert str(match.record.moves[-1]) == "stop"
    assert match.view().decision == 3 * DECISIONS_A_MINUTE + 1
