"""The help that the host gives one seat: no clock, and the call or the clap made for it."""

from random import Random

from game import Player
from game.table.host import Host
from game.table.local import LocalTable
from tests.game.table.simulated_table import SimulatedTable, clapout
from tests.positions import position


def helped(record, *helps):
    table = SimulatedTable(record)
    players = (Player(helps=helps), *table.host.players[1:])
    table.host = Host(record._replace(players=players), Random(0), 0)
    table.table = LocalTable(table.host, 0)
    return table


def test_a_seat_with_no_clock_takes_its_time_and_the_next_does_not():
    table = helped(clapout(turn_seconds=10), "no_clock")
    table.wait(100_000)
    assert (table.moves, table.scene().clock) == ([], None)
    table.act("0 play R1")
    assert table.scene().clock == 10_000


def test_the_call_is_made_for_that_seat_alone():
    table = helped(position("color-clash", "R1 G3 / R2 B1", "R8"), "auto_call")
    table.act("0 play R1")
    table.act("1 play R2")
    assert table.moves == ["0 call", "0 play R1", "1 play R2"]
    assert table.scene().view.sizes[0] == 1 < table.scene().view.sizes[1]


def test_no_call_is_made_for_a_card_that_does_not_fit_or_after_their_own():
    table = helped(position("color-clash", "R1 G3 / R2 B1", "R8"), "auto_call")
    table.act("0 play G3")
    assert table.moves == []
    table.act("0 call", "0 play R1")
    assert table.moves == ["0 call", "0 play R1"]


def test_the_clap_is_made_before_anyone_can_catch_and_their_own_catches_nobody():
    table = helped(clapout("R1 G3 / R2 B1 / R5 B3 B4"), "auto_call")
    table.act("0 play R1", "0 clap")
    assert table.moves == ["0 play R1", "0 clap"]
    table.act("1 play R2")
    assert table.scene().view.at_risk == (1,)
