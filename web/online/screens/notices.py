"""What to tell a player whom something keeps from the table, and what they can do about it."""

from typing import Literal, NamedTuple

from game.online.status import TableStatus
from game.online.transport.reach import LinkTrouble
from web.i18n.words import listing, say

Remedy = Literal["update", "turn"]


class Notice(NamedTuple):
    """`busy` means that we keep trying."""

    title: str
    advice: str = ""
    busy: bool = False
    remedy: Remedy | None = None


def for_table(
    status: TableStatus, link: LinkTrouble | None, *, direct: bool, long: bool
) -> Notice | None:
    """Why the table is out of reach or cannot go on. `long`: that has lasted for a while."""
    match status.trouble:
        case "no_host" | "no_majority" if link == "old_host":
            return Notice(say("online.version.title"), say("online.version.old_host"), busy=True)
        case "no_host":
            return _no_host(status, link, direct=direct, long=long)
        case "no_majority" if not status.hosting and (direct or link == "no_relay"):
            return _no_host(status, link, direct=direct, long=long)
        case "no_majority":
            title = say("online.waiting.title", names=listing(list(status.waiting_for)))
            if link == "no_path":
                return Notice(title, say("online.no_path.advice"), busy=True)
            return Notice(title, say("online.waiting.majority"), busy=True)
        case "full":
            return Notice(say("online.full.title"), say("online.full.advice"), busy=True)
        case "outdated":
            return Notice(say("online.version.title"), say("online.version.ours"), remedy="update")
        case "host_outdated":
            return Notice(say("online.version.title"), say("online.version.hosts"), busy=True)
    return None


def for_host(status: TableStatus, link: LinkTrouble | None) -> Notice | None:
    """Why someone who wants to come in cannot."""
    if status.newer_peer:
        return Notice(say("online.version.title"), say("online.version.guests"), remedy="update")
    if link == "no_path":
        return Notice(say("online.no_path.guest"), say("online.no_path.host_advice"), remedy="turn")
    return None


def news(before: TableStatus, status: TableStatus) -> str | None:
    """Who has just come, or become the host."""
    if not (before.lobby and status.lobby) or before.phase == "outside":
        return None
    if status.host != before.host and (host := status.lobby.member(status.host)):
        return say("online.you_host") if status.hosting else say("online.new_host", name=host.name)
    for member in status.lobby.members:
        if not (member.bot or member.key == status.me or before.lobby.member(member.key)):
            return say("online.arrived", name=member.name)
    return None


def _no_host(status: TableStatus, link: LinkTrouble | None, *, direct: bool, long: bool) -> Notice:
    host = status.lobby and status.lobby.member(status.host)
    title = say("online.waiting.title", names=host.name) if host else say("online.waiting.host")
    if direct:
        return Notice(title, say("online.waiting.direct"), busy=True)
    if link == "no_relay":
        return Notice(say("online.no_relay.title"), say("online.no_relay.guest"), busy=True)
    if link == "no_path":
        return Notice(say("online.no_path.title"), say("online.no_path.advice"), busy=True)
    if long:
        advice = "take_over" if _can_outvote_host(status) else "on_screen"
        return Notice(title, say(f"online.waiting.{advice}"), busy=True)
    return Notice(title if host else say("online.waiting.looking"), busy=True)


def _can_outvote_host(status: TableStatus) -> bool:
    """Whether a game is on whose guests are a majority of its people."""
    people = status.lobby.members if status.lobby and status.phase == "playing" else ()
    return sum(not member.bot and member.key in status.seats for member in people) > 2
