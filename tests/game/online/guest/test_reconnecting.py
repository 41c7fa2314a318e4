"""Guests and hosts who reload, sleep, or lose their connection for a while."""

import pytest

from game import Rules
from game.online.commands import HandToBot, Play, StartGame
from game.online.host.table_host import GATHERING, MAX_ROUND_TRIP
from game.online.protocol.validation import ProtocolError
from game.online.save import TableSave
from game.online.table import OnlineTable
from tests.game.online.fake_network import Connection, Tab, kind_of, sent
from tests.game.online.fake_players import play, play_decisions, play_once, play_out
from tests.paths import ROOT

TIMED = Rules.of("last-card", turn_seconds=10)


def timeouts(tab):
    return [event.seat for event in tab.view.history if event.kind == "timed_out"]


def until_turn_of(network, tab):
    play(network, lambda: all(each.view.turn == tab.view.seat for each in network.tabs), pause=100)


@pytest.mark.parametrize("moment", range(0, 1000, 250))
def test_a_guest_who_vanishes_is_shown_as_away_within_five_seconds(network, moment):
    _, ben, cleo = network.game(3)
    network.wait(moment)
    cleo.close()
    assert network.until(lambda: ben.scene.away == (2,)) < 5000


@pytest.mark.parametrize("people", [2, 3])
def test_the_clock_plays_for_a_guest_who_is_away(network, people):
    host, ben, *_ = network.game(people, TIMED)
    ben.close()
    play(network, lambda: 1 in timeouts(host))
    assert host.status.trouble is None


def test_a_bot_can_play_for_a_guest_until_they_are_back(network):
    host, ben = network.game(2)
    host.do(HandToBot(ben.key))
    assert host.scene.players[1].bot is None
    ben.close(noticed_after=0)
    network.wait(10)
    host.do(HandToBot(ben.key))
    play(network, lambda: any(e.seat == 1 and e.kind == "played" for e in host.view.history))
    ben = ben.open_again()
    network.wait(1000)
    assert (host.scene.players[1].bot, ben.view.seat) == (None, 1)
    play_out(network, [host, ben])
    assert ben.status.verdict.finding == "fair"


def test_a_guest_who_takes_their_turn_back_from_a_bot_gets_a_whole_clock(network):
    host, ben = network.game(2, TIMED)
    until_turn_of(network, ben)
    network.wait(5000)
    ben.close(noticed_after=0)
    network.wait(10)
    host.do(HandToBot(ben.key))
    ben = ben.open_again()
    network.connect(host, ben)
    network.until(lambda: ben.scene)
    assert ben.scene.clock == pytest.approx(10_000, abs=100)


def test_someone_removed_by_the_clock_comes_back_to_watch(network):
    host, ben, _ = network.game(3, TIMED._replace(remove_after=2))
    ben.close()
    play(network, lambda: host.view.left)
    ben = ben.open_again()
    network.until(lambda: ben.status.phase == "playing")
    assert (ben.view.left, ben.view.hand, ben.view.legal) == ((1,), (), ())


def test_the_same_key_gets_the_same_hand_back_and_the_same_name_does_not(network):
    host, ben = network.game(2)
    hand = ben.view.hand
    ben.close()
    impostor = network.guest("Gus", typed="Ben")
    network.wait(1000)
    assert (impostor.view.seat, impostor.view.hand, host.scene.away) == (None, (), ())
    ben = ben.open_again()
    assert network.until(lambda: ben.status.phase == "playing") < 700
    assert ben.view.hand == hand


@pytest.mark.parametrize("seat", [0, 1])
def test_a_second_tab_takes_over_and_the_first_is_told(network, seat):
    tabs = network.game(2)
    first, hand = tabs[seat], tabs[seat].view.hand
    tabs[seat] = second = first.open_again()
    network.wait(2000)
    assert (first.status.ending, second.status.ending, second.view.hand) == ("replaced", None, hand)
    play_out(network, tabs)


def test_a_second_connection_from_one_tab_disturbs_nothing(network):
    host, ben = network.game(2)
    [old] = ben.connections.values()
    network.connect(host, ben)
    network.wait(200)
    network.cut(old, noticed_after=0)
    play_decisions(network, ben, 3)
    assert ben.status.ending is None
    assert not any(update.scene.away for update in host.updates)


def test_both_ends_choose_the_same_of_two_connections_that_opened_in_crossed_order(network):
    host, ben = tabs = network.game(2)
    crossed = [Connection(name, host, ben) for name in ("one", "other")]
    for tab in tabs:
        tab.connections |= {connection.name: connection for connection in crossed}
    for tab, order in ((host, crossed), (ben, crossed[::-1])):
        for connection in order:
            tab.tell("connected", connection.name, connection.name)
    network.wait(10_000)
    assert (ben.status.trouble, host.scene.away) == (None, ())


def test_a_guest_who_wakes_to_a_minute_of_pulses_asks_for_the_game_once(network):
    host, ben, _ = network.game(3)
    ben.sleep()
    network.wait(60_000)
    ben.sent.clear()
    ben.wake()
    assert [kind_of(text) for _, text in ben.sent].count("JoinRequest") == 1
    network.wait(100)
    assert ben.scene.away == host.scene.away == ()


@pytest.mark.parametrize("how", ["sleeps", "sleeps and loses its links", "reloads"])
def test_nobody_loses_time_while_the_host_is_away(network, how):
    host, ben = network.game(2, TIMED)
    until_turn_of(network, ben)
    network.wait(5000)
    left = ben.scene.clock
    if how == "reloads":
        host.close()
    else:
        host.sleep()
    if how == "sleeps and loses its links":
        network.move([host], side=1)
    network.wait(60_000)
    assert (ben.scene.pause, ben.status.waiting_for) == ("play", ("Ana",))
    host.wake()
    host = host.open_again() if how == "reloads" else host
    if host.side:
        network.wait(GATHERING - 2000)
        network.move([host], side=0)
    network.until(lambda: ben.scene.pause is None)
    assert (timeouts(ben), ben.status.trouble) == ([], None)
    assert ben.scene.clock > left - 100


@pytest.mark.parametrize("seat", [0, 1])
def test_the_hosts_reload_does_not_wind_the_clock_back(network, seat):
    host, ben = tabs = network.game(2, TIMED)
    until_turn_of(network, tabs[seat])
    for _ in range(3):
        network.wait(1700)
        left, host = host.scene.clock, host.reload()
        network.until(lambda host=host: host.scene and not host.scene.pause)
        # It is saved once a second, and the doubt is never in the host's favour.
        assert 0 <= (host.scene.clock - left) * (1 if seat else -1) <= 1000
    assert timeouts(ben) == []


def test_a_host_that_is_back_waits_only_so_long_for_a_player_who_is_not(network):
    host, ben, cleo = network.game(3)
    cleo.close()
    host = host.reload()
    network.wait(GATHERING - 1000)
    assert (ben.scene.pause, ben.status.lobby.awaited) == ("play", [cleo.key])
    network.wait(2100)
    assert (ben.scene.pause, ben.scene.away) == (None, (2,))


def test_a_host_that_wakes_takes_no_old_answer_for_a_sign_of_life(network):
    host, ben = network.game(2)
    host.sent.clear()
    network.until(lambda: sent("Heartbeat", host))
    host.sleep()
    network.wait(10_000)
    ben.close()
    host.wake()
    network.wait(1000)
    assert host.scene.pause == "play"


def test_a_host_that_wakes_goes_on_as_soon_as_everyone_has_answered(network):
    host, _ = network.game(2)
    host.sleep()
    network.wait(2600)
    host.wake()
    assert host.scene.pause == "play"
    assert network.until(lambda: host.scene.pause is None) < 100


def test_a_host_that_a_majority_could_replace_takes_no_move(network):
    host, *guests = network.game(3)
    until_turn_of(network, host)
    view = host.view
    for guest in guests:
        guest.close(noticed_after=0)
    network.wait(10)
    host.updates.clear()
    host.do(Play(view.legal[:1]))
    assert [(each.scene.view, each.scene.pause) for each in host.updates] == [(view, "play")]


def test_a_move_made_as_the_host_dozed_off_is_taken_when_it_wakes(network):
    host, ben, _ = network.game(3)
    until_turn_of(network, ben)
    decision = ben.view.decision
    host.sleep()
    play_once(ben)
    network.wait(10_000)
    host.wake()
    assert host.view.decision == decision + 1


def test_a_move_with_no_host_to_take_it_is_answered_at_once(network):
    host, ben = network.game(2)
    until_turn_of(network, ben)
    host.close(noticed_after=0)
    network.wait(10)
    ben.updates.clear()
    ben.do(Play(ben.view.legal[:1]))
    assert [update.scene.pause for update in ben.updates] == ["play"]


def test_the_clock_looks_the_same_to_near_and_far(network):
    host, near, far = network.lobby(3, TIMED)
    network.wait(20_000)
    far.delay = 150
    network.wait(6000)
    host.do(StartGame())
    network.until(lambda: far.scene)
    play_decisions(network, far, 1)
    network.wait(1000)
    assert near.scene.clock == pytest.approx(host.scene.clock, abs=2)
    assert far.scene.clock == pytest.approx(host.scene.clock, abs=2)


def test_a_guest_who_lags_on_purpose_gains_no_more_than_the_longest_round_trip(network):
    host, ben = network.game(2, TIMED)
    ben.delay = 490
    network.wait(6000)
    play_decisions(network, host, 1)
    network.wait(1000)
    assert ben.scene.clock - host.scene.clock == pytest.approx(500 - MAX_ROUND_TRIP / 2, abs=2)


def test_a_save_of_the_first_format_still_plays(network):
    saves = (ROOT / "tests/game/online/samples/saves-1.txt").read_text().splitlines()
    tabs = [
        Tab(
            network,
            TableSave.loads(save).name,
            lambda *at, save=save: OnlineTable.resume(*at, save),
        )
        for save in saves
    ]
    play_out(network, tabs)
    assert [tab.status.verdict.finding for tab in tabs] == ["fair", "fair"]


@pytest.mark.parametrize(
    "save",
    [
        "",
        "{}",
        "[2,[]]",
        '{"format":3}',
        '{"format":2}',
        "[1,[]]",
        '[1,[["x","y"],"",0,null,[],null,null]]',
    ],
)
def test_a_damaged_save_raises_our_own_error(save):
    with pytest.raises(ProtocolError):
        TableSave.loads(save)
