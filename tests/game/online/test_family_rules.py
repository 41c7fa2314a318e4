"""Ten seats, teams, head starts and timed rounds at an online table."""

import pytest

from game import Match, Rules
from game.online.commands import AddBot, SetHeadStart, StartGame, SwapSeats
from game.online.protocol.roster import check_seats
from game.online.protocol.validation import ProtocolError
from tests.game.online.fake_network import is_playing
from tests.game.online.fake_players import play_decisions, play_out

TEAMS = Rules.of("last-card", hand_size=5, teams=True)
TIMED = Rules.of("last-card", round_minutes=3)


def findings(tabs):
    return {tab.status.verdict.finding for tab in tabs}


def test_ten_people_play_on_under_a_new_host(network):
    host, *guests = network.game(10, Rules.of("color-clash", hand_size=5, big_table=True))
    play_decisions(network, host, 3)
    host.close()
    network.until(lambda: all(map(is_playing, guests)) and guests[0].status.host != host.key)
    tabs = [host.open_again(), *guests]
    play_out(network, tabs)
    assert findings(tabs) == {"fair"}


def test_nothing_is_dealt_until_the_teams_are_even_and_the_lobby_says_why(network):
    host, ben, _ = network.lobby(3, TEAMS)
    host.do(StartGame())
    network.wait(1000)
    assert (ben.status.phase, ben.status.lobby.seating_fault.reason) == ("lobby", "uneven_teams")
    host.do(AddBot("easy"))
    assert host.status.lobby.can_deal


def test_a_roster_that_cannot_be_dealt_to_is_refused(network):
    roster = network.game(3)[0].save.game.roster
    with pytest.raises(ProtocolError, match="Teams need"):
        check_seats(roster._replace(rules=TEAMS))


def test_the_chosen_partners_see_each_others_hands_and_both_win(network):
    ana, ben, cleo, dev = tabs = network.lobby(4, TEAMS)
    ana.do(SwapSeats(ben.key, cleo.key))
    ana.do(StartGame())
    network.until(lambda: all(tab.status.phase == "playing" for tab in tabs))
    partners = (ben, ana, dev, cleo)
    assert [tab.view.partner_hand for tab in tabs] == [tab.view.hand for tab in partners]
    play_out(network, tabs)
    network.wait(1000)
    winners = {member.key for member in dev.status.lobby.tally}
    assert winners in ({ana.key, ben.key}, {cleo.key, dev.key})
    assert findings(tabs) == {"fair"}


def test_a_head_start_is_dealt_and_is_in_the_record(network):
    host, ben = tabs = network.lobby(2, Rules.of("color-clash"))
    for cards in (3, 11):
        host.do(SetHeadStart(ben.key, cards))
    ben.do(SetHeadStart(host.key, 10))
    host.do(StartGame())
    network.until(lambda: ben.status.phase == "playing")
    assert ben.view.sizes == (7, 3)
    play_out(network, tabs)
    assert findings(tabs) == {"fair"}
    assert Match(ben.status.record._replace(moves=())).view().sizes == (7, 3)


def test_a_timed_round_is_stopped_and_found_fair(network):
    tabs = network.game(2, TIMED)
    took = network.until(lambda: all(tab.status.phase == "over" for tab in tabs), 200_000)
    assert (took, findings(tabs)) == (pytest.approx(180_000, abs=1000), {"fair"})


@pytest.mark.parametrize("mishap", ["reload", "stale save", "hand-over"])
def test_a_rounds_time_outlives_its_host(network, mishap):
    host, ben, _ = network.game(3, TIMED)
    early = host.storage["save"]
    network.wait(60_000)
    if mishap == "stale save":
        play_decisions(network, host, 1)
    else:
        network.wait(500)
    left = ben.scene.round_clock
    if mishap == "hand-over":
        host.close()
        network.until(lambda: ben.status.host != host.key and is_playing(ben))
    else:
        host.reload(early if mishap == "stale save" else None)
    network.wait(2000)
    assert left - 7000 < ben.scene.round_clock < left + 1000
    assert not ben.scene.pause
