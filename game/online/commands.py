"""What the person at a browser can do. One that is not theirs to do just now is ignored."""

from typing import Annotated, NamedTuple, get_args

from game.formats.codec import one_of, read, to_data
from game.moves import Move
from game.online.protocol.lobby import IceServer, Reaction
from game.online.protocol.messages import CommandRequest
from game.online.protocol.validation import Count, reading, require
from game.players import BOT_NAMES, Face, HeadStart, SeatHelps
from game.rules import Rules


class Join(NamedTuple):
    """Ask for a place under this name, or change one's name. The face is a wish."""

    name: str
    face: str = ""
    watching: bool = False


class Play(NamedTuple):
    """Make moves, as in `Guest.intend`. `ago` is the time since a heard clap's onset."""

    moves: tuple[Move, ...]
    saves_only: bool = False
    ago: float = 0


class React(NamedTuple):
    """Show everyone a reaction: that of the person with this key, or the device's first."""

    reaction: Reaction
    key: str | None = None


class Leave(NamedTuple):
    """Give up one's place. A host's leaving closes the table, unless others can take over."""


class StartOver(NamedTuple):
    """Give up a game that too few are left to go on with, and take those present to a lobby."""


class Yield(NamedTuple):
    """Stop, because another tab of this browser has opened the table."""


class SetRules(NamedTuple):
    """Choose the next game, if it has seats for the people here. Bots make room."""

    rules: Rules


class SetIceServers(NamedTuple):
    """Pass these on to the guests."""

    servers: tuple[IceServer, ...]


class SetTableCode(NamedTuple):
    """Tell the guests the code that the host answers to, so that a big screen can show it."""

    code: str


class AddBot(NamedTuple):
    """Seat a bot in the next game."""

    bot: Annotated[str, one_of(BOT_NAMES)]


class SetHeadStart(NamedTuple):
    """Deal a member this many cards from the next game on; None for the usual number."""

    key: str
    cards: HeadStart | None


class SwapSeats(NamedTuple):
    """Let two members change places for the next game. Partners sit opposite each other."""

    key: str
    other: str


class MoveSeat(NamedTuple):
    """Put a member at this place in the next game's order, counted from 0."""

    key: str
    place: Count


class ShuffleSeats(NamedTuple):
    """Put the next game's seats in a random order."""


class AddPerson(NamedTuple):
    """Add someone to this device. The face is a wish."""

    name: str
    face: Face = ""


class Rename(NamedTuple):
    """Change the name of someone added to this device."""

    key: str
    name: str


class SetFace(NamedTuple):
    """Give one of this device's people a face, if it is free."""

    key: str
    face: Face


class SetHelps(NamedTuple):
    """Give a person this help from the next game on."""

    key: str
    helps: SeatHelps


class SetWatching(NamedTuple):
    """Leave one of this device's people out of the next games, or ask for a seat in them."""

    key: str
    watching: bool


class StepAway(NamedTuple):
    """Let a bot play for one of this device's people."""

    key: str


class ComeBack(NamedTuple):
    """Take the hand back from the bot."""

    key: str


class PickUp(NamedTuple):
    """The shared phone has reached the person in this seat, so their clock may run."""

    seat: int


class Nudge(NamedTuple):
    """Remind whoever is overdue that it is their turn."""


class Pause(NamedTuple):
    """Stop the game for everyone, or go on."""

    paused: bool


class Remove(NamedTuple):
    """Send a person or a bot away. With its first person goes a whole device."""

    key: str


class HandToBot(NamedTuple):
    """Let a bot play for someone who is away or overdue, until they come back."""

    key: str


class StartGame(NamedTuple):
    """Start a game, or a rematch, for everyone who is here."""


class ToLobby(NamedTuple):
    """Take everyone back to the lobby, giving up any game in play."""


class Close(NamedTuple):
    """Close the table for everyone."""


AboutSeat = SetHeadStart | SwapSeats | MoveSeat | Remove | HandToBot
AboutOne = AboutSeat | Rename | SetFace | SetHelps | SetWatching | StepAway | ComeBack
"""Each names a member or a watcher."""
AboutGame = StartGame | ToLobby | Pause | Nudge | PickUp
Request = AboutOne | AboutGame | SetRules | AddBot | AddPerson | ShuffleSeats
"""Any device may send these to the host, where `host/permissions.py` judges them."""
HostCommand = SetIceServers | SetTableCode | Close
Command = Join | Play | React | Leave | StartOver | Yield | Request | HostCommand

_REQUESTS = {kind.__name__: kind for kind in get_args(Request)}


def as_message(request: Request) -> CommandRequest:
    """Write a command for the host."""
    return CommandRequest(type(request).__name__, to_data(request))


@reading()
def from_message(message: CommandRequest) -> Request:
    """Read a device's command, or raise `ProtocolError`."""
    require(message.command in _REQUESTS, "no such command")
    request: Request = read(_REQUESTS[message.command], message.fields)
    return request
