"""What to tell a player whom something keeps from the table, and what they can do about it."""

from typing import Literal, NamedTuple

from game.online.status import TableStatus
from game.online.transport.reach import Reach
from web.i18n.words import listing, say
from web.online.screens.member_names import names

Remedy = Literal["update", "turn", "start_over", "new_table", "home", "not_now"]
_GIVE_UP: tuple[Remedy, ...] = ("new_table", "home")


class Notice(NamedTuple):
    """`busy` means that we keep trying."""

    title: str
    advice: str = ""
    busy: bool = False
    remedies: tuple[Remedy, ...] = ()


class Connectivity(NamedTuple):
    """What the transport knows."""

    reach: Reach
    has_relays: bool = True
    """False at a guest who was invited without a relay, and on a site that has none."""
    direct_failed: bool = False
    """The last connection without a relay did not open."""


def notice_for(status: TableStatus, network: Connectivity) -> Notice | None:
    """The one thing that most needs saying."""
    match status.trouble:
        case "no_host" | "no_majority" if not status.hosting:
            return _own_line(status, network) or _absent(status, network)
        case "no_majority" if _relays_failed(network):
            return _no_relay_for_host()
        case "no_host" | "no_majority":
            return _absent(status, network)
        case "full":
            return Notice(say("online.full.title"), say("online.full.advice"), busy=True)
        case "outdated":
            title = say("online.version.title")
            return Notice(title, say("online.version.ours"), remedies=("update",))
        case "host_outdated":
            return Notice(say("online.version.title"), say("online.version.hosts"), busy=True)
    return _for_host(status, network) if status.hosting else None


def news(before: TableStatus, status: TableStatus) -> str | None:
    """Who has just come, or become the host."""
    if not (before.lobby and status.lobby) or before.phase == "outside":
        return None
    if status.host != before.host and (host := status.lobby.member(status.host)):
        return say("online.you_host") if status.hosting else say("online.new_host", name=host.name)
    for member in status.lobby.everyone:
        if not (member.bot or member.key == status.me or before.lobby.member(member.key)):
            return say("online.arrived", name=member.name)
    return None


def why_in_lobby(status: TableStatus) -> str:
    """For a guest who has just been taken from a game to the lobby."""
    if status.restarted:
        return say("online.back.restarted", name=status.host_name)
    lobby = status.lobby
    if lobby and lobby.tallied == lobby.games:
        return say("online.back.changing", name=names(lobby).get(status.leader, ""))
    if status.leader != status.host:  # Either of the two may have done it.
        return say("online.back.was_stopped")
    return say("online.back.stopped", name=status.host_name)


def what_leaving_does(status: TableStatus, *, playing: bool) -> str:
    """For a device without which the table goes on."""
    lobby = status.lobby
    people = lobby.on_device(status.me) if lobby else []
    if status.hosting:
        key = "hand_over"
    elif playing:
        key = "hand"
    else:
        key = "seat" if lobby and any(each in lobby.members for each in people) else "no_seat"
    others = [say("online.leave.shared")] if len(people) > 1 else []
    return " ".join([*others, say(f"online.leave.{key}")])


def _relays_failed(network: Connectivity) -> bool:
    return network.has_relays and network.reach.relays_down


def _no_relay_for_host() -> Notice:
    advice = say("online.no_relay.in_game")
    return Notice(say("online.no_relay.title"), advice, busy=True, remedies=("not_now",))


def _for_host(status: TableStatus, network: Connectivity) -> Notice | None:
    """Why someone who wants to come in cannot."""
    if status.newer_peer:
        title = say("online.version.title")
        return Notice(title, say("online.version.guests"), remedies=("update", "not_now"))
    if network.direct_failed or network.reach.no_path:
        title = say("online.no_path.guest")
        return Notice(title, say("online.no_path.host_advice"), remedies=("turn", "not_now"))
    # In the lobby, the invitation says so.
    someone_is_out = status.lobby and status.lobby.in_game and status.lobby.awaited
    return _no_relay_for_host() if someone_is_out and _relays_failed(network) else None


def _own_line(status: TableStatus, network: Connectivity) -> Notice | None:
    """A cause that is known, and is not that the host has gone."""
    if network.reach.old_host:
        return Notice(say("online.version.title"), say("online.version.old_host"), busy=True)
    if _relays_failed(network):
        return Notice(say("online.no_relay.title"), say("online.no_relay.guest"), busy=True)
    if network.direct_failed:
        return Notice(say("online.no_path.direct"), say("online.no_path.direct_advice"))
    if status.host in network.reach.no_path:
        return Notice(say("online.no_path.title"), say("online.no_path.advice"), busy=True)
    return None


def _absent(status: TableStatus, network: Connectivity) -> Notice:
    """Whom the table waits for."""
    has_lasted = status.silence == "very_long"
    # Guests who came without a relay have no way to each other.
    if status.trouble == "no_majority" and (network.has_relays or status.hosting):
        return _no_majority(status, network.reach, has_lasted=has_lasted)
    if has_lasted:
        title, advice = say("online.gone.title"), say("online.gone.advice")
        return Notice(title, advice, busy=True, remedies=_GIVE_UP)
    title = say("online.waiting.host")
    if status.host_name:
        title = say("online.waiting.title", names=status.host_name)
    if not network.has_relays:
        return Notice(title, say("online.waiting.direct"), busy=True)
    if status.silence == "long":
        advice = "take_over" if _can_outvote_host(status) else "on_screen"
        return Notice(title, say(f"online.waiting.{advice}"), busy=True)
    return Notice(title if status.lobby else say("online.waiting.looking"), busy=True)


def _no_majority(status: TableStatus, reach: Reach, *, has_lasted: bool) -> Notice:
    title, advice = say("online.waiting.too_few"), say("online.waiting.majority")
    remedies: tuple[Remedy, ...] = ("start_over",) if status.can_start_over else ()
    members = status.lobby.members if status.lobby else ()
    if status.waiting_for:
        title = say("online.waiting.title", names=listing(status.waiting_for))
    if out_of_reach := [member.name for member in members if member.key in reach.no_path]:
        title = say("online.no_path.players", names=listing(out_of_reach))
        advice = say("online.no_path.players_advice")
    elif has_lasted:
        advice, remedies = say("online.gone.in_game"), remedies + _GIVE_UP
    return Notice(title, advice, True, (*remedies, "not_now") if status.hosting else remedies)


def _can_outvote_host(status: TableStatus) -> bool:
    """Whether a game is on whose guests are a majority of its people."""
    people = status.lobby.members if status.lobby and status.phase == "playing" else ()
    return sum(not member.bot and member.key in status.seats for member in people) > 2
