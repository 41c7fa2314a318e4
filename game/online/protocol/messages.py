"""The messages, and their form on a connection: `[number, name, fields]` in JSON."""

from typing import Annotated, Literal, NamedTuple, get_args

from game.formats.codec import parse, read, write
from game.moves import Move
from game.online.protocol.device_views import PrivatePart
from game.online.protocol.game_copy import GameCopy, Progress
from game.online.protocol.lobby import Lobby, MemberKey, Name, Reaction
from game.online.protocol.mandates import Chain
from game.online.protocol.roster import Roster, Signatures
from game.online.protocol.validation import Count, Hex, Notation, Signature, reading, require
from game.online.protocol.voters import Retirement, Retirements, Shares
from game.players import Face
from game.table.messages import Intent, Scene
from game.wording import REFUSALS

PROTOCOL = 2
"""Rises with any change to a message or to the rules."""
MAX_TEXT = 200_000
MAX_MOVES_AT_ONCE = 4


# Between any two browsers.


class Hello(NamedTuple):
    """Who I say I am, and a challenge."""

    protocol: Count
    key: Hex
    nonce: Hex
    visit: Count
    serial: Count
    """Counts this tab's connections, so that both ends agree on which is the newest."""


class Proof(NamedTuple):
    """My signature on both hellos and on this very connection."""

    signature: Signature


class Mandates(NamedTuple):
    """Why the host is no longer the one in the link."""

    chain: Chain


# From the host.


class Heartbeat(NamedTuple):
    """I am the host. A guest whom the host is not `feeding` must ask to be let in."""

    term: Count
    commitment: Hex | None
    stamp: Count
    feeding: bool
    name: Name = ""
    """The host's, for someone who has no lobby yet."""


class Welcome(NamedTuple):
    """You are in: the whole state follows, then its changes."""

    term: Count
    commitment: Hex | None


class Full(NamedTuple):
    """Not even a watcher's place is free just now."""


class Dismissed(NamedTuple):
    """You are out."""

    reason: Literal["closed", "removed", "replaced"]


class DealNotice(NamedTuple):
    """A game's roster, and your share of its secret if you have a vote."""

    roster: Roster
    share: Hex | None
    nonce: Hex | None = None
    salt: Signature | None = None
    """The randomness that I already have from you."""


class GameUpdate(NamedTuple):
    """The moves and events that you lack, and the table as you may see it."""

    salts: Signatures | None
    """Sent only with the whole game."""
    known_moves: Count
    moves: tuple[Notation, ...]
    known_events: Count
    seal: Hex
    scene: Scene
    parts: tuple[PrivatePart, ...] = ()
    """For a shared device, whose scene is the public one: what each of its seats sees besides."""


class Refused(NamedTuple):
    """Your move was against the rules."""

    move: Move
    reason: Annotated[str, REFUSALS.__contains__]


class Reveal(NamedTuple):
    """The secret of the game that has just ended."""

    secret: Hex


class Reacted(NamedTuple):
    """Someone's reaction."""

    key: MemberKey
    reaction: Reaction


# From a guest to the host.


class JoinRequest(NamedTuple):
    """Let me in under this name, and send me everything."""

    name: Name
    face: Face = ""
    watching: bool = False
    """These two count only for someone who is new to the lobby."""


class TableCopy(NamedTuple):
    """What I hold of the table, in case you have lost some of it."""

    lobby: Lobby
    game: GameCopy | None


class HeartbeatReply(NamedTuple):
    """The answer to a heartbeat."""

    stamp: Count


class Salt(NamedTuple):
    """My randomness for the deal."""

    signature: Signature


class HasLastMove(NamedTuple):
    """I hold this game to its last move."""

    commitment: Hex


class Reacting(NamedTuple):
    """My reaction, or that of a person added to my device."""

    reaction: Reaction
    key: MemberKey | None = None


class CommandRequest(NamedTuple):
    """Carry out this command of mine, if it is mine to give."""

    command: str
    fields: object


class Leaving(NamedTuple):
    """I give up my place."""


# Choosing a host.


class HostLost(NamedTuple):
    """I hear no host. I am `ready` once I have waited long enough to choose another."""

    term: Count
    ready: bool
    commitment: Hex | None = None
    promised: Count = 0
    progress: Progress = Progress(0, 0)
    step: Count = 0
    """How many retirements I know of."""


class VoteRequest(NamedTuple):
    """Vote for me."""

    commitment: Hex
    term: Count
    progress: Progress
    step: Count = 0


class Vote(NamedTuple):
    """You have my vote in this term."""

    signature: Signature


class Share(NamedTuple):
    """You have a majority, so here is my share."""

    share: Hex


# No longer counting someone who has gone.


class RetireRequest(NamedTuple):
    """Sign this, as the next retirement after `step` others."""

    step: Count
    retirement: Retirement


class RetireVote(NamedTuple):
    """I agree."""

    signature: Signature


class Retired(NamedTuple):
    """These count no longer. From the host, it brings your shares for the smaller majorities."""

    commitment: Hex
    retirements: Retirements
    shares: Shares = ()


class Reconnected(NamedTuple):
    """Never sent: the connection to this key is new, or something on it was lost."""


FromHost = Welcome | Full | Lobby | DealNotice | GameUpdate | Refused | Reveal | Reacted
ForGameHost = Salt | Intent | HasLastMove
FromGuest = JoinRequest | HeartbeatReply | Reacting | CommandRequest | Leaving | ForGameHost
ForElection = Mandates | HostLost | VoteRequest | Vote | Share
ForRetiring = RetireRequest | RetireVote | Retired
ForFailover = TableCopy | ForElection | ForRetiring
Message = Hello | Proof | Heartbeat | Dismissed | FromHost | FromGuest | ForFailover
_Signed = Proof | TableCopy | Mandates | DealNotice | Salt | VoteRequest | Vote | ForRetiring
Costly = _Signed | JoinRequest | CommandRequest
"""Those that make their receiver check a signature, or send much."""

_KINDS = {kind.__name__: kind for kind in get_args(Message)}
_HANDSHAKE = (Hello, Proof)
"""Written by position, as in the first release, so that any two can tell which is the older."""


def encode(number: int, message: Message) -> str:
    """Write the `number`-th message on a connection."""
    fields = tuple(message) if isinstance(message, _HANDSHAKE) else message
    return write([number, type(message).__name__, fields])


@reading()
def decode(text: str, limit: int = MAX_TEXT) -> tuple[int, Message]:
    """Read a message and its number, or raise `ProtocolError`."""
    data = parse(text, limit)
    require(type(data) is list and len(data) == 3, "not a message")
    number, name, fields = data
    require(type(number) is int, "not a number")
    require(type(name) is str and name in _KINDS, "no such message")
    if (kind := _KINDS[name]) in _HANDSHAKE:
        require(type(fields) is list and len(fields) == len(kind._fields), "not a handshake")
        fields = dict(zip(kind._fields, fields, strict=True))
    message = read(kind, fields)
    require(kind is not Intent or len(message.moves) <= MAX_MOVES_AT_ONCE, "too many moves")
    return number, message
