"""Who sits in a seat."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple, get_args

from game.formats.codec import at_most, between, one_of, read
from game.formats.values import as_string
from game.names import clean_name

BOT_NAMES = ("easy", "smart", "nana", "chaos", "rocket", "sly", "sensible")
FACES = (
    *("circle", "triangle", "square", "heart", "hexagon", "star", "diamond", "clover"),
    *("ghost", "mushroom", "cat", "cloud", "moon", "crown", "fish", "drop"),
)
FEWEST_CARDS, MOST_CARDS = 3, 10
_MAX_STORED_NAME = 40

HeadStart = Annotated[int, between(FEWEST_CARDS, MOST_CARDS)]
Face = Annotated[str, one_of(("", *FACES))]

SeatHelp = Literal["no_clock", "auto_call", "hints", "large_cards", "read_aloud"]
"""The host sees to the first two, and the screens to the rest. `auto_call` also claps."""
SEAT_HELPS: tuple[SeatHelp, ...] = get_args(SeatHelp)
SeatHelps = Annotated[tuple[SeatHelp, ...], at_most(len(SEAT_HELPS))]


class Player(NamedTuple):
    """A person, or the bot named by `bot`. With no `name`, the page picks one."""

    name: Annotated[str, at_most(10 * _MAX_STORED_NAME)] = ""
    bot: Annotated[str, one_of(BOT_NAMES)] | None = None
    cards: HeadStart | None = None
    """A head start: it replaces `hand_size` for this seat."""
    face: Face = ""
    helps: SeatHelps = ()


def with_faces(players: Sequence[Player]) -> tuple[Player, ...]:
    """Give a free face to each person who has none, or the same as an earlier one."""
    faces = [player.face for player in players]
    free = (face for face in FACES if face not in faces)
    return tuple(
        player
        if player.bot or player.face not in ("", *faces[:seat])
        else player._replace(face=next(free))
        for seat, player in enumerate(players)
    )


def as_player(value: object, place: str) -> Player:
    """Read one entry of a record's `players`."""
    player: Player = read(Player, value, place, allow_others=True)
    name = as_string(clean_name(player.name), f"{place}.name", _MAX_STORED_NAME)
    return player._replace(name=name)
