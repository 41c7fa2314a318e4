"""What each device may do about someone who holds the game up, and whose turn it announces."""

import pytest

from game.match import Match
from game.online.protocol.lobby import MAX_WATCHERS, Lobby, Member
from game.online.status import TableStatus
from game.players import Player
from game.rules import MAX_SEATS
from game.table.messages import Scene
from tests.positions import position
from web.online.screens.in_play.people import (
    can_be_joined,
    has_big_screen,
    hold_up,
    is_alone,
    own_turn,
    own_watchers,
)

TV, ANA, BEN, GUS = (letter * 64 for letter in "abcd")
SEATED = (Member(BEN, "Ben", arrival=2), Member(ANA, "Ana", arrival=1), Member(f"{ANA}-1", "Mia"))
WATCHERS = (Member(TV, "Table", watching=True), Member(GUS, "Gus"))
RECORD = position("last-card", "R1 R2 / G1 G2 / B1 B2", "R8")
LOBBY = Lobby(RECORD.rules, SEATED, games=1, in_game=True, watchers=WATCHERS)
BENS_TURN = Scene(Match(RECORD).view(), tuple(member.player for member in SEATED))
BOT_FOR_BEN = BENS_TURN._replace(players=(Player("Ben", "easy"), *BENS_TURN.players[1:]))
BEN_AWAY = LOBBY.with_device(BEN, away=True)


def status(me, lobby=LOBBY, **facts):
    own = tuple(seat for seat, member in enumerate(SEATED) if member.device == me)
    seats = tuple(member.key for member in SEATED)
    known = {"me": me, "host": TV, "lobby": lobby, "seats": seats, "own_seats": own}
    blank = TableStatus(*[None] * len(TableStatus._fields))
    return blank._replace(**known, has_vote=me != GUS, **facts)


@pytest.mark.parametrize(
    ("device", "overdue", "nudge_and_bot"),
    [
        (status(ANA), None, None),
        (status(ANA), "nudge", (True, False)),
        (status(ANA), "bot", (True, True)),
        (status(TV), "bot", (True, True)),
        (status(GUS), "bot", (True, False)),
        (status(BEN), "bot", None),
        (status(ANA, trouble="no_host"), "bot", None),
        (status(ANA, BEN_AWAY), None, (False, True)),
        (status(TV, BEN_AWAY), None, (False, True)),
        (status(GUS, BEN_AWAY), "bot", None),
    ],
)
def test_a_device_is_offered_only_what_the_host_would_grant(device, overdue, nudge_and_bot):
    wait = hold_up(device, BENS_TURN._replace(overdue=overdue))
    assert (wait and (wait.member.name, *wait[1:])) == (nudge_and_bot and ("Ben", *nudge_and_bot))


def test_with_a_clock_nobody_needs_a_bot():
    assert hold_up(status(TV, BEN_AWAY), BENS_TURN._replace(clock=9000)) is None


def test_nobody_waits_for_someone_on_a_break_whose_phone_has_gone_to_sleep():
    assert hold_up(status(TV, BEN_AWAY.with_device(BEN, on_break=True)), BOT_FOR_BEN) is None


def test_a_turn_is_announced_only_to_a_person_who_can_take_it():
    assert own_turn(status(BEN), BENS_TURN) == 0
    assert own_turn(status(ANA), BENS_TURN) is None
    assert own_turn(status(BEN), BENS_TURN._replace(pause="play")) is None
    assert own_turn(status(BEN), BOT_FOR_BEN) is None


def test_a_big_screen_is_a_device_that_is_here_and_wants_no_seat():
    assert has_big_screen(status(ANA))
    assert not has_big_screen(status(ANA, LOBBY.with_device(TV, away=True)))
    assert not has_big_screen(status(ANA, LOBBY.without(TV).with_device(BEN, watching=True)))


def test_the_invitation_is_shown_until_there_is_no_place_to_watch():
    full = LOBBY._replace(members=SEATED[:1] * MAX_SEATS, watchers=WATCHERS[1:] * MAX_WATCHERS)
    assert not can_be_joined(full, TV)
    assert can_be_joined(full._replace(members=full.members[1:]), TV)
    assert can_be_joined(full._replace(watchers=(WATCHERS[0], *full.watchers[1:])), TV)


def test_someone_who_has_left_the_game_and_come_back_is_a_watcher():
    left = BENS_TURN._replace(view=BENS_TURN.view._replace(left=(0,)))
    assert own_watchers(status(BEN), BENS_TURN) == []
    assert own_watchers(status(BEN), left) == [SEATED[0]]
    assert own_watchers(status(GUS), left) == [WATCHERS[1]]


def test_a_big_screen_with_one_player_is_not_alone_and_so_is_asked_before_it_leaves():
    empty = LOBBY._replace(members=(Member("bot-0", bot="easy"),), watchers=WATCHERS[:1])
    assert is_alone(status(TV, empty))
    assert not is_alone(status(TV, empty.with_member(SEATED[0])))
