"""All that one browser keeps of a table. Saved, it brings a guest or a host back from a reload."""

from typing import Literal, NamedTuple

from game.moves import Move
from game.online.protocol.invitation import Invitation
from game.online.protocol.lobby import Lobby, Name
from game.online.protocol.roster import Chain, Roster, Signatures, check_seats, host_of, term_of
from game.online.protocol.secret_sharing import share_of
from game.online.protocol.signing import digest
from game.online.protocol.validation import (
    Count,
    Hex,
    Notation,
    Signature,
    parse,
    read,
    require,
    write,
)
from game.record import Record

FORMAT = 1
_MAX_SAVE = 5_000_000
_SEED_DIGITS = 32


class SeenView(NamedTuple):
    """What this browser was shown after so many moves: its cards, and a digest of the rest."""

    moves: Count
    hand: str
    table: str


class Progress(NamedTuple):
    """How much of a game someone holds. The greater includes all that is confirmed."""

    term: Count
    """The term of the host that it came from."""
    steps: Count
    """The moves, and one for the deal."""


class GameCopy(NamedTuple):
    """One browser's copy of the game on the table."""

    roster: Roster
    share: Hex | None = None
    salt: Signature | None = None
    secret: Hex | None = None
    """Known only to whoever has hosted this game."""
    promised: Count = 0
    """The highest term voted in. No host of a lower term is followed in this game again."""
    term: Count = 0
    salts: Signatures | None = None
    """The guests' randomness; None until the cards are dealt."""
    moves: tuple[Notation, ...] = ()
    sightings: tuple[SeenView, ...] = ()
    revealed: Hex | None = None
    nonce: Hex | None = None
    """What the dealer's secret was derived from."""
    seal: Hex | None = None
    """The host's proof, to any host of this game, that it made these moves."""
    clock: float | None = None
    """The time left for the decision after them."""

    @property
    def steps(self) -> tuple[object, ...]:
        """The deal and the moves."""
        return () if self.salts is None else (self.salts, *self.moves)

    @property
    def public(self) -> "GameCopy":
        """The part that is the same in every player's copy."""
        return GameCopy(self.roster, nonce=self.nonce).with_steps(
            self.term, self.salts, self.moves, self.seal
        )

    def steps_shared_with(self, other: "GameCopy") -> int:
        """Count the steps before two copies part."""
        ours, theirs = self.steps, other.steps
        pairs = enumerate(zip(ours, theirs, strict=False))
        return next((count for count, (a, b) in pairs if a != b), min(len(ours), len(theirs)))

    def with_steps(
        self, term: int, salts: Signatures | None, moves: tuple[str, ...], seal: str | None
    ) -> "GameCopy":
        """Return the copy with this deal and these moves. What was seen of others is forgotten."""
        game = self._replace(term=term, salts=salts, moves=moves, seal=seal)
        if (salts, moves) == (self.salts, self.moves):
            return game
        sightings = self.sightings
        if (salts, moves[: len(self.moves)]) != (self.salts, self.moves):
            shared = self.steps_shared_with(game)
            sightings = tuple(seen for seen in sightings if seen.moves < shared)
        return game._replace(sightings=sightings, revealed=None, clock=None)

    def with_secret(self, secret: str, key: str) -> "GameCopy":
        """Return the copy as the host with this key holds it."""
        seat = self.roster.seat_of(key)
        share = None if seat is None else share_of(secret, seat, self.roster.majority)
        return self._replace(secret=secret, share=share)

    def seal_with(self, secret: str) -> str:
        """Return the seal of this deal and these moves."""
        return digest("steps", secret, self.steps)

    @property
    def progress(self) -> Progress:
        """How much of it is held here."""
        return Progress(self.term, 0 if self.salts is None else 1 + len(self.moves))

    def record(self, secret: str) -> Record:
        """Return the record that this copy makes with a secret."""
        players = tuple(member.player for member in self.roster.seats)
        seed = digest("seed", secret, self.salts)[:_SEED_DIGITS]
        return Record(self.roster.rules, players, seed, None, tuple(map(Move.parse, self.moves)))


class TableSave(NamedTuple):
    """What is stored."""

    invitation: Invitation
    name: Name = ""
    visit: Count = 0
    """Rises each time that the table is opened here, so the latest tab can be told."""
    ending: Literal["closed", "removed"] | None = None
    chain: Chain = ()
    lobby: Lobby | None = None
    game: GameCopy | None = None

    @staticmethod
    def loads(text: str) -> "TableSave":
        """Read a save, or raise `ProtocolError`."""
        data = parse(text, _MAX_SAVE)
        require(type(data) is list and len(data) == 2 and data[0] == FORMAT, "another format")
        save: TableSave = read(TableSave, data[1])
        check_parts_agree(save)
        return save

    def dumps(self) -> str:
        """Write the save."""
        return write([FORMAT, self])


def check_parts_agree(save: TableSave) -> None:
    """Ask of a save what was asked of the messages that made it. Storage can be damaged too."""
    lobby, game = save.lobby, save.game
    require(lobby is None or lobby.is_sound, "an impossible lobby")
    if game:
        check_seats(game.roster)
        require(lobby and lobby.in_game and lobby.games == game.roster.game, "another game")
        if game.salts is not None or game.revealed:
            require(len(game.salts or ()) == len(game.roster.seats), "not a whole game")


class TableState:
    """The save as it stands, shared by the parts of one table."""

    def __init__(self, save: TableSave) -> None:
        self.save = save

    @property
    def host(self) -> str:
        """The key of the host whom this browser believes."""
        return host_of(self.save.chain, self.save.invitation)

    @property
    def term(self) -> int:
        """That host's term."""
        return term_of(self.save.chain)

    def keep(self, game: GameCopy | None) -> None:
        """Replace the copy of the game."""
        self.save = self.save._replace(game=game)
