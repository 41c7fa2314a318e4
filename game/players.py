"""Who sits in a seat."""

from typing import NamedTuple

from game.formats.values import as_choice, as_fields, as_string
from game.names import clean_name

BOT_NAMES = ("easy", "smart", "nana", "chaos", "rocket", "sly", "sensible")
_MAX_STORED_NAME = 40


class Player(NamedTuple):
    """A person, or the bot named by `bot`. With no `name`, the page picks one."""

    name: str = ""
    bot: str | None = None


def as_player(value: object, place: str) -> Player:
    """Read one entry of a record's `players`."""
    fields = as_fields(value, place, Player._fields, allow_others=True)
    name = clean_name(as_string(fields.get("name", ""), f"{place}.name", 10 * _MAX_STORED_NAME))
    bot = fields.get("bot")
    return Player(
        as_string(name, f"{place}.name", _MAX_STORED_NAME),
        None if bot is None else as_choice(bot, f"{place}.bot", BOT_NAMES),
    )
