"""An unfinished game, as it is stored."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from game.errors import FormatError, IllegalMoveError
from game.formats.codec import at_most, between, one_of, read
from game.match import Match
from game.record import Record, as_record
from game.rules import MAX_SEATS, PRESETS
from game.view import View

SAVES = "save."
"""How the key of every save begins."""
LATEST_TIME = 10**14
"""In milliseconds since 1970. A browser can still show it as a date."""
Timestamp = Annotated[int, between(0, LATEST_TIME)]
Amount = Annotated[int, between(0, 10**9)]


class SavedGame(NamedTuple):
    """What the list of saved games shows, and the `data` that its `kind` of game goes on from."""

    kind: Literal["local", "online"]
    game: Annotated[str, one_of(PRESETS)]
    names: Annotated[Sequence[Annotated[str, at_most(100)]], at_most(MAX_SEATS)]
    data: object
    saved: Timestamp = 0
    """Milliseconds since 1970."""
    order: Timestamp = 0
    """Higher for a game that was played later, whatever the clock said."""
    counts: bool = True
    """Whether its result will be the player's own: it was played here from an unseen deal."""
    round_number: Amount = 0
    totals: Annotated[Sequence[Amount], at_most(MAX_SEATS)] = ()
    """In a long game, the points of each of the `names`."""
    round_clock: Amount | None = None
    """The milliseconds left in a local timed round, which its record does not tell."""

    @property
    def own_seed(self) -> str:
        """The seed of a local game that counts, which tells a daily deal or a stage; else ""."""
        seed = self.data.get("seed") if self.counts and isinstance(self.data, dict) else None
        return seed if isinstance(seed, str) else ""

    def own_record(self) -> Record | None:
        """The record of a local game that counts, unless it is damaged."""
        try:
            return Match(as_record(self.data)).record if self.counts else None
        except (FormatError, IllegalMoveError):
            return None

    def scored(self, view: View) -> "SavedGame":
        """The same with the round and the totals, if the game is a long one."""
        if not view.rules.target:
            return self
        return self._replace(round_number=view.round_number, totals=view.scores)


def as_save(value: object) -> SavedGame:
    """Read a save, or raise `FormatError`. Its `data` is left to its kind of game."""
    save: SavedGame = read(SavedGame, value, allow_others=True)
    return save
