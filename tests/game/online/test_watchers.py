"""Watchers, and a host that holds no seat."""

from game import Rules
from game.online.commands import (
    AddBot,
    AddPerson,
    Close,
    Leave,
    Remove,
    SetRules,
    SetWatching,
    ShuffleSeats,
    StartGame,
    SwapSeats,
)
from game.online.protocol.lobby import MAX_WATCHERS
from tests.game.online.fake_network import is_playing, sent
from tests.game.online.fake_players import play_out


def listed(tab):
    lobby = tab.status.lobby
    return [[each.name for each in people] for people in (lobby.members, lobby.watchers)]


def arrive(network, name, **wishes):
    tab = network.guest(name, **wishes)
    network.until(lambda: tab.status.phase != "outside" or tab.status.trouble == "full")
    return tab


def round_a_big_screen(network, phones, rules=None):
    tabs = network.lobby(1 + phones, rules)
    tabs[0].do(SetWatching(tabs[0].key, watching=True))
    network.wait(200)
    return tabs


def test_whoever_finds_no_seat_watches_and_gets_the_next_unless_they_chose_to_watch(network):
    ana, ben, *_ = network.lobby(4, Rules.of("color-clash"))
    for name in "123456":
        (ana if name < "4" else ben).do(AddPerson(name))
        network.wait(200)
    arrive(network, "Eli", watching=True)
    arrive(network, "Fay")
    assert listed(ana) == [["Ana", "Ben", "Cleo", "Dev", *"123456"], ["Eli", "Fay"]]
    ben.do(SetWatching(ben.key, watching=True))
    network.wait(200)
    assert listed(ana) == [["Ana", "Cleo", "Dev", *"123456", "Fay"], ["Eli", "Ben"]]


def test_a_fifth_person_makes_a_big_table_but_no_watcher_or_bot_does(network):
    ana, *_ = network.lobby(3, Rules.of("color-clash"))
    ana.do(AddBot("easy"))
    arrive(network, "Dev")
    eli = arrive(network, "Eli", watching=True)
    assert not ana.status.lobby.rules.big_table
    eli.do(SetWatching(eli.key, watching=False))
    network.wait(200)
    assert ana.status.lobby.rules == Rules.of("color-clash", big_table=True)
    assert listed(ana) == [["Ana", "Ben", "Cleo", "Dev", "Eli"], []]


def test_ten_may_watch_besides_a_big_screen_and_one_who_is_away_makes_room(network):
    screen, _ = round_a_big_screen(network, 1)
    tabs = [arrive(network, f"W{number}", watching=True) for number in range(MAX_WATCHERS + 1)]
    assert [tab.status.trouble for tab in tabs] == [None] * MAX_WATCHERS + ["full"]
    tabs[0].close(0)
    network.until(lambda: tabs[-1].status.phase == "lobby")
    assert listed(screen)[1] == ["Ana", *(tab.name for tab in tabs[1:])]


def test_a_watcher_sees_no_hand_has_no_vote_and_may_be_dealt_into_the_next_game(network):
    tabs = ana, _ = network.game(2)
    cleo = arrive(network, "Cleo", watching=True).reload()
    play_out(network, [*tabs, cleo])
    assert all(update.scene.view.seat is None for update in cleo.updates)
    assert {notice.share for to, notice in sent("DealNotice", ana) if to is cleo} == {None}
    assert (cleo.status.has_vote, cleo.status.verdict.finding) == (False, "fair")
    cleo.do(SetWatching(cleo.key, watching=False))
    network.wait(200)
    ana.do(StartGame())
    network.until(lambda: cleo.status.own_seats == (2,))


def test_a_player_who_will_sit_the_next_game_out_finishes_this_one(network):
    tabs = ana, ben = network.game(2)
    ben.do(SetWatching(ben.key, watching=True))
    play_out(network, tabs)
    assert (ana.view.left, listed(ana)) == ((), [["Ana"], ["Ben"]])


def test_round_a_big_screen_the_first_phone_chooses_the_game_and_deals(network):
    tabs = screen, ben, cleo = round_a_big_screen(network, 2)
    ben.do(SwapSeats(ben.key, cleo.key))
    for command in (StartGame(), AddBot("easy"), ShuffleSeats(), Remove(ben.key)):
        cleo.do(command)
    for command in (Remove(screen.key), Close(), SetRules(Rules.of("clapout"))):
        ben.do(command)
    network.wait(200)
    assert [tab.status.leads for tab in tabs] == [True, True, False]
    assert (listed(screen), screen.status.phase) == ([["Cleo", "Ben"], ["Ana"]], "lobby")
    ben.do(StartGame())
    play_out(network, tabs)
    assert screen.status.record.rules.preset == "clapout"
    assert {update.scene.view.seat for update in screen.updates} == {None}
    assert {tab.status.verdict.finding for tab in tabs} == {"fair"}


def test_the_next_phone_leads_while_the_first_is_away_and_none_while_the_host_plays(network):
    screen, ben, cleo = round_a_big_screen(network, 2)
    ben.close(0)
    network.until(lambda: cleo.status.leads)
    ben = ben.open_again()
    network.until(lambda: not cleo.status.leads)
    screen.do(SetWatching(screen.key, watching=False))
    network.wait(200)
    assert not ben.status.leads


def test_one_phone_round_a_big_screen_cannot_work_out_the_deal(network):
    tabs = screen, ben = round_a_big_screen(network, 1)
    ben.do(AddPerson("Mia"))
    ben.do(StartGame())
    network.until(lambda: ben.status.phase == "playing")
    game = ben.save.game
    assert game.roster.majority == 2
    assert not game.roster.is_secret(game.share)
    tabs = [screen.reload(), ben]
    play_out(network, tabs)
    assert {tab.status.verdict.finding for tab in tabs} == {"fair"}


def test_the_phones_go_on_when_the_big_screen_leaves(network):
    screen, *phones = round_a_big_screen(network, 2)
    screen.do(StartGame())
    network.wait(1000)
    screen.do(Leave())
    screen.close(0)
    network.until(lambda: phones[0].status.host != screen.key and all(map(is_playing, phones)))
    play_out(network, phones)
    assert {tab.status.verdict.finding for tab in phones} == {"fair"}
