"""Every round ends, and on one device nobody is removed."""

import pytest

from game import Match, Move
from game.bots import BOTS
from game.bots.arena import Arena
from game.moves import STOP
from game.replay import state
from game.table.local import without_removal
from game.table.messages import Intent
from tests.game.table.simulated_table import SimulatedTable
from tests.positions import position

CIRCLE = position("last-card", "W B2 / R1 R2 R3", "Gskip Gskip", draw="", turn=1)
DRY = position("last-card", "G1 G2 / B2", "R8", *["0 draw", "1 draw"] * 9, "0 draw", draw="")


def test_the_host_stops_a_bot_that_plays_in_a_circle():
    sitting = SimulatedTable(CIRCLE, None, "smart")
    sitting.wait(600_000)
    assert (sitting.moves[-1], sitting.host.winner) == ("stop", 1)


def test_so_does_the_arena():
    arena = Arena(Match(CIRCLE), [BOTS["smart"]] * 2, 0)
    assert (arena.play_game(), arena.match.record.moves[-1]) == (1, STOP)


def test_the_twentieth_empty_pile_stops_the_round_and_the_nineteenth_does_not():
    sitting = SimulatedTable(DRY)
    assert sitting.host.winner is None
    _, update = sitting.act("1 draw")[0]
    assert [event.kind for event in update.events] == ["drew", "stopped", "won"]


def test_the_engine_never_stops_unasked_but_a_host_that_takes_such_a_game_up_does():
    record = DRY._replace(moves=(*DRY.moves, Move(1, "draw"), Move(0, "draw")))
    assert Match(record).turn == 1
    assert SimulatedTable(record).moves[-1] == "stop"


@pytest.mark.parametrize("moves", [(STOP,), (Move(1, "draw"), STOP)])
def test_a_guest_cannot_stop_a_round(moves):
    sitting = SimulatedTable(CIRCLE)
    sitting.host.receive(1, Intent(moves, 0), 0)
    assert sitting.moves == []


def test_on_one_device_the_only_person_keeps_their_seat():
    hands = "G1 G2 G3 / R1 R2 R3 R4 R5 R6 R7"
    record = position("last-card", hands, "R8", turn_seconds=10, remove_after=1)
    sitting = SimulatedTable(without_removal(record), None, "easy")
    sitting.wait(30_000)
    assert "0 timeout" in sitting.moves
    assert sitting.scene().view.left == ()


def test_a_game_from_which_someone_was_removed_goes_on_as_it_stood():
    moves = ("0 timeout", "1 draw", "2 draw", "0 timeout", "1 timeout")
    record = position("last-card", "G1 / B1 / B2", "R8", *moves, turn_seconds=10, remove_after=2)
    assert state(Match(record))["left"] == (0,)
    assert state(Match(without_removal(record))) == state(Match(record))
