"""All that one browser keeps of a table. Saved, it brings a guest or a host back from a reload."""

from typing import Literal, NamedTuple

from game.moves import Move
from game.record import Record
from game.table.online.invitation import Invitation
from game.table.online.keys import digest
from game.table.online.lobby import Lobby, Name
from game.table.online.roster import Chain, Roster, Signatures, check_seats, host_of, term_of
from game.table.online.shapes import Count, Hex, Notation, Signature, parse, read, require, write

FORMAT = 1
_MAX_SAVE = 5_000_000
_SEED_DIGITS = 32


class Sighting(NamedTuple):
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


class Game(NamedTuple):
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
    sightings: tuple[Sighting, ...] = ()
    revealed: Hex | None = None

    @property
    def progress(self) -> Progress:
        """How much of it is held here."""
        return Progress(self.term, 0 if self.salts is None else 1 + len(self.moves))

    def record(self, secret: str) -> Record:
        """Return the record that this copy makes with a secret."""
        players = tuple(member.player for member in self.roster.seats)
        seed = digest("seed", secret, self.salts)[:_SEED_DIGITS]
        return Record(self.roster.rules, players, seed, None, tuple(map(Move.parse, self.moves)))


class Save(NamedTuple):
    """What is stored."""

    invitation: Invitation
    name: Name = ""
    visit: Count = 0
    """Counts the times that the table was opened here, so the latest tab can be told."""
    ending: Literal["closed", "removed"] | None = None
    chain: Chain = ()
    lobby: Lobby | None = None
    game: Game | None = None

    @staticmethod
    def loads(text: str) -> "Save":
        """Read a save, or raise `ProtocolError`."""
        data = parse(text, _MAX_SAVE)
        require(type(data) is list and len(data) == 2 and data[0] == FORMAT, "another format")
        save: Save = read(Save, data[1])
        _check_parts_agree(save)
        return save

    def dumps(self) -> str:
        """Write the save."""
        return write([FORMAT, self])


def _check_parts_agree(save: Save) -> None:
    """Ask of a save what was asked of the messages that made it. Storage can be damaged too."""
    lobby, game = save.lobby, save.game
    require(lobby is None or lobby.is_sound, "an impossible lobby")
    if game:
        check_seats(game.roster)
        require(lobby and lobby.in_game and lobby.games == game.roster.game, "another game")
        if game.salts is not None or game.revealed:
            require(len(game.salts or ()) == len(game.roster.seats), "not a whole game")


class Books:
    """The save as it stands, shared by the parts of one table."""

    def __init__(self, save: Save) -> None:
        self.save = save

    @property
    def host(self) -> str:
        """The key of the host whom this browser believes."""
        return host_of(self.save.chain, self.save.invitation)

    @property
    def term(self) -> int:
        """That host's term."""
        return term_of(self.save.chain)

    def keep(self, game: Game | None) -> None:
        """Replace the copy of the game."""
        self.save = self.save._replace(game=game)
