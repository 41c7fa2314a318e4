"""Each thing that keeps a player from the table has its own advice."""

import pytest

from game.online.protocol.lobby import Lobby, Member
from game.online.status import TableStatus
from game.rules import Rules
from web.online.screens.notices import for_table

GUEST = TableStatus(*[None] * len(TableStatus._fields))._replace(
    me="b", host="a", waiting_for=("Ana",)
)


@pytest.mark.parametrize(
    ("trouble", "link", "direct", "advice"),
    [
        ("no_host", None, False, "on screen"),
        ("no_host", "no_path", False, "TURN server"),
        ("no_host", "no_relay", False, "connection and clock"),
        ("no_host", "no_relay", True, "new invitation"),
        ("no_majority", None, False, "more than half"),
        ("no_majority", "no_path", False, "TURN server"),
        ("no_majority", "no_relay", False, "connection and clock"),
        ("no_majority", "no_relay", True, "new invitation"),
        ("full", None, False, "make room"),
    ],
)
def test_a_guest_is_told_what_to_try(trouble, link, direct, advice):
    notice = for_table(GUEST._replace(trouble=trouble), link, direct=direct, long=True)
    assert advice in notice.advice


@pytest.mark.parametrize(
    ("phase", "seats", "advice"),
    [
        ("playing", ("a", "b", "c"), "takes over"),
        ("playing", ("a", "b", "bot-0"), "on screen"),
        ("lobby", (), "on screen"),
    ],
)
def test_guests_are_asked_to_stay_when_one_of_them_can_take_over(phase, seats, advice):
    members = (*(Member(key, key) for key in "abc"), Member("bot-0", bot="nana"))
    lobby = Lobby(Rules.of("last-card"), members)
    status = GUEST._replace(trouble="no_host", phase=phase, lobby=lobby, seats=seats)
    assert advice in for_table(status, None, direct=False, long=True).advice


def test_a_dead_relay_is_no_news_while_the_table_goes_on():
    assert for_table(GUEST, "no_relay", direct=False, long=True) is None
