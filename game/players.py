"""Who sits in a seat."""

from typing import Annotated, NamedTuple

from game.formats.codec import at_most, between, one_of, read
from game.formats.values import as_string
from game.names import clean_name

BOT_NAMES = ("easy", "smart", "nana", "chaos", "rocket", "sly", "sensible")
FEWEST_CARDS, MOST_CARDS = 3, 10
_MAX_STORED_NAME = 40

HeadStart = Annotated[int, between(FEWEST_CARDS, MOST_CARDS)]


class Player(NamedTuple):
    """A person, or the bot named by `bot`. With no `name`, the page picks one."""

    name: Annotated[str, at_most(10 * _MAX_STORED_NAME)] = ""
    bot: Annotated[str, one_of(BOT_NAMES)] | None = None
    cards: HeadStart | None = None
    """A head start: it replaces `hand_size` for this seat."""


def as_player(value: object, place: str) -> Player:
    """Read one entry of a record's `players`."""
    player: Player = read(Player, value, place, allow_others=True)
    name = as_string(clean_name(player.name), f"{place}.name", _MAX_STORED_NAME)
    return player._replace(name=name)
