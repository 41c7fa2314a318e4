"""Nobody holds the table up: nudges, a bot for a while, and the pause."""

import pytest

from game import Rules
from game.online.commands import ComeBack, HandToBot, Nudge, Pause, StepAway, ToLobby
from game.online.host.table_host import LEADERS_PAUSE
from game.online.host.turn_wait import NUDGE_GAP
from tests.game.online.fake_players import play, play_once, play_out

NO_CLOCK = Rules.of("last-card", turn_seconds=0)


def waiting_for(network, seat, rules=NO_CLOCK):
    """Return the tabs of a game in which the turn has just come to this seat."""
    tabs = network.game(3, rules)
    play(network, lambda: tabs[0].view.turn == seat)
    return tabs


@pytest.mark.parametrize("seat", [0, 1])
def test_after_30_s_a_nudge_and_after_60_a_bot_until_they_are_back(network, seat):
    tabs = waiting_for(network, seat)
    slow, other, decision = tabs[seat], tabs[2], tabs[0].view.decision
    for wait, overdue, nudges in ((29_000, None, 0), (1000, "nudge", 1), (27_000, "nudge", 2)):
        network.wait(wait)
        for command in (Nudge(), Nudge(), HandToBot(slow.key)):
            other.do(command)
        network.wait(500)
        assert (slow.scene.overdue, slow.scene.nudges) == (overdue, nudges)
    network.wait(NUDGE_GAP)
    assert (other.scene.overdue, other.view.decision) == ("bot", decision)
    other.do(HandToBot(slow.key))
    network.until(lambda: other.view.decision > decision)
    assert (other.scene.overdue, other.scene.nudges) == (None, 0)
    slow = slow.reload()
    network.wait(3000)
    assert other.scene.players[seat].bot
    slow.do(ComeBack(slow.key))
    network.wait(200)
    assert not other.scene.players[seat].bot


def test_only_the_person_waited_for_can_be_handed_to_a_bot_and_only_by_a_player(network):
    ana, ben, cleo = waiting_for(network, 1)
    watcher = network.guest("Dev", watching=True)
    network.wait(61_000)
    watcher.do(HandToBot(ben.key))
    cleo.do(HandToBot(ana.key))
    cleo.do(StepAway(ben.key))
    network.wait(200)
    assert not any(player.bot for player in cleo.scene.players)


def test_a_bot_plays_to_the_end_for_whoever_steps_away_and_the_break_ends_with_the_game(network):
    tabs = ana, ben, _ = network.game(3, NO_CLOCK)
    ben.do(StepAway(ben.key))
    network.wait(200)
    assert ana.status.lobby.member(ben.key).on_break
    play_out(network, tabs)
    assert not ana.status.lobby.member(ben.key).on_break
    assert {tab.status.verdict.finding for tab in tabs} == {"fair"}


def test_the_hosts_pause_stops_the_clock_and_every_move_through_a_reload(network):
    ana, ben, cleo = waiting_for(network, 1, Rules.of("last-card", turn_seconds=10))
    decision = ana.view.decision
    cleo.do(Pause(paused=True))
    network.wait(200)
    assert not cleo.scene.pause
    ana.do(Pause(paused=True))
    ana = ana.reload()
    network.wait(100_000)
    assert play_once(ben)
    cleo.do(Pause(paused=False))
    network.wait(500)
    assert (cleo.scene.pause, cleo.view.decision) == ("play", decision)
    ana.do(Pause(paused=False))
    network.wait(200)
    assert (cleo.scene.pause, cleo.scene.clock > 8000) == (None, True)


def test_a_pause_makes_nobody_overdue_and_after_a_while_anyone_may_end_it(network):
    ana, ben, _ = waiting_for(network, 1)
    ana.do(Pause(paused=True))
    network.wait(LEADERS_PAUSE + 1500)
    ben.do(Pause(paused=False))
    network.wait(200)
    assert (ben.scene.pause, ben.scene.overdue) == (None, None)
    ana.do(Pause(paused=True))
    ana.do(ToLobby())
    assert ana.status.lobby.pause is None
