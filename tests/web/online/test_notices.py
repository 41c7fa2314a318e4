"""Each thing that keeps a player from the table has its own advice."""

import pytest

from game.online.protocol.lobby import Lobby, Member
from game.online.status import TableStatus
from game.online.transport.reach import Reach
from game.rules import Rules
from web.online.screens.notices import Connectivity, notice_for, what_leaving_does, why_in_lobby

MEMBERS = (Member("a", "Ana"), Member("b", "Ben"), Member("c", "Cleo"), Member("bot-0", bot="nana"))
LOBBY = Lobby(Rules.of("last-card"), MEMBERS, games=1, in_game=True)
GUEST = TableStatus(*[None] * len(TableStatus._fields))._replace(
    me="b", host="a", host_name="Ana", lobby=LOBBY, waiting_for=("Ana",), silence="long"
)
HOST = GUEST._replace(me="a", silence="brief")
FINE = Connectivity(Reach())
NO_RELAY = Connectivity(Reach(relays_down=True))
DIRECT = NO_RELAY._replace(has_relays=False)


def no_path(key):
    return Connectivity(Reach(no_path=frozenset(key)))


@pytest.mark.parametrize(
    ("trouble", "network", "words"),
    [
        ("no_host", FINE, "on screen"),
        ("no_host", no_path("a"), "Cannot reach the host"),
        ("no_host", no_path("c"), "Waiting for Ana"),
        ("no_host", NO_RELAY, "connection and clock"),
        ("no_host", DIRECT, "If this lasts, ask them for a new invitation"),
        ("no_host", DIRECT._replace(direct_failed=True), "opened your reply"),
        ("no_host", Connectivity(Reach(old_host=True)), "must update"),
        ("no_majority", FINE, "more than half"),
        ("no_majority", no_path("a"), "TURN server"),
        ("no_majority", no_path("c"), "Cannot reach Cleo"),
        ("no_majority", NO_RELAY, "connection and clock"),
        ("no_majority", DIRECT, "new invitation"),
        ("full", FINE, "make room"),
    ],
)
def test_a_guest_is_told_the_cause_and_what_to_try(trouble, network, words):
    notice = notice_for(GUEST._replace(trouble=trouble), network)
    assert words in f"{notice.title} {notice.advice}"


@pytest.mark.parametrize(
    ("phase", "seats", "advice"),
    [
        ("playing", ("a", "b", "c"), "takes over"),
        ("playing", ("a", "b", "bot-0"), "on screen"),
        ("lobby", (), "on screen"),
    ],
)
def test_guests_are_asked_to_stay_when_one_of_them_can_take_over(phase, seats, advice):
    status = GUEST._replace(trouble="no_host", phase=phase, seats=seats)
    assert advice in notice_for(status, FINE).advice


@pytest.mark.parametrize("trouble", ["no_host", "no_majority"])
@pytest.mark.parametrize("network", [FINE, DIRECT])
def test_after_a_minute_the_table_may_have_closed(trouble, network):
    notice = notice_for(GUEST._replace(trouble=trouble, silence="very_long"), network)
    assert "may have closed" in notice.title + notice.advice
    assert (notice.busy, notice.remedies) == (True, ("new_table", "home"))


def test_a_device_that_is_offline_does_not_blame_the_table():
    notice = notice_for(GUEST._replace(trouble="no_host", silence="very_long"), NO_RELAY)
    assert notice.title == "No relay can be reached"


def test_a_new_game_is_offered_only_to_those_who_can_reach_each_other():
    status = GUEST._replace(trouble="no_majority", can_start_over=True)
    offers = [notice_for(status, each).remedies for each in (FINE, DIRECT, NO_RELAY)]
    assert offers == [("start_over",), (), ()]


@pytest.mark.parametrize("status", [GUEST, HOST])
def test_a_dead_relay_is_no_news_while_everyone_is_in_touch(status):
    assert notice_for(status, NO_RELAY) is None


@pytest.mark.parametrize("trouble", [None, "no_majority"])
def test_a_host_is_told_when_dead_relays_keep_a_player_away(trouble):
    lobby = LOBBY.with_member(MEMBERS[1]._replace(away=True))
    notice = notice_for(HOST._replace(lobby=lobby, trouble=trouble), NO_RELAY)
    assert notice.title == "No relay can be reached"


@pytest.mark.parametrize(
    ("tallied", "restarted", "words"),
    [(0, False, "Ana stopped"), (1, False, "Ana is choosing"), (0, True, "Too few")],
)
def test_a_guest_is_told_why_it_is_back_in_the_lobby(tallied, restarted, words):
    status = GUEST._replace(lobby=LOBBY._replace(tallied=tallied), restarted=restarted)
    assert why_in_lobby(status).startswith(words)


@pytest.mark.parametrize(
    ("tallied", "words"), [(0, "The game was stopped"), (1, "Ben is choosing")]
)
def test_a_big_screen_is_not_said_to_do_what_the_leading_phone_does(tallied, words):
    lobby = LOBBY.with_watcher(MEMBERS[0])._replace(tallied=tallied)
    assert why_in_lobby(GUEST._replace(me="c", lobby=lobby)).startswith(words)


def test_whoever_leaves_is_told_what_goes_with_them():
    me = "b" * 64
    ben, mia = Member(me, "Ben"), Member(f"{me}-1", "Mia")

    def told(lobby):
        return what_leaving_does(GUEST._replace(me=me, lobby=lobby), playing=False)

    assert told(LOBBY.with_member(ben)).startswith("You give up your seat.")
    assert told(LOBBY.with_watcher(ben)) == "The same link brings you back."
    assert told(LOBBY.with_member(ben).with_member(mia)).startswith("Everyone on this device")
