"""Joining, and all that happens between games."""

import pytest

from game import Move, Rules
from game.names import MAX_NAME
from game.online.commands import (
    AddBot,
    AddPerson,
    Close,
    HandToBot,
    Join,
    Leave,
    Play,
    React,
    Remove,
    SetIceServers,
    SetRules,
    StartGame,
    ToLobby,
)
from game.online.host.table_host import REACTION_GAP
from game.online.protocol import messages
from game.online.protocol.lobby import IceServer
from tests.game.online.fake_players import play_out


def names(tab):
    return [member.bot or member.name for member in tab.status.lobby.members]


def test_a_guest_is_connected_while_it_types_and_let_in_one_round_trip_after(network):
    host, guest = network.host(), network.guest("Ben", typed="")
    assert guest.status.trouble == "no_host"
    network.wait(2000)
    assert (guest.status.phase, guest.status.trouble, names(host)) == ("outside", None, ["Ana"])
    guest.do(Join("Ben"))
    assert network.until(lambda: guest.status.phase == "lobby") == pytest.approx(40, abs=1)
    assert names(guest) == ["Ana", "Ben"]


def test_guests_see_each_change_that_the_host_makes(network):
    host, guest = network.lobby(2)
    rules, turn = Rules.of("clapout", jump_in=True), IceServer(("turn:example.org",), "a", "b")
    host.do(SetRules(rules))
    host.do(AddBot("nana"))
    host.do(SetIceServers((IceServer(("javascript:1",)), turn)))
    network.wait(100)
    assert (guest.status.lobby.rules, names(guest)) == (rules, ["Ana", "Ben", "nana"])
    assert guest.reload().status.lobby.ice_servers == (turn,)


def test_a_guest_cannot_do_what_is_the_hosts_to_do(network):
    host, guest = network.lobby(2)
    before = host.status
    for command in (AddBot("nana"), Remove(host.key), StartGame(), Close()):
        guest.do(command)
    network.wait(2000)
    assert host.status == before


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("ana", "ana 2"),
        ("Ana\u3164", "Ana 2"),
        ("Ａｎａ", "Ａｎａ 2"),
        ("A\u200dna", "A\u200dna 2"),
        (" \u202eAna\n", "Ana 2"),
        ("অনন্যা", "অনন্যা"),
        ("<b>x</b>", "<b>x</b>"),
        ("x" * 500, "x" * MAX_NAME),
    ],
)
def test_names_are_text_of_a_stated_length_and_two_alike_are_told_apart(network, typed, shown):
    host, guest = network.host(), network.guest("Ben", typed)
    network.wait(1000)
    assert names(guest) == ["Ana", shown]
    guest.reload()
    network.wait(1000)
    assert names(host) == ["Ana", shown]


@pytest.mark.parametrize("name", ["", "\u3164", "x" * (MAX_NAME + 1)])
def test_nobody_is_let_in_under_a_name_that_could_not_be_typed(network, name):
    host, guest = network.host(), network.guest("Ben", typed="")
    network.wait(1000)
    guest.say(host, messages.JoinRequest(name))
    network.wait(100)
    assert names(host) == ["Ana"]


def ten_seated(network):
    """Four devices, of which the first two have three people added."""
    tabs = network.lobby(4, Rules.of("color-clash", hand_size=5))
    for number in range(6):
        tabs[number % 2].do(AddPerson(f"Kid {number}"))
    network.wait(200)
    return tabs


def test_a_seat_is_kept_for_a_player_who_is_away_until_the_game_is_over(network):
    host, *guests, dev = ten_seated(network)
    host.do(StartGame())
    network.until(lambda: dev.status.phase == "playing")
    dev.close(noticed_after=0)
    late = network.guest("Eli")
    network.wait(1000)
    assert {"Dev", "Eli"} & {*names(late)} == {"Dev"}
    host.do(HandToBot(dev.key))
    play_out(network, [host, *guests])
    network.wait(1100)
    assert {"Dev", "Eli"} & {*names(late)} == {"Eli"}


def test_a_guest_who_finds_no_seat_watches_until_there_is_one(network):
    *_, dev = ten_seated(network)
    late = network.guest("Eli")
    network.wait(1000)
    assert [watcher.name for watcher in late.status.lobby.watchers] == ["Eli"]
    dev.do(Leave())
    network.wait(1100)
    assert (names(late)[-1], late.status.lobby.watchers) == ("Eli", ())


def test_a_game_with_too_few_seats_cannot_be_chosen(network):
    host, *_ = network.lobby(5)
    host.do(SetRules(Rules.of("color-clash")))
    assert host.status.lobby.rules.preset == "last-card"


def test_bots_fill_only_free_seats_and_make_room_for_people(network):
    [host] = network.lobby(1, Rules.of("color-clash"))
    for bot in ("nana", "sly", "chaos", "rocket", "nobody"):
        host.do(AddBot(bot))
    network.guest("Ben")
    network.wait(1000)
    assert names(host) == ["Ana", "nana", "sly", "Ben"]


def test_nobody_deals_to_one(network):
    host, guest = network.lobby(2)
    guest.close(noticed_after=0)
    network.wait(100)
    host.do(StartGame())
    assert host.status.phase == "lobby"


def test_a_removed_guest_is_told_even_if_it_was_away(network):
    host, ben, cleo = network.lobby(3)
    cleo.close()
    host.do(Remove(ben.key))
    host.do(Remove(cleo.key))
    cleo = cleo.open_again()
    network.wait(1000)
    assert (ben.status.ending, cleo.status.ending, names(host)) == ("removed", "removed", ["Ana"])


def test_a_removed_key_is_kept_out_though_its_browser_has_forgotten(network):
    host, ben = network.lobby(2)
    host.do(Remove(ben.key))
    ben.close()
    host.reload()
    ben = network.guest("Ben")
    network.wait(1000)
    assert (ben.status.ending, ben.status.lobby) == ("removed", None)


def test_a_host_can_remove_a_bot_but_not_itself(network):
    host, ben = network.lobby(2)
    for bot in ("nana", "sly"):
        host.do(AddBot(bot))
    for key in (host.status.lobby.members[2].key, host.key, "0" * 64):
        host.do(Remove(key))
    network.wait(100)
    assert names(ben) == ["Ana", "Ben", "sly"]


def test_a_guest_who_left_may_come_back(network):
    host, guest = network.lobby(2)
    guest.do(Leave())
    network.wait(100)
    assert (guest.status.ending, names(host)) == ("left", ["Ana"])
    guest.reload()
    network.wait(1000)
    assert names(host) == ["Ana", "Ben"]


def test_a_table_is_closed_only_when_its_host_says_so(network):
    host, guest = network.lobby(2)
    host.sleep()
    network.wait(120_000)
    assert (guest.status.ending, guest.status.trouble) == (None, "no_host")
    host.wake()
    host.do(Close())
    late = network.guest("Cleo")
    network.wait(1000)
    assert [tab.status.ending for tab in (host, guest, late)] == ["closed"] * 3
    assert guest.reload().status.ending == "closed"


def test_a_latecomer_watches_and_is_seated_in_the_rematch_which_keeps_a_tally(network):
    host, ben = network.game(2)
    cleo = network.guest("Cleo")
    network.until(lambda: cleo.status.phase == "playing")
    assert (cleo.view.seat, cleo.view.hand, cleo.view.legal) == (None, (), ())
    play_out(network, [host, ben, cleo])
    assert cleo.status.verdict.finding == "fair"
    winner, first_seed = host.view.winner, host.status.record.seed
    host = host.reload()
    network.wait(1000)
    host.do(StartGame())
    network.wait(200)
    assert (cleo.view.seat, len(cleo.view.hand)) == (2, 7)
    assert [member.wins for member in cleo.status.lobby.members] == [1 - winner, winner, 0]
    play_out(network, [host, ben, cleo])
    assert cleo.status.record.seed != first_seed


def test_a_game_that_is_over_stays_over_for_a_host_who_reloads_alone(network):
    host, *guests = tabs = network.game(3, Rules.of("last-card", hand_size=5))
    play_out(network, tabs)
    for guest in guests:
        guest.close()
    host = host.reload()
    host.do(AddBot("nana"))
    assert (host.status.phase, names(host)[-1]) == ("over", "nana")


def test_rules_bots_and_a_new_deal_wait_until_the_game_is_over(network):
    host, _ = network.game(2)
    before = host.status
    for command in (SetRules(Rules.of("clapout")), AddBot("nana"), StartGame()):
        host.do(command)
    assert host.status == before


def test_a_game_given_up_reveals_nothing(network):
    host, guest = network.game(2)
    host.do(ToLobby())
    network.wait(100)
    assert (guest.status.phase, guest.scene, guest.status.record) == ("lobby", None, None)


def test_a_guest_removed_in_play_leaves_the_game(network):
    host, ben, cleo = network.game(3)
    host.do(Remove(cleo.key))
    network.wait(100)
    assert (ben.view.left, cleo.scene) == ((2,), None)


def test_reactions_reach_everyone_but_not_in_a_flood(network):
    host, ben, cleo = network.lobby(3)
    for reaction in ("wow", "oops"):
        ben.do(React(reaction))
    network.wait(REACTION_GAP + 100)
    ben.do(React("nice"))
    network.wait(100)
    assert host.reactions == cleo.reactions == [(ben.key, "wow"), (ben.key, "nice")]


def test_someone_who_has_not_been_let_in_neither_makes_nor_hears_reactions(network):
    host, outsider = network.host(), network.guest("Ben", typed="")
    network.wait(1000)
    outsider.do(React("hurry"))
    host.do(React("wow"))
    network.wait(100)
    assert (host.reactions, outsider.reactions) == ([(host.key, "wow")], [])


@pytest.mark.parametrize("newer", ["Ana", "Ben"])
def test_the_side_with_the_older_protocol_is_told_to_update(network, monkeypatch, newer):
    host, guest = network.game(2)
    hand, ours = guest.view.hand, messages.PROTOCOL
    guest = guest.reload()
    for tab in (host, guest):

        def tell(*call, tab=tab, tell=tab.tell):
            monkeypatch.setattr(messages, "PROTOCOL", ours + (tab.name == newer))
            tell(*call)

        tab.tell = tell
    network.wait(2000)
    expected = ("outdated", False) if newer == "Ana" else ("host_outdated", True)
    assert (guest.status.trouble, host.status.newer_peer) == expected
    del host.tell, guest.tell
    monkeypatch.setattr(messages, "PROTOCOL", ours + 1)
    host, guest = host.reload(), guest.reload()
    network.wait(1000)
    assert (guest.status.trouble, guest.view.hand) == (None, hand)


def tally(tab):
    return [(member.bot or member.name, member.wins) for member in tab.status.lobby.tally]


def test_a_winner_who_leaves_and_returns_keeps_their_wins(network):
    host, ben, cleo = network.game(3)
    cleo.do(Leave())
    host.do(Play((Move(0, "leave"),)))
    network.until(lambda: ben.status.phase == "over" and tally(ben))
    ben.do(Leave())
    network.wait(100)
    assert (names(host), tally(host)) == (["Ana"], [("Ben", 1)])
    ben = ben.reload()
    network.wait(1000)
    assert (names(ben), tally(ben)) == (["Ana", "Ben"], [("Ben", 1)])


def test_a_bot_that_made_room_for_a_latecomer_still_has_its_win_counted(network):
    host, *guests = network.lobby(3, Rules.of("color-clash"))
    host.do(AddBot("nana"))
    host.do(StartGame())
    late = network.guest("Dev")
    network.until(lambda: late.status.phase == "playing")
    for tab in (host, *guests):
        tab.do(Play((Move(0, "leave"),)))
    network.wait(1000)
    assert (names(late), tally(late)) == (["Ana", "Ben", "Cleo", "Dev"], [("nana", 1)])
    host.do(SetRules(Rules.of("clapout")))
    for bot in ("sly", "nana"):
        host.do(AddBot(bot))
    assert (names(host)[4:], tally(host)) == (["sly", "nana"], [("nana", 1)])
