"""An unfinished game, as it is stored."""

from collections.abc import Sequence
from typing import NamedTuple

from game.reading import as_choice, as_fields, as_int, as_list, as_string
from game.rules import MAX_SEATS, PRESETS

KINDS = ("local", "online")
LATEST_TIME = 10**14
"""In milliseconds since 1970. A browser can still show it as a date."""
_MAX_NAME = 100


class Save(NamedTuple):
    """What the list of saved games shows, and the `data` that its `kind` of game goes on from."""

    kind: str
    game: str
    names: Sequence[str]
    data: object
    saved: int = 0
    """Milliseconds since 1970."""


def as_save(value: object) -> Save:
    """Read a save, or raise `FormatError`. Its `data` is left to its kind of game."""
    fields = as_fields(value, "save", Save._fields, allow_others=True)
    names = as_list(fields.get("names"), "names", MAX_SEATS)
    return Save(
        as_choice(fields.get("kind"), "kind", KINDS),
        as_choice(fields.get("game"), "game", PRESETS),
        [as_string(name, "names", _MAX_NAME) for name in names],
        fields.get("data"),
        as_int(fields.get("saved"), "saved", 0, LATEST_TIME),
    )
