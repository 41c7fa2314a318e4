"""Several people on one device: their hands, their moves, the clock, and one vote."""

import pytest

from game import Move, Rules
from game.online.commands import (
    AddPerson,
    Leave,
    PickUp,
    Play,
    React,
    Remove,
    Rename,
    SetRules,
    StartGame,
)
from game.online.host.turn_wait import PASSING_LIMIT
from game.online.protocol import messages
from game.table.messages import Intent
from tests.game.online.fake_network import is_playing, sent
from tests.game.online.fake_players import play, play_out


def names(tab):
    return [member.name for member in tab.status.lobby.members]


def shared_lobby(network, *added, **rules):
    """Open a lobby with a device for each number, and so many people added to it."""
    tabs = network.lobby(len(added), Rules.of("last-card", big_table=True, **rules))
    for tab, count in zip(tabs, added, strict=True):
        for number in range(count):
            tab.do(AddPerson(f"{tab.name}'s {number}"))
        network.wait(200)
    return tabs


def shared_game(network, *added, **rules):
    tabs = shared_lobby(network, *added, **rules)
    tabs[0].do(StartGame())
    network.until(lambda: all(tab.status.phase == "playing" for tab in tabs))
    return tabs


def until_turn_of(network, tab, seats):
    play(network, lambda: tab.view.turn in seats and tab.view.awaiting == "turn")
    return tab.view.turn


def test_a_device_adds_renames_and_removes_only_its_own_people(network):
    ana, ben, cleo = shared_lobby(network, 0, 1, 0)
    added = f"{ben.key}-1"
    for command in (Rename(added, "Mine"), Remove(added), Remove(ben.key)):
        cleo.do(command)
    ben.do(AddPerson(" ana "))
    ben.do(AddPerson(" "))
    network.wait(200)
    assert names(cleo) == ["Ana", "Ben", "Cleo", "Ben's 0", "ana 2"]
    ben.do(Rename(added, "Mia"))
    ben.do(Remove(f"{ben.key}-2"))
    network.wait(200)
    assert names(cleo) == ["Ana", "Ben", "Cleo", "Mia"]
    ana.do(Remove(ben.key))
    network.wait(200)
    assert (names(cleo), ben.status.ending) == (["Ana", "Cleo"], "removed")


def test_someone_added_during_a_game_is_not_taken_for_the_person_removed(network):
    ana, ben = shared_game(network, 0, 1)
    for command in (Remove(f"{ben.key}-1"), AddPerson("Kit")):
        ben.do(command)
        network.wait(200)
    assert names(ana) == ["Ana", "Ben", "Kit"]
    assert ana.status.lobby.members[-1].key not in ana.status.seats


def test_a_device_holds_six_and_a_table_seats_ten(network):
    ana, _ = shared_lobby(network, 6, 6)
    lobby = ana.status.lobby
    assert (len(lobby.on_device(ana.key)), len(lobby.members), len(lobby.watchers)) == (6, 10, 2)
    assert not lobby.may_add(ana.key)


def test_a_device_that_is_away_keeps_all_its_people_when_a_seat_is_needed(network):
    ana, ben = shared_lobby(network, 0, 2)
    ana.do(SetRules(Rules.of("color-clash")))
    ben.close(0)
    network.wait(500)
    network.guest("Cleo")
    network.until(lambda: "Cleo" in names(ana))
    assert [watcher.name for watcher in ana.status.lobby.watchers] == ["Ben's 1"]


def test_a_shared_device_sees_each_of_its_hands_and_none_between_two_people(network):
    tabs = ana, ben = shared_game(network, 0, 2)
    assert (ana.status.own_seats, ben.status.own_seats) == ((0,), (1, 2, 3))
    assert (ben.view.seat, ben.view.hand) == (None, ())
    assert [len(ben.scene_of(seat).view.hand) for seat in (1, 2, 3)] == list(ben.view.sizes[1:])
    assert ben.scene_of(0).view.hand == ()
    play_out(network, tabs)
    for to, update in sent("GameUpdate", ana):
        assert (to, [part.seat for part in update.parts]) == (ben, [1, 2, 3])
    assert {tab.status.verdict.finding for tab in tabs} == {"fair"}
    [winner] = ben.status.lobby.tally
    assert (winner.key, winner.wins) == (ben.status.seats[ben.view.winner], 1)


def test_a_false_hand_for_one_of_a_devices_people_is_found_out(network):
    tabs = _, ben = shared_game(network, 0, 1)

    def tamper(_sender, _receiver, text):
        number, message = messages.decode(text)
        if not isinstance(message, messages.GameUpdate):
            return text
        first, second = message.parts
        network.tamper = lambda _sender, _receiver, text: text
        parts = first, second._replace(hand=second.hand[1:])
        return messages.encode(number, message._replace(parts=parts))

    network.tamper = tamper
    play_out(network, tabs)
    assert ben.status.verdict.finding == "hand"


def test_a_device_cannot_move_for_another_and_a_refusal_reaches_who_moved(network):
    ana, ben = shared_game(network, 0, 1)
    until_turn_of(network, ana, [0])
    network.wait(200)
    decision = ana.view.decision
    ben.say(ana, Intent((Move(0, "draw"),), decision))
    ben.do(Play((Move(2, "draw"),)))
    network.wait(500)
    assert ana.view.decision == decision
    assert [update.scene.view.seat for update in ben.updates if update.refusal] == [2]


def test_a_reaction_is_by_the_person_who_made_it(network):
    ana, ben = shared_lobby(network, 0, 1)
    for key in (f"{ben.key}-1", ana.key):
        ben.do(React("wow", key))
        network.wait(1500)
    assert ana.reactions == [(f"{ben.key}-1", "wow")]


def test_seats_that_share_cannot_jump_in(network):
    ana, ben = shared_game(network, 0, 5, jump_in=True)

    def twins():
        views = (ben.scene_of(seat).view for seat in ben.status.own_seats)
        waiting = (view for view in views if view.awaiting == "turn" and view.turn != view.seat)
        return [view for view in waiting if view.top.suit and view.top in view.hand]

    play(network, twins, pause=600)
    view = twins()[0]
    ben.do(Play((Move(view.seat, "play", view.top),)))
    network.wait(600)
    assert (view.legal, ana.view.decision) == ((), view.decision)
    assert ben.updates[-1].refusal.reason == "not_your_turn"


@pytest.mark.parametrize("picked_up_after", [5000, None])
def test_the_clock_waits_for_a_phone_being_passed_but_not_for_ever(network, picked_up_after):
    ana, ben = shared_game(network, 1, 1, turn_seconds=10)
    seat = ana.view.turn
    phone, other = (ben, ana) if seat in ben.status.own_seats else (ana, ben)
    other.do(PickUp(seat))
    network.wait(4000)
    assert (ben.scene.pause, ben.scene.clock) == ("clock", 10_000)
    if picked_up_after:
        network.wait(picked_up_after - 4000)
        phone.do(PickUp(seat))
        network.wait(2000)
    else:
        network.wait(PASSING_LIMIT - 2000)
    assert (ben.scene.pause, ben.scene.clock) == (None, pytest.approx(8000, abs=100))


def test_a_majority_counts_devices_and_the_new_host_goes_on_with_every_seat(network):
    tabs = ana, ben, cleo = shared_game(network, 4, 1, 0)
    assert ana.save.game.roster.majority == 2
    ana.close()
    network.until(lambda: ben.status.hosting and is_playing(cleo))
    assert cleo.scene.away == (0, 3, 4, 5, 6)
    tabs = [ana.open_again(), ben.reload(), cleo]
    play_out(network, tabs)
    assert {tab.status.verdict.finding for tab in tabs} == {"fair"}


def test_one_device_cannot_take_over_however_many_seats_it_holds(network):
    ana, ben = shared_game(network, 0, 4)
    ana.close()
    network.wait(40_000)
    assert (ben.status.hosting, ben.status.trouble) == (False, "no_majority")


def test_a_device_that_leaves_takes_all_its_seats_out_of_the_game(network):
    ana, ben, _ = shared_game(network, 0, 2, 0)
    ben.do(Leave())
    network.wait(500)
    assert ana.view.left == (1, 3, 4)
