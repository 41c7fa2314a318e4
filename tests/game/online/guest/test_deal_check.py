"""The commitment, the guests' randomness, and each guest's check of the record."""

import json

import pytest

from game import Card, Match, Move, Record, Rules
from game.moves import STOP
from game.online.commands import AddBot, HandToBot, Leave, Play, StartGame
from game.online.guest.deal_check import check_deal
from game.online.host.game_host import SALT_WAIT
from game.online.protocol import messages
from game.table.messages import Intent
from tests.game.online.fake_network import kind_of, sent
from tests.game.online.fake_players import play, play_decisions, play_out


def rewrite(network, kind, change):
    """Let `change` edit the fields of every message of a kind."""

    def tamper(_sender, _receiver, text):
        if kind_of(text) != kind:
            return text
        message = json.loads(text)
        change(message[2])
        return json.dumps(message)

    network.tamper = tamper


def test_everyone_finds_an_honest_deal_fair_and_can_save_its_record(network):
    tabs = network.game(3)
    assert tabs[1].status.record is None
    assert "seed" not in tabs[0].table.public_record()
    play_out(network, tabs)
    for tab in tabs:
        assert tab.status.verdict.finding == "fair"
        assert Match(Record.loads(tab.status.record.dumps())).view(tab.view.seat) == tab.view


def test_the_guests_randomness_changes_the_seed(network):
    host, _ = network.game(2)
    game = host.save.game
    assert (
        game.record(game.secret).seed != game._replace(salts=(None,) * 2).record(game.secret).seed
    )


def test_a_host_that_changes_a_hand_is_found_out_even_after_a_reload(network):
    host, ben, cleo = network.game(3)
    dealt = ben.view.hand
    match = host.table._table_host._game_host._host._match
    hand = match._round.hands.cards[1]
    hand[0], honest = Card("W+4"), hand[0]
    ben = ben.reload()
    network.wait(1000)
    shown, hand[0] = ben.view.hand, honest
    ben = ben.reload()
    play_out(network, [host, ben, cleo])
    assert ben.status.verdict == ("hand", 0, shown, dealt)
    assert cleo.status.verdict.finding == "fair"


def test_a_new_host_plays_on_from_the_last_legal_move_and_the_cheat_is_still_found(network):
    host, *guests = network.game(3)
    rewrite(network, "GameUpdate", lambda update: update["scene"]["view"].update(hand=["W+4"] * 7))
    guests[1] = guests[1].reload()
    network.wait(1000)
    rewrite(
        network,
        "GameUpdate",
        lambda update: update.update(moves=["0 challenge" for _ in update["moves"]]),
    )
    play_decisions(network, host, 2)
    host.close()
    network.tamper = lambda _, __, text: text
    network.until(lambda: guests[0].status.hosting and guests[0].view.decision == 0)
    guests[0].do(HandToBot(host.key))
    play_out(network, guests)
    assert [guest.status.verdict.finding for guest in guests] == ["fair", "hand"]


def test_a_table_that_differs_from_the_record_is_found_out(network):
    host, ben = network.game(2)
    play_decisions(network, ben, 2)
    moves = len(ben.save.game.moves)
    rewrite(
        network,
        "GameUpdate",
        lambda update: update["scene"]["view"].update(run=2),
    )
    play_out(network, [host, ben])
    assert ben.status.verdict[:2] == ("table", moves + 1)


def test_another_seed_is_found_out(network):
    tabs = network.game(2)
    rewrite(network, "Reveal", lambda reveal: reveal.update(secret="0" * 64))
    play_out(network, tabs)
    assert tabs[1].status.verdict.finding == "seed"


def test_a_move_against_the_rules_is_found_out(network):
    tabs = network.game(2)
    rewrite(
        network,
        "GameUpdate",
        lambda update: update.update(moves=["0 challenge" for _ in update["moves"]]),
    )
    play_out(network, tabs)
    assert tabs[1].status.verdict[:2] == ("move", 1)


@pytest.mark.parametrize("seat", range(3))
def test_randomness_of_the_hosts_choosing_is_found_out_by_every_guest(network, seat):
    host, *guests = network.lobby(3)

    def choose(update):
        if update["salts"]:
            update["salts"][seat] = host.keys.sign(host.save.game.roster.salt_digest())

    rewrite(network, "GameUpdate", choose)
    host.do(StartGame())
    play_out(network, guests)
    assert {guest.status.verdict.finding for guest in guests} == {"randomness"}


def test_a_game_that_the_host_ends_early_is_found_out(network):
    host, ben = network.game(2)
    play_decisions(network, ben, 2)
    host.say(ben, messages.Reveal(host.save.game.secret))
    network.wait(100)
    assert ben.status.verdict[:2] == ("move", len(ben.save.game.moves))


def test_a_false_event_is_found_out(network):
    host, ben = network.game(2)
    event = {"kind": "reshuffled"}
    rewrite(network, "GameUpdate", lambda update: update["scene"]["view"]["history"].append(event))
    play_out(network, [host, ben])
    assert ben.status.verdict[:2] == ("table", 1)


def test_randomness_other_than_what_a_guest_sent_is_found_out_though_it_is_well_signed(network):
    tabs = network.game(2)
    play_out(network, tabs)
    game = tabs[1].save.game._replace(salt="0" * 128)
    assert check_deal(game, game.revealed, tabs[1].keys).finding == "randomness"


def test_a_guest_that_stalls_does_not_block_the_deal(network):
    host, ben, cleo = network.lobby(3)
    network.lose("Salt", [cleo])
    host.do(StartGame())
    assert network.until(lambda: ben.status.phase == "playing") < SALT_WAIT + 100
    play_out(network, [ben, cleo])
    assert (ben.status.verdict.finding, cleo.status.verdict.finding) == ("fair", "unmixed")


def test_the_deal_waits_for_every_guests_randomness_and_no_longer(network):
    host, ben, cleo = network.lobby(3)
    cleo.delay = 300
    host.do(AddBot("sly"))
    host.do(StartGame())
    assert network.until(lambda: ben.status.phase == "playing") < 700
    assert ben.save.game.salts == (None, ben.save.game.salt, cleo.save.game.salt, None)


def test_the_host_mixes_in_neither_false_randomness_nor_its_own(network):
    host, ben = network.lobby(2)
    rewrite(network, "Salt", lambda salt: salt.update(signature="0" * 128))
    host.do(StartGame())
    host.say(host, messages.Salt(host.keys.sign(host.save.game.roster.salt_digest())))
    network.until(lambda: ben.status.phase == "playing")
    assert ben.save.game.salts == (None, None)


def test_a_deal_cut_short_by_the_hosts_reload_still_mixes_in_everyones_randomness(network):
    host, ben, cleo = network.lobby(3)
    host.do(StartGame())
    host.close()
    network.move([cleo], side=1)
    host.open_again()
    network.wait(SALT_WAIT * 2)
    network.move([cleo], side=0)
    network.until(lambda: ben.status.phase == "playing")
    assert ben.save.game.salts == (None, ben.save.game.salt, cleo.save.game.salt)


def test_a_move_or_a_word_of_the_end_before_the_deal_is_ignored(network):
    host, ben = network.lobby(2)
    network.lose("Salt", [ben])
    host.do(StartGame())
    ben.say(host, Intent((Move(1, "leave"),), 0))
    ben.say(host, messages.HasLastMove(host.save.game.roster.commitment))
    network.until(lambda: ben.status.phase == "playing")
    assert ben.save.game.moves == ()


def test_a_watcher_is_sent_no_share(network):
    host, _ = network.game(2)
    watcher = network.guest("Cleo")
    network.until(lambda: watcher.status.phase == "playing")
    assert {notice.share for to, notice in sent("DealNotice", host) if to is watcher} == {None}


def test_no_word_of_holding_the_end_counts_unless_it_is_of_this_game_and_after_its_end(network):
    host, ben, cleo = network.game(3)
    ben.say(host, messages.HasLastMove(ben.save.game.roster.commitment))
    rewrite(network, "HasLastMove", lambda word: word.update(commitment="0" * 64))
    play(network, lambda: cleo.view.awaiting == "over")
    network.wait(1000)
    assert not sent("Reveal", host)
    assert {member.wins for member in host.status.lobby.members} == {0}


def test_a_guest_given_a_false_share_adds_no_randomness(network):
    host, ben = network.lobby(2)
    rewrite(network, "DealNotice", lambda notice: notice.update(share="0" * 64))
    host.do(StartGame())
    network.wait(SALT_WAIT * 2)
    assert (ben.status.phase, ben.save.game) == ("dealing", None)


def test_a_guest_who_leaves_and_returns_finds_the_deal_fair(network):
    host, ben, cleo = network.game(3)
    ben.do(Leave())
    network.wait(100)
    ben = ben.reload()
    play_out(network, [host, ben, cleo])
    assert ben.status.verdict.finding == "fair"


def test_a_guest_who_returns_takes_no_other_randomness_for_its_own(network):
    host, ben, _ = network.game(3)
    rewrite(network, "DealNotice", lambda notice: notice.update(salt="0" * 128))
    salt, ben = ben.save.game.salt, ben.reload()
    network.wait(1000)
    assert (ben.save.game.salt, ben.view.decision) == (salt, host.view.decision)


def test_a_host_that_stops_a_round_early_is_found_out(network):
    host, ben = network.game(2)
    host.table._table_host._game_host._host._push(STOP, 0)
    network.until(lambda: ben.status.phase == "over")
    assert ben.status.verdict[:2] == ("move", 1)


def test_a_round_that_stalls_is_stopped_and_found_fair(network):
    tabs = network.game(2, Rules.of("last-card", hand_size=10))
    while tabs[0].view.awaiting != "over":
        view = tabs[tabs[0].view.turn].view
        hoarding = [move for move in view.legal if move.verb in ("draw", "pass")] or view.legal
        tabs[view.seat].do(Play((hoarding[0],)))
        network.wait(100)
    network.wait(100)
    assert tabs[1].status.record.moves[-1] == STOP
    assert [tab.status.verdict.finding for tab in tabs] == ["fair", "fair"]
