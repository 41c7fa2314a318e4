"""One browser's copy of the game on the table."""

from typing import NamedTuple

from game.errors import IllegalMoveError
from game.match import Match
from game.moves import STOP, Move
from game.online.protocol.roster import Roster, Signatures
from game.online.protocol.secret_sharing import share_of
from game.online.protocol.signing import digest
from game.online.protocol.validation import Count, Hex, Notation, Signature
from game.online.protocol.voters import Retirements, Shares, Voters
from game.record import Record

_SEED_DIGITS = 32


class SeenView(NamedTuple):
    """What this browser was shown after so many moves: its cards, and a digest of the rest."""

    moves: Count
    hand: str
    table: str

    def to_data(self) -> dict[str, object]:
        """Write it quickly: every save holds one for each move so far."""
        return {"moves": self.moves, "hand": self.hand, "table": self.table}


class Progress(NamedTuple):
    """How much of a game someone holds. The greater includes all that is confirmed."""

    term: Count
    """The term of the host that it came from."""
    entries: Count
    """The moves, and one for the deal."""


class GameCopy(NamedTuple):
    """What every player holds of a game, and what this one alone does."""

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
    seen_views: tuple[SeenView, ...] = ()
    revealed: Hex | None = None
    nonce: Hex | None = None
    """What the secret was derived from."""
    seal: Hex | None = None
    """The host's proof, to any host of this game, that it made these moves."""
    clock: float | None = None
    """The time left for the decision after them."""
    round_clock: float | None = None
    """The time left in a timed round. Guests keep it too, for whoever hosts next."""
    retirements: Retirements = ()
    retiring: Hex | None = None
    """The one person whose retirement we have signed at this step."""
    later_shares: Shares = ()
    """For the smaller majorities that retirements have made."""

    @property
    def voters(self) -> Voters:
        """Who counts towards a majority now."""
        return Voters(self.roster, self.retirements)

    @property
    def entries(self) -> tuple[object, ...]:
        """The deal and the moves."""
        return () if self.salts is None else (self.salts, *self.moves)

    @property
    def public(self) -> "GameCopy":
        """The part that is the same in every player's copy."""
        game = GameCopy(self.roster, nonce=self.nonce)
        game = game.with_entries(self.term, self.salts, self.moves, self.seal)
        return game._replace(round_clock=self.round_clock)

    def entries_shared_with(self, other: "GameCopy") -> int:
        """Count the entries before two copies part."""
        ours, theirs = self.entries, other.entries
        pairs = enumerate(zip(ours, theirs, strict=False))
        return next((count for count, (a, b) in pairs if a != b), min(len(ours), len(theirs)))

    def with_entries(
        self, term: int, salts: Signatures | None, moves: tuple[str, ...], seal: str | None
    ) -> "GameCopy":
        """Return the copy with this deal and these moves. What was seen of others is forgotten."""
        game = self._replace(term=term, salts=salts, moves=moves, seal=seal)
        if (salts, moves) == (self.salts, self.moves):
            return game
        seen_views = self.seen_views
        if (salts, moves[: len(self.moves)]) != (self.salts, self.moves):
            shared = self.entries_shared_with(game)
            seen_views = tuple(seen for seen in seen_views if seen.moves < shared)
        return game._replace(seen_views=seen_views, revealed=None, clock=None)

    def with_secret(self, secret: str, key: str) -> "GameCopy":
        """Return the copy as the host with this key holds it."""
        place = self.roster.place_of(key)
        share = None if place is None else share_of(secret, place, self.roster.majority)
        return self._replace(secret=secret, share=share)

    def seal_with(self, secret: str) -> str:
        """Return the seal of this deal and these moves."""
        return digest("entries", secret, self.entries)

    @property
    def progress(self) -> Progress:
        """How much of it is held here."""
        return Progress(self.term, 0 if self.salts is None else 1 + len(self.moves))

    def record(self, secret: str) -> Record:
        """Return the record that this copy makes with a secret."""
        players = tuple(member.player for member in self.roster.seats)
        seed = digest("seed", secret, self.salts)[:_SEED_DIGITS]
        return Record(self.roster.rules, players, seed, None, tuple(map(Move.parse, self.moves)))

    def legal_record(self, secret: str) -> Record:
        """Return the record up to any move that its deal forbids: a host may have cheated."""
        record = self.record(secret)
        match = Match(record._replace(moves=()))
        for move in record.moves:
            if not push_if_legal(match, move):
                break
        return match.record


def push_if_legal(match: Match, move: Move) -> bool:
    """Make a move that an honest host could make, and tell whether it was one."""
    # The engine takes a stop at any time, so a host could stop a round while it was ahead.
    if move == STOP and not (match.is_stalled or match.rules.round_minutes):
        return False
    try:
        match.push(move)
    except IllegalMoveError:
        return False
    return True
