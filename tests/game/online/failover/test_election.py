"""Who gets a vote, which votes count, and where the shares go."""

import pytest

from game.online.commands import Join
from game.online.failover.election import PATIENCE
from game.online.protocol import messages
from game.online.protocol.game_copy import Progress
from tests.game.online.fake_network import is_playing, kind_of, kinds_sent, sent
from tests.game.online.fake_players import play, play_decisions


def stand(tab, term=1):
    game = tab.save.game
    return messages.VoteRequest(game.roster.commitment, term, game.progress)


def strand(network, gone):
    """Close these tabs, and wait until the rest are ready to vote."""
    for tab in gone:
        tab.close()
    network.wait(PATIENCE + 2000)


@pytest.mark.parametrize(
    ("changes", "votes"),
    [
        ({}, 1),
        ({"term": 0}, 0),
        ({"term": 2**40}, 0),
        ({"commitment": "0" * 64}, 0),
        ({"progress": Progress(0, 0)}, 0),
    ],
    ids=["sound", "no new term", "an absurd term", "another game", "a worse copy"],
)
def test_a_vote_goes_only_to_a_sound_candidate(network, changes, votes):
    *gone, cleo, dev = network.game(4)
    strand(network, gone)
    cleo.say(dev, stand(cleo)._replace(**changes))
    network.wait(100)
    assert len(sent("Vote", dev)) == votes


def test_a_player_has_one_vote_a_term_even_after_a_reload(network):
    *gone, dev, eli, fay = network.game(6)
    strand(network, gone)
    dev.say(fay, stand(dev))
    network.until(lambda: sent("Vote", fay))
    fay = fay.reload()
    network.wait(PATIENCE + 2000)
    for term, receivers in ((1, []), (2, [eli])):
        eli.say(fay, stand(eli, term))
        network.wait(100)
        assert [to for to, _ in sent("Vote", fay)] == receivers


def test_a_watcher_neither_makes_up_a_majority_nor_gets_a_vote(network):
    *gone, cleo = network.game(3)
    watcher = network.guest("Dev")
    network.until(lambda: is_playing(watcher))
    strand(network, gone)
    watcher.say(cleo, messages.HostLost(0, True, stand(cleo).commitment))
    watcher.say(cleo, stand(cleo))
    network.wait(2000)
    assert not kinds_sent(cleo) & {"VoteRequest", "Vote"}
    assert cleo.status.waiting_for == ("Ana", "Ben")


@pytest.mark.parametrize("voter", ["Cleo", "Dev"], ids=["a false vote", "a watcher's vote"])
def test_only_a_players_own_signature_counts_as_a_vote(network, voter):
    host, ben, cleo = network.game(3)
    dev = network.guest("Dev")
    network.lose("Vote", [cleo])
    host.close()
    network.until(lambda: sent("VoteRequest", ben))
    network.lose("Vote", [])
    network.lose("VoteRequest", [ben, cleo])
    vote = dev.keys.sign(ben.save.game.roster.vote_digest(1, ben.key))
    {"Cleo": cleo, "Dev": dev}[voter].say(ben, messages.Vote(vote))
    cleo.close()
    network.wait(100)
    assert not ben.status.hosting


def test_a_ballot_one_vote_short_chooses_nobody_and_is_held_again(network):
    host, *guests = network.game(4)
    network.lose("Vote", guests[::2])
    strand(network, [host])
    assert "Vote" in kinds_sent(*guests)
    assert not kinds_sent(*guests) & {"Mandates", "Share"}
    network.lose("Vote", [])
    assert network.until(lambda: all(map(is_playing, guests))) < 10_000


def test_only_the_first_in_line_stands(network):
    host, ben, *others = network.game(5)
    strand(network, [host])
    network.wait(10_000)
    assert {message.term for _, message in sent("VoteRequest", ben)} == {1}
    assert (ben.status.hosting, sent("VoteRequest", *others)) == (True, [])


def test_the_next_in_line_stands_if_the_first_is_not_heard(network):
    host, ben, cleo = network.game(3)
    network.lose("VoteRequest", [ben])
    host.close()
    assert network.until(lambda: cleo.status.hosting) < PATIENCE + 5000


def test_a_player_who_claims_an_absurd_promise_blocks_no_election(network):
    host, ben, cleo, dev, eli = network.game(5)
    lie = messages.HostLost(0, True, stand(eli).commitment, promised=2**40)
    network.tamper = lambda sender, _, text: (
        messages.encode(messages.decode(text)[0], lie)
        if (sender, kind_of(text)) == (eli, "HostLost")
        else text
    )
    strand(network, [host])
    assert all(map(is_playing, (ben, cleo, dev)))


def test_a_voter_takes_no_more_moves_from_the_host_before(network):
    host, ben, cleo = network.game(3)
    play(network, lambda: host.view.turn == cleo.view.turn == 0)
    host.sleep()
    network.until(lambda: sent("Vote", cleo))
    ben.close()
    network.lose("VoteRequest", [host])
    host.wake()
    moves = cleo.save.game.moves
    cleo.do(Join("Cleo"))
    play_decisions(network, host, 1)
    network.wait(1000)
    assert cleo.save.game.moves == moves


def test_a_host_in_play_gives_no_vote(network):
    host, ben = network.game(2)
    ben.say(host, stand(ben))
    play_decisions(network, host, 1)
    assert not sent("Vote", host)


def test_shares_go_to_the_new_host_alone_and_again_if_they_were_lost(network):
    host, ben, *others = network.game(4)
    network.lose("Share", others)
    strand(network, [host])
    assert (ben.status.hosting, ben.save.game.secret) == (True, None)
    network.lose("Share", [])
    assert network.until(lambda: all(map(is_playing, others))) < 3000
    assert {to for to, _ in sent("Share", ben, *others)} == {ben}


def test_a_guest_makes_nothing_of_shares_that_it_is_sent(network):
    _, ben, cleo = network.game(3)
    cleo.say(ben, messages.Share(cleo.save.game.share))
    network.wait(100)
    assert ben.save.game.secret is None


def test_an_earlier_mandate_does_not_bring_its_host_back(network):
    host, ben, cleo, dev, _ = network.game(5)
    strand(network, [host])
    earlier = dev.save.chain
    strand(network, [ben])
    network.until(lambda: dev.status.host == cleo.key)
    hosts = set()
    network.watch = lambda *_: hosts.add(dev.status.host)
    cleo.say(dev, messages.Mandates(earlier))
    network.wait(100)
    assert hosts == {cleo.key}


def test_a_player_who_missed_the_election_learns_of_it_from_any_other(network):
    host, ben, cleo, dev, eli = network.game(5)
    strand(network, [host, eli])
    network.until(lambda: is_playing(cleo) and is_playing(dev))
    ben.close()
    eli = eli.open_again()
    assert network.until(lambda: eli.status.host == ben.key) < 3000
