"""An unfinished game, as it is stored."""

from collections.abc import Sequence
from typing import NamedTuple

from game.formats.values import as_choice, as_fields, as_flag, as_int, as_list, as_string
from game.rules import MAX_SEATS, PRESETS
from game.view import View

KINDS = ("local", "online")
LATEST_TIME = 10**14
"""In milliseconds since 1970. A browser can still show it as a date."""
_MAX_NAME = 100
_MAX_NUMBER = 10**9


class SavedGame(NamedTuple):
    """What the list of saved games shows, and the `data` that its `kind` of game goes on from."""

    kind: str
    game: str
    names: Sequence[str]
    data: object
    saved: int = 0
    """Milliseconds since 1970."""
    order: int = 0
    """Higher for a game that was played later, whatever the clock said."""
    counts: bool = True
    """Whether its result will be the player's own: it was played here from an unseen deal."""
    round_number: int = 0
    totals: Sequence[int] = ()
    """In a long game, the points of each of the `names`."""
    round_clock: int | None = None
    """The milliseconds left in a local timed round, which its record does not tell."""

    def scored(self, view: View) -> "SavedGame":
        """The same with the round and the totals, if the game is a long one."""
        if not view.rules.target:
            return self
        return self._replace(round_number=view.round_number, totals=view.scores)


def as_save(value: object) -> SavedGame:
    """Read a save, or raise `FormatError`. Its `data` is left to its kind of game."""
    fields = as_fields(value, "save", SavedGame._fields, allow_others=True)
    names = as_list(fields.get("names"), "names", MAX_SEATS)
    totals = as_list(fields.get("totals", []), "totals", len(names))
    left = fields.get("round_clock")
    return SavedGame(
        as_choice(fields.get("kind"), "kind", KINDS),
        as_choice(fields.get("game"), "game", PRESETS),
        [as_string(name, "names", _MAX_NAME) for name in names],
        fields.get("data"),
        as_int(fields.get("saved"), "saved", 0, LATEST_TIME),
        as_int(fields.get("order", 0), "order", 0, LATEST_TIME),
        as_flag(fields.get("counts", True), "counts"),
        as_int(fields.get("round_number", 0), "round_number", 0, _MAX_NUMBER),
        [as_int(total, "totals", 0, _MAX_NUMBER) for total in totals],
        None if left is None else as_int(left, "round_clock", 0, _MAX_NUMBER),
    )
