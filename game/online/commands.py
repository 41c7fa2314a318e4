"""What the person at a browser can do. One that is not theirs to do just now is ignored."""

from typing import NamedTuple

from game.moves import Move
from game.online.protocol.lobby import IceServer, Reaction
from game.rules import Rules


class Join(NamedTuple):
    """Ask for a place under this name, or change one's name."""

    name: str


class Play(NamedTuple):
    """Make moves, as in `Guest.intend`. `ago` is the time since a heard clap's onset."""

    moves: tuple[Move, ...]
    saves_only: bool = False
    ago: float = 0


class React(NamedTuple):
    """Show everyone a reaction."""

    reaction: Reaction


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


class AddBot(NamedTuple):
    """Seat a bot in the next game."""

    bot: str


class SetHeadStart(NamedTuple):
    """Deal a member this many cards from the next game on; None for the usual number."""

    key: str
    cards: int | None


class SwapSeats(NamedTuple):
    """Let two members change places for the next game. Partners sit opposite each other."""

    key: str
    other: str


class Remove(NamedTuple):
    """Send a person or a bot away."""

    key: str


class HandToBot(NamedTuple):
    """Let a bot play for someone who is away, until they come back."""

    key: str


class StartGame(NamedTuple):
    """Start a game, or a rematch, for everyone who is here."""


class ToLobby(NamedTuple):
    """Take everyone back to the lobby, giving up any game in play."""


class Close(NamedTuple):
    """Close the table for everyone."""


SetUp = SetRules | AddBot | SetHeadStart | SwapSeats
"""Only between games."""
HostCommand = SetUp | SetIceServers | Remove | HandToBot | StartGame | ToLobby | Close
Command = Join | Play | React | Leave | StartOver | Yield | HostCommand
