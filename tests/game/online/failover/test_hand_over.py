"""A host who is gone for good, or only seems so."""

import pytest

from game import Rules
from game.online.commands import HandToBot, Leave, StartGame, ToLobby
from game.online.failover.election import PATIENCE
from game.online.protocol import messages
from game.online.protocol.mandates import Mandate
from tests.game.online.fake_network import is_playing, kinds_sent
from tests.game.online.fake_players import play, play_decisions, play_out


def finish_without(network, gone, tabs):
    [host] = (tab for tab in tabs if tab.status.hosting)
    for tab in gone:
        host.do(HandToBot(tab.key))
    play_out(network, tabs)


@pytest.mark.parametrize("people", range(3, 7))
def test_the_same_game_goes_on_under_a_new_host(network, people):
    host, *guests = network.game(people)
    play_decisions(network, host, 5)
    views = [guest.view for guest in guests]
    host.close()
    network.wait(PATIENCE - 1500)
    assert {guest.status.trouble for guest in guests} == {"no_host"}
    assert "VoteRequest" not in kinds_sent(*guests)
    troubles = set()
    network.watch = lambda tab, _: troubles.add(tab.status.trouble if tab.status.hosting else None)
    assert network.until(lambda: all(map(is_playing, guests))) < 4000
    assert "no_majority" not in troubles
    assert [guest.view for guest in guests] == views
    finish_without(network, [host], guests)
    assert {guest.status.verdict.finding for guest in guests} == {"fair"}


def test_a_move_that_only_one_guest_heard_is_kept(network):
    host, ben, cleo = network.game(3)
    play(network, lambda: host.view.turn == 0)
    network.move([ben], side=1)
    play_decisions(network, cleo, 1)
    host.close()
    network.move([ben], side=0)
    decision = cleo.view.decision
    network.until(lambda: cleo.status.hosting and is_playing(ben))
    assert ben.view.decision == decision


@pytest.mark.parametrize(("people", "left"), [(2, 1), (3, 1), (4, 2), (6, 3)])
def test_with_no_majority_the_table_waits_says_for_whom_and_releases_nothing(network, people, left):
    tabs = network.game(people)
    gone, rest = tabs[:-left], tabs[-left:]
    for tab in gone:
        tab.close()
    network.wait(60_000)
    waiting = ("no_majority", tuple(tab.name for tab in gone))
    assert {(tab.status.trouble, tab.status.waiting_for) for tab in rest} == {waiting}
    assert not kinds_sent(*rest) & {"Vote", "Share"}
    gone[-1].open_again()
    network.until(lambda: all(map(is_playing, rest)))


def test_a_host_cut_off_waits_and_then_comes_back_as_a_guest(network):
    host, ben, cleo, dev, eli = tabs = network.game(5, Rules.of("last-card", turn_seconds=10))
    network.move([host, ben], side=1)
    network.wait(6000)
    decision = host.view.decision
    play(network, lambda: cleo.view.decision > decision + 3)
    assert (host.view.decision, ben.status.waiting_for) == (decision, ("Cleo", "Dev", "Eli"))
    network.move([host, ben], side=0)
    network.wait(2000)
    assert {tab.status.host for tab in tabs} in ({cleo.key}, {dev.key}, {eli.key})
    play_out(network, tabs)
    assert len({(tab.status.record, tab.status.verdict.finding) for tab in tabs}) == 1


@pytest.mark.parametrize("others_deal_too", [False, True])
def test_a_table_split_by_a_new_deal_is_one_again_after_that_game(network, others_deal_too):
    host, ben, *others = tabs = network.game(5)
    network.move([host, ben], side=1)
    network.until(lambda: others[0].status.hosting and all(map(is_playing, others)))
    for dealer in (host, others[0]) if others_deal_too else (host,):
        dealer.do(ToLobby())
        dealer.do(StartGame())
    network.until(lambda: len(ben.status.seats) == 2 and is_playing(ben))
    network.move([host, ben], side=0)
    network.wait(5000)
    assert [tab.status.host for tab in tabs] == [host.key] * 2 + [others[0].key] * 3
    # The results show only until the next heartbeat of the other table's host.
    verdicts = set()
    network.watch = lambda *_: verdicts.add(ben.status.verdict)
    play(network, lambda: any(verdicts), tabs=[host, ben])
    assert [verdict.finding for verdict in verdicts if verdict] == ["fair"]
    network.until(lambda: len(others[0].status.lobby.here) == 5 and all(map(is_playing, tabs)))
    play_out(network, tabs)
    assert len({(tab.status.host, tab.status.record) for tab in tabs}) == 1


def test_a_host_who_has_lost_a_majority_may_go_on_with_bots(network):
    host, *guests = network.game(3)
    for guest in guests:
        guest.close()
    network.until(lambda: host.status.trouble == "no_majority")
    finish_without(network, guests, [host])
    assert host.status.verdict.finding == "fair"


def test_the_secret_is_kept_while_a_majority_lacks_the_last_move(network):
    host, ben, *others = network.game(5)

    def lose_the_end(_, receiver, text):
        return None if receiver in others and '"over"' in text else text

    network.tamper = lose_the_end
    play(network, lambda: ben.view.awaiting == "over")
    network.wait(5000)
    assert "Reveal" not in kinds_sent(host)
    network.tamper = lambda _, __, text: text
    network.until(lambda: ben.status.phase == "over")


def test_the_link_stays_good_through_two_games_and_two_new_hosts(network):
    host, *tabs = network.game(5)
    for _ in range(2):
        host.close()
        network.until(lambda: any(tab.status.hosting and is_playing(tab) for tab in network.tabs))
        network.wait(1000)
        finish_without(network, [host], tabs)
        host, *tabs = sorted(tabs, key=lambda tab: not tab.status.hosting)
        host.do(StartGame())
        network.wait(1000)
    late = network.guest("Gus")
    network.until(lambda: is_playing(late))
    assert (late.status.host, late.status.lobby.games) == (host.key, 3)


def test_a_host_who_leaves_on_purpose_is_replaced_at_once(network):
    host, ben, cleo = network.game(3)
    host.do(Leave())
    network.after(100, host.close, 0)
    assert network.until(lambda: ben.status.hosting and is_playing(cleo)) < 3000
    assert (host.status.ending, cleo.view.left) == ("left", (0,))


def test_a_host_who_leaves_with_nobody_to_take_over_closes_the_table(network):
    host, ben = network.game(2)
    host.do(Leave())
    network.wait(100)
    assert ben.status.ending == "closed"


def test_on_direct_links_the_host_never_changes(network):
    network.may_connect = lambda *tabs: any(tab.name == "Ana" for tab in tabs)
    host, *guests = network.game(3)
    host.sleep()
    network.wait(60_000)
    host.wake()
    play_out(network, [host, *guests])
    assert {guest.status.host for guest in guests} == {host.key}


def test_a_vote_that_came_to_nothing_binds_through_a_reload_until_the_host_stands_again(network):
    host, ben, cleo = network.game(3)
    host.sleep()
    network.until(lambda: "Vote" in kinds_sent(cleo))
    ben.close()
    cleo = cleo.reload()
    host.wake()
    network.until(lambda: is_playing(cleo))
    assert (cleo.status.host, "VoteRequest" in kinds_sent(host)) == (host.key, True)


def test_one_guest_cannot_call_an_election_while_the_host_is_heard(network):
    _, ben, cleo = network.game(3)
    game = ben.save.game
    ben.say(cleo, messages.VoteRequest(game.roster.commitment, 1, game.progress))
    network.wait(1000)
    assert "Vote" not in kinds_sent(cleo)


@pytest.mark.parametrize("forgery", ["own vote", "own vote twice", "own roster"])
def test_a_mandate_with_no_majority_is_not_believed_and_gets_no_share(network, forgery):
    host, ben, cleo = network.game(3)
    roster = ben.save.game.roster
    if forgery == "own roster":
        seats = tuple(
            each._replace(bot=None if each.key == ben.key else "sly") for each in roster.seats
        )
        roster = roster._replace(seats=seats)
    vote = ben.keys.sign(roster.vote_digest(1, ben.key))
    votes = (vote if forgery == "own vote twice" else None, vote, None)
    for tab in (host, cleo):
        ben.say(tab, messages.Mandates((Mandate(roster, 1, ben.key, votes),)))
    network.wait(1000)
    assert host.status.host == cleo.status.host == host.key
    assert "Share" not in kinds_sent(host, cleo)


def test_a_false_share_is_passed_over(network):
    host, *guests = network.game(5)
    liar = guests[1]
    share = liar.save.game.share
    network.tamper = lambda sender, _, text: (
        text.replace(share, "0" * 64) if sender is liar else text
    )
    views = [guest.view for guest in guests]
    host.close()
    network.wait(PATIENCE + 3000)
    assert all(map(is_playing, guests))
    assert [guest.view for guest in guests] == views


def test_a_host_who_leaves_before_the_guests_have_their_shares_closes_the_table(network):
    host, *guests = network.lobby(3)
    network.lose("DealNotice", [host])
    host.do(StartGame())
    assert not host.status.can_hand_over
    host.do(Leave())
    network.wait(500)
    assert {guest.status.ending for guest in guests} == {"closed"}
