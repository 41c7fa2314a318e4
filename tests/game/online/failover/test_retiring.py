"""Someone who has gone for good no longer counts towards a majority."""

from itertools import combinations

import pytest

from game import Rules
from game.online.commands import HandToBot, Leave, Remove
from game.online.protocol import messages
from game.online.protocol.mandates import Mandate
from game.online.protocol.secret_sharing import rebuild
from tests.game.online.fake_network import is_playing, kinds_sent, sent
from tests.game.online.fake_players import play, play_decisions, play_out


def remove(network, host, *guests):
    for guest in guests:
        host.do(Remove(guest.key))
        network.wait(500)
        guest.close()


@pytest.mark.parametrize(("people", "removed"), [(4, 1), (5, 2), (6, 3)])
def test_two_guests_go_on_when_the_rest_were_removed_and_the_host_is_lost(network, people, removed):
    host, ben, cleo, *others = network.game(people)
    play_decisions(network, host, 3)
    remove(network, host, *others)
    assert (len(ben.save.game.retirements), host.status.can_hand_over) == (removed, True)
    views = ben.view, cleo.view
    host.close()
    cleo = cleo.reload()
    network.until(lambda: is_playing(ben) and is_playing(cleo) and ben.status.host != host.key)
    assert (ben.view, cleo.view) == views
    late = network.guest("Gus")
    network.until(lambda: is_playing(late))
    (ben if ben.status.hosting else cleo).do(HandToBot(host.key))
    play_out(network, [ben, cleo])
    assert ben.status.verdict.finding == cleo.status.verdict.finding == "fair"


def test_whoever_leaves_or_is_put_out_for_missed_turns_stops_counting(network):
    host, ben, cleo, dev, eli = network.game(
        5, Rules.of("last-card", turn_seconds=10, remove_after=1)
    )
    eli.do(Leave())
    dev.close()
    play(network, lambda: len(ben.save.game.retirements) == 2)
    assert ben.save.game.voters.keys == [host.key, ben.key, cleo.key]


def test_someone_who_is_only_away_still_counts_though_a_bot_plays_for_them(network):
    host, ben, _, dev = network.game(4)
    dev.close()
    network.until(lambda: host.status.lobby.awaited)
    host.do(HandToBot(dev.key))
    network.wait(10_000)
    assert not ben.save.game.retirements


def test_a_host_who_is_cut_off_cannot_make_a_majority_by_removing_the_others(network):
    host, ben, *others = network.game(5)
    network.move([host, ben], side=1)
    for tab in others:
        host.do(Remove(tab.key))
    network.until(lambda: any(tab.status.hosting for tab in others))
    host.close()
    network.wait(60_000)
    assert (ben.save.game.later_shares, ben.status.trouble) == ((), "no_majority")


def test_only_a_majority_of_those_who_still_count_can_rebuild_the_secret(network):
    host, *guests = network.game(6)
    remove(network, host, *guests[2:])
    secret = host.save.game.secret
    given = {(to.key, share) for to, news in sent("Retired", host) for share in news.shares}
    given |= {(to.key, notice.share) for to, notice in sent("DealNotice", host)}
    seats = {tab.key: seat for seat, tab in enumerate(guests, 1)}
    able = {
        frozenset(key for key, _ in shares)
        for count in (1, 2)
        for shares in combinations(given, count)
        if rebuild({seats[key]: share for key, share in shares}) == secret
    }
    assert able == {frozenset((guests[0].key, guests[1].key))}


def test_a_retirement_that_only_one_guest_heard_of_is_passed_on(network):
    host, ben, cleo, dev, eli = network.game(5)
    network.tamper = lambda sender, receiver, text: (
        None if sender is host and receiver is not ben and '"Retired"' in text else text
    )
    remove(network, host, eli)
    host.close()
    network.until(lambda: ben.status.host != host.key and all(map(is_playing, (ben, cleo, dev))))
    assert dev.save.game.voters.retired == [eli.key]


def test_a_host_with_an_old_save_learns_of_a_retirement_again(network):
    host, ben, _, dev = network.game(4)
    save = host.storage["save"]
    remove(network, host, dev)
    host = host.reload(save)
    network.until(lambda: host.save.game.retirements == ben.save.game.retirements)


def test_a_voter_signs_one_retirement_a_step_even_after_a_reload(network):
    host, ben, cleo, dev = network.game(4)
    network.lose("RetireVote", [ben])
    remove(network, host, dev)
    ben = ben.reload()
    network.lose("RetireVote", [ben])
    network.until(lambda: "RetireVote" in kinds_sent(ben))
    game, votes = host.save.game, len(sent("RetireVote", ben))
    host.say(ben, messages.RetireRequest(0, game.voters.retirement_of(cleo.key, game.secret)))
    network.wait(100)
    assert len(sent("RetireVote", ben)) == votes


def test_a_retirement_with_too_few_signatures_is_not_believed(network):
    host, ben, cleo, dev = network.game(4)
    voters = ben.save.game.voters
    retirement = voters.retirement_of(dev.key, "0" * 64)

    def signed(what):
        return None, ben.keys.sign(what), cleo.keys.sign(what), None

    forged = (retirement._replace(votes=signed(voters.retirement_digest(retirement))),)
    votes = signed(voters._replace(retirements=forged).vote_digest(1, ben.key))
    for tab in (host, dev):
        ben.say(tab, messages.Retired(voters.roster.commitment, forged))
        ben.say(tab, messages.Mandates((Mandate(voters.roster, 1, ben.key, votes, forged),)))
    network.wait(1000)
    assert {(tab.status.host, tab.save.game.retirements) for tab in (host, dev)} == {(host.key, ())}


def test_nobody_is_told_to_wait_for_someone_who_was_removed(network):
    host, ben, cleo, dev = network.game(4)
    network.lose("RetireRequest", [host])
    remove(network, host, dev)
    host.close()
    network.wait(20_000)
    assert (ben.status.waiting_for, cleo.status.can_start_over) == (("Ana",), True)
