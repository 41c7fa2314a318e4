"""Someone comes back with an older save than the table's: nothing shown is lost."""

import pytest

from game import Rules
from game.online.commands import HandToBot, Play, StartGame, ToLobby
from game.online.host.table_host import GATHERING
from game.online.protocol import messages
from tests.game.online.fake_network import is_playing
from tests.game.online.fake_players import play, play_decisions, play_out

SHORT = Rules.of("last-card", hand_size=5)
AGES = ("the lobby", "the game before", "before the deal", "the deal", "mid-game")


def second_game(network, people):
    """Play into a second game. Return the tabs, and the saves of all at each of `AGES`."""
    tabs, saves = network.lobby(people), {}

    def note(age):
        saves[age] = [tab.storage["save"] for tab in tabs]

    note("the lobby")
    tabs[0].do(StartGame())
    network.wait(500)
    note("the game before")
    play_out(network, tabs)
    tabs[0].do(StartGame())
    note("before the deal")
    network.wait(500)
    note("the deal")
    for age in ("mid-game", "now"):
        play_decisions(network, tabs[0], 4)
        network.wait(100)
        note(age)
    return tabs, saves


def assert_it_goes_on(network, tabs, moves):
    play_out(network, tabs)
    assert {tab.status.verdict.finding for tab in tabs} == {"fair"}
    assert {tab.save.game.moves[: len(moves)] for tab in tabs} == {moves}


@pytest.mark.parametrize("people", [2, 3])
@pytest.mark.parametrize("seat", [0, 1], ids=["host", "guest"])
@pytest.mark.parametrize("age", AGES)
def test_the_game_goes_on_from_its_last_move(network, age, seat, people):
    tabs, saves = second_game(network, people)
    views, moves = [tab.view for tab in tabs], tabs[0].save.game.moves
    for tab in tabs:
        tab.updates.clear()
    others = tabs[:seat] + tabs[seat + 1 :]
    tabs[seat] = tabs[seat].reload(saves[age][seat])
    network.wait(3000)
    assert [tab.view for tab in tabs] == views
    assert {each.scene.view.decision for tab in others for each in tab.updates} <= {
        views[0].decision
    }
    assert_it_goes_on(network, tabs, moves)
    network.wait(100)
    assert sum(member.wins for member in tabs[0].status.lobby.members) == 2


@pytest.mark.parametrize("age", AGES)
def test_a_new_host_gets_the_game_back_with_a_save_from_before_it_was_chosen(network, age):
    (ana, ben, *others), saves = second_game(network, 5)
    ana.close()
    network.until(lambda: ben.status.hosting and is_playing(ben))
    ben.do(HandToBot(ana.key))
    play_decisions(network, ben, 3)
    network.wait(100)
    moves, ben = ben.save.game.moves, ben.reload(saves[age][1])
    assert network.until(lambda: ben.status.hosting and is_playing(ben)) < GATHERING + 6000
    ben.do(HandToBot(ana.key))
    assert_it_goes_on(network, [ben, *others], moves)


def test_a_host_who_was_chosen_again_and_forgot_it_is_reminded(network):
    ana, ben, cleo = network.game(3, SHORT)
    save = ana.storage["save"]
    network.lose("Vote", [cleo])
    ana.sleep()
    network.until(lambda: cleo.save.game.promised)
    network.lose("VoteRequest", [ben, cleo])
    ana.wake()
    network.until(lambda: all(tab.save.chain for tab in (ana, ben, cleo)))
    assert ana.status.hosting
    play_decisions(network, ana, 3)
    network.wait(100)
    moves, ana = ana.save.game.moves, ana.reload(save)
    assert network.until(lambda: all(map(is_playing, (ana, ben, cleo)))) < GATHERING + 6000
    assert ana.status.hosting
    assert_it_goes_on(network, [ana, ben, cleo], moves)


def test_a_new_host_whose_save_has_the_lobby_but_not_its_game_gets_that_back(network):
    ana, ben, *others = network.game(5, SHORT)
    save = ben.save._replace(game=None).dumps()
    ana.close()
    network.until(lambda: ben.status.hosting and all(map(is_playing, others)))
    moves, ben = ben.save.game.moves, ben.reload(save)
    network.until(lambda: ben.status.hosting and is_playing(ben))
    ben.do(HandToBot(ana.key))
    assert_it_goes_on(network, [ben, *others], moves)


@pytest.mark.parametrize("age", AGES)
def test_a_host_who_was_replaced_comes_back_as_a_guest(network, age):
    (ana, ben, cleo), saves = second_game(network, 3)
    ana.close()
    network.until(lambda: ben.status.hosting and is_playing(cleo))
    ana.storage["save"] = saves[age][0]
    assert_it_goes_on(network, [ana := ana.open_again(), ben, cleo], ben.save.game.moves)
    assert ana.status.host == ben.key


def test_a_game_that_was_put_away_does_not_come_back_and_its_win_is_kept(network):
    host, ben = network.game(2, SHORT)
    save = host.storage["save"]
    play_out(network, [host, ben])
    host.do(ToLobby())
    network.wait(100)
    tally, host = ben.status.lobby.tally, host.reload(save)
    network.wait(3000)
    assert {(tab.status.phase, *tab.status.lobby.tally) for tab in (host, ben)} == {
        ("lobby", *tally)
    }
    assert len(tally) == 1


def test_the_host_takes_no_move_until_it_has_heard_the_longest_copy(network):
    (host, ben, cleo), saves = second_game(network, 3)
    moves = ben.save.game.moves
    network.move([ben], side=1)
    host, cleo = host.reload(saves["the deal"][0]), cleo.reload(saves["mid-game"][2])
    end = network.now + GATHERING - 2000
    play(network, lambda: network.now > end, tabs=[host, cleo])
    network.move([ben], side=0)
    assert_it_goes_on(network, [host, ben, cleo], moves)


def play_on_differently(network, tabs):
    """Wait out the gathering, and draw where the people would have played."""
    network.wait(GATHERING + 1000)
    for _ in range(6):
        for tab in tabs:
            tab.do(Play(tuple(move for move in tab.view.legal if not move.card)[:1]))
            network.wait(100)


def test_at_a_table_of_two_the_guests_moves_outlast_those_that_the_host_made_alone(network):
    host, ben = network.game(2, Rules.of("last-card", turn_seconds=10, on_timeout="pass"))
    save = host.storage["save"]
    play_decisions(network, ben, 4)
    network.wait(100)
    moves = ben.save.game.moves
    network.move([ben], side=1)
    host = host.reload(save)
    network.wait(65_000)
    assert len(host.save.game.moves) > len(moves)
    network.move([ben], side=0)
    network.wait(2000)
    assert_it_goes_on(network, [host, ben], moves)


def test_a_guest_who_is_back_after_a_majority_played_on_follows_and_accuses_nobody(network):
    (host, ben, cleo), saves = second_game(network, 3)
    network.move([ben], side=1)
    host, cleo = host.reload(saves["the deal"][0]), cleo.reload(saves["the deal"][2])
    network.wait(GATHERING + 1000)
    host.do(HandToBot(ben.key))
    play_on_differently(network, [host, cleo])
    moves = cleo.save.game.moves
    assert ben.save.game.entries_shared_with(cleo.save.game) <= len(moves)
    network.move([ben], side=0)
    assert_it_goes_on(network, [host, ben, cleo], moves)


@pytest.mark.parametrize("forgery", ["a move", "a lobby", "a game"])
def test_a_copy_that_the_host_did_not_make_is_not_taken_up(network, forgery):
    host, ben = network.game(2)
    lobby, game, before = ben.save.lobby, ben.save.game.public, host.status
    copy = {
        "a move": (lobby, game._replace(moves=("0 leave",))),
        "a lobby": (lobby._replace(in_game=False), None),
        "a game": (lobby._replace(games=2), game._replace(roster=game.roster._replace(number=2))),
    }[forgery]
    ben.say(host, messages.TableCopy(*copy))
    network.wait(2000)
    assert (host.status, host.save.game.moves) == (before, ())


def test_a_guest_keeps_its_moves_from_a_host_that_will_not_take_them_up(network):
    (host, ben), saves = second_game(network, 2)
    moves = ben.save.game.moves
    network.lose("TableCopy", [ben])
    host.reload(saves["mid-game"][0])
    network.wait(3000)
    assert ben.save.game.moves == moves


def test_a_tab_whose_save_is_from_an_earlier_visit_is_not_taken_for_an_earlier_tab(network):
    _, ben = network.game(2)
    save = ben.storage["save"]
    for _ in range(2):
        ben = ben.reload()
        network.wait(1000)
    ben = ben.reload(save)
    network.wait(1000)
    assert (ben.status.ending, is_playing(ben)) == (None, True)
