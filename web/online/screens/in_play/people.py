"""Who a device's people are in the game on the table, and what the device may do about others."""

from typing import NamedTuple

from game.online.protocol.lobby import MAX_WATCHERS, Lobby, Member
from game.online.status import TableStatus
from game.rules import MAX_SEATS
from game.table.messages import Scene


class HoldUp(NamedTuple):
    """Someone at another device whom the game waits for."""

    member: Member
    may_nudge: bool
    may_hand_to_bot: bool


def seated(status: TableStatus, seat: int) -> Member | None:
    """Whoever has this seat, unless they have left the table."""
    return status.lobby.member(status.seats[seat]) if status.lobby else None


def own_players(status: TableStatus, scene: Scene) -> list[Member]:
    """This device's people who are still in the game."""
    seats = (seat for seat in status.own_seats if seat not in scene.view.left)
    return [member for seat in seats if (member := seated(status, seat))]


def own_watchers(status: TableStatus, scene: Scene | None) -> list[Member]:
    """This device's people who were not dealt in, or have left the game and come back."""
    left = scene.view.left if scene else ()
    playing = [key for seat, key in enumerate(status.seats) if seat not in left]
    people = status.lobby.on_device(status.me) if status.lobby else []
    return [person for person in people if person.key not in playing]


def own_turn(status: TableStatus, scene: Scene) -> int | None:
    """The seat on this device whose person has to move now."""
    turn = scene.view.turn
    if turn is None or turn not in status.own_seats or scene.players[turn].bot:
        return None
    return None if scene.pause == "play" else turn


def hold_up(status: TableStatus, scene: Scene) -> HoldUp | None:
    """Who is away or overdue, if this device can do something about it."""
    # Nothing can be asked of a host who is out of reach.
    if status.trouble and not status.hosting:
        return None
    turn = scene.view.turn
    for seat in range(len(status.seats) if status.leads else 0):
        awaited = seat == turn and scene.clock is None and not scene.players[seat].bot
        stuck = awaited or status.trouble == "no_majority"
        if stuck and (member := seated(status, seat)) and member.away and not member.stand_in:
            return HoldUp(member, may_nudge=False, may_hand_to_bot=True)
    if turn is None or turn in status.own_seats or not scene.overdue:
        return None
    member, may_hand_to_bot = seated(status, turn), scene.overdue == "bot" and status.has_vote
    if member is None or (member.away and not may_hand_to_bot):
        return None
    return HoldUp(member, not member.away, may_hand_to_bot)


def is_table(status: TableStatus) -> bool:
    """Whether this device hosts the game with nobody sitting at it."""
    return status.hosting and not status.own_seats


def is_alone(status: TableStatus) -> bool:
    """Whether the table has no second person or screen, with a seat or without."""
    return sum(not each.bot for each in (status.lobby.everyone if status.lobby else ())) < 2


def can_be_joined(lobby: Lobby, host: str) -> bool:
    """Whether someone new would be let in, to play or to watch."""
    watchers = sum(each.key != host for each in lobby.watchers)
    return sum(not each.bot for each in lobby.members) < MAX_SEATS or watchers < MAX_WATCHERS


def has_big_screen(status: TableStatus) -> bool:
    """Whether some device is here only to show the table."""
    if (lobby := status.lobby) is None:
        return False
    people = (lobby.on_device(device) for device in lobby.devices_here)
    return any(
        all(each.watching and each.key not in status.seats for each in group) for group in people
    )
