"""Which device may ask the host for what."""

from typing import NamedTuple

from game.online import commands
from game.online.protocol.lobby import Lobby, Member


class Situation(NamedTuple):
    """What a permission depends on, besides who asks."""

    lobby: Lobby
    host: str
    players: list[str]
    """The devices of the game in play; none between games."""
    overdue: str | None
    """The person who has held that game up for so long that a bot may play."""


def is_allowed(device: str, command: commands.Request, at: Situation) -> bool:
    """Tell whether a device at the table may have this done just now."""
    leads = device in (at.host, at.lobby.leader(at.host))
    if not isinstance(command, commands.AboutOne):
        return _may_run_table(device, command, at, leads=leads)
    member = at.lobby.member(command.key)
    return member is not None and _may_change(device, command, member, at, leads=leads)


def _may_run_table(device: str, command: commands.Request, at: Situation, *, leads: bool) -> bool:
    match command:
        case commands.AddPerson() | commands.Nudge() | commands.PickUp():
            return True
        case commands.Pause(paused):
            may_resume = not paused and at.lobby.pause == "anyone" and device in at.players
            return bool(at.players) and (leads or may_resume)
        case commands.ToLobby():
            return leads
        case _:
            return leads and not at.players


def _may_change(
    device: str, command: commands.AboutOne, member: Member, at: Situation, *, leads: bool
) -> bool:
    is_own = member.device == device
    match command:
        case commands.Remove():
            is_other = member.key not in (device, at.host)
            return is_other and (leads or is_own)
        case commands.HandToBot():
            return (leads and member.away) or (member.key == at.overdue and device in at.players)
        case commands.SetHelps():
            return (leads or is_own) and not (member.bot or at.players)
        case commands.SetHeadStart() | commands.SwapSeats() | commands.MoveSeat():
            return leads and not at.players
        case commands.Rename():
            return is_own and member.is_added
        case _:
            return is_own
