"""Nobody's `Next round` takes the scores away from the others."""

import pytest

from game import Rules
from game.moves import DEAL
from game.online.commands import Play
from game.online.host.next_round import GRACE
from tests.game.online.fake_players import play


@pytest.fixture
def tabs(network):
    tabs = network.game(3, Rules.of("last-card", hand_size=5, target=500))
    play(network, lambda: tabs[0].view.awaiting == "deal")
    network.wait(100)
    return tabs


def press(*tabs):
    for tab in tabs:
        tab.do(Play((DEAL,)))
    tabs[0].network.wait(100)


def test_the_round_is_dealt_when_everyone_is_ready(network, tabs):
    host, ben, cleo = tabs
    press(ben, ben)
    network.wait(10 * GRACE)
    assert (cleo.view.awaiting, cleo.status.lobby.ready) == ("deal", ((ben.key,), False))
    press(host, cleo)
    assert (cleo.view.round_number, cleo.status.lobby.ready) == (2, ((), False))


@pytest.mark.parametrize("ready", [[0], [1, 2]])
def test_the_host_or_most_of_the_players_do_not_wait_for_ever(network, tabs, ready):
    press(*(tabs[seat] for seat in ready))
    assert tabs[1].status.lobby.ready.soon
    assert network.until(lambda: tabs[1].view.round_number == 2) == pytest.approx(GRACE, abs=1100)


def test_nobody_waits_for_someone_who_is_away(network, tabs):
    tabs[2].close(0)
    press(*tabs[:2])
    assert tabs[0].view.round_number == 2
