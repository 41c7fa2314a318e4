"""A game that cannot go on is given up, and those present start a new one on the same link."""

import pytest

from game.online.commands import Remove, StartGame, StartOver
from game.online.failover.restart import Restart
from game.online.protocol import messages
from tests.game.online.fake_network import FakeNetwork, is_playing, kinds_sent
from tests.game.online.fake_players import play_out
from tests.game.online.transport.fake_internet import FakeInternet


@pytest.fixture(params=[FakeNetwork, FakeInternet])
def network(request):
    return request.param()


def stranded(network, people=4, staying=2):
    tabs = network.game(people)
    for tab in tabs[:-staying]:
        tab.close()
    network.until(lambda: all(tab.status.can_start_over for tab in tabs[-staying:]))
    network.wait(5000)
    return tabs


def in_one_lobby(tabs):
    statuses = [tab.status for tab in tabs]
    here = all(each.phase == "lobby" and len(each.lobby.here) == len(tabs) for each in statuses)
    return here and len({each.host for each in statuses}) == 1


def claim(tab, *others):
    """Restart though the table goes on, as a changed page could."""
    mandates = messages.Mandates(Restart(tab.table._state).new_chain())
    for other in others:
        tab.say(other, mandates)


def test_those_present_play_a_new_game_and_the_link_still_leads_to_it(network):
    ana, ben, cleo, dev = stranded(network)
    dev.do(StartOver())
    network.until(lambda: in_one_lobby([cleo, dev]))
    assert (cleo.status.host_name, cleo.status.restarted) == ("Dev", True)
    assert not kinds_sent(cleo, dev) & {"Share", "Reveal"}
    tabs = [cleo, dev]
    for arrive in (lambda: network.guest("Gus"), ben.open_again, ana.open_again):
        tabs.append(arrive())
        assert network.until(lambda: in_one_lobby(tabs)) < 30_000
    dev.do(StartGame())
    play_out(network, tabs)
    assert {(tab.status.verdict.finding, tab.status.restarted) for tab in tabs} == {("fair", False)}


def test_two_who_start_over_at_once_end_up_at_one_table(network):
    tabs = stranded(network, 6, 3)[3:]
    for tab in tabs[:2]:
        tab.do(StartOver())
    network.until(lambda: in_one_lobby(tabs))


def test_a_host_who_is_left_alone_starts_over_too(network):
    host, *guests = network.game(3)
    for guest in guests:
        guest.close()
    network.until(lambda: host.status.can_start_over)
    host.do(StartOver())
    assert (host.status.phase, host.status.trouble) == ("lobby", None)


def test_someone_who_started_over_while_cut_off_finds_the_table_again(network):
    host, ben, cleo = tabs = network.game(3)
    network.move([cleo], side=1)
    network.until(lambda: cleo.status.can_start_over)
    cleo.do(StartOver())
    network.move([cleo], side=0)
    network.until(lambda: all(map(is_playing, tabs)), limit=120_000)
    assert cleo.status.host == ben.status.host == host.key
    play_out(network, tabs)


def test_nobody_can_start_over_while_the_game_can_go_on():
    network = FakeNetwork()
    host, ben, cleo, dev = tabs = network.game(4)
    ben.do(StartOver())
    network.wait(10_000)
    claim(ben, host, cleo)
    network.wait(1000)
    assert {tab.status.host for tab in tabs} == {host.key}
    host.close()
    for _ in range(25):
        claim(ben, cleo, dev)
        network.wait(1000)
    assert all(map(is_playing, (cleo, dev)))


def test_someone_who_was_removed_is_not_followed():
    network = FakeNetwork()
    host, ben, cleo = network.game(3)
    network.lose("Dismissed", [host])
    host.do(Remove(cleo.key))
    network.wait(100)
    host.close()
    network.wait(30_000)
    claim(cleo, ben)
    network.wait(1000)
    assert (ben.status.host, ben.status.can_start_over) == (host.key, True)
