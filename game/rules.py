"""The options, and the three games as presets of them."""

from typing import Annotated, Literal, NamedTuple, get_args, get_origin

from game.formats.codec import between, read
from game.formats.values import as_choice, as_fields

MIN_SEATS = 2
MAX_SEATS = 10
TEAM_SEATS = (4, 6, 8, 10)
MAX_DEALT = 70
"""Fewer than the deck's 76 number cards, so that one can always be turned up."""
LONG_GAME = 500
MAX_TARGET = 100_000

TurnSeconds = Literal[0, 10, 15, 20, 30, 60]


class Rules(NamedTuple):
    """Every option in force. Make one with `Rules.of`, which checks the values."""

    preset: str
    hand_size: Literal[5, 7, 10] = 7
    first_card: Literal["number", "acts"] = "acts"
    stacking: Literal["off", "same", "upward", "any"] = "off"
    last_card: Literal["sign", "call", "clap"] = "sign"
    elements: bool = False
    challenge: bool = False
    jump_in: bool = False
    seven_zero: bool = False
    must_play: bool = False
    draw_to_match: bool = False
    target: Annotated[int, between(0, MAX_TARGET)] = 0
    turn_seconds: TurnSeconds = 0
    on_timeout: Literal["play", "pass"] = "play"
    remove_after: Annotated[int, between(0, 1000)] = 0
    big_table: bool = False
    teams: bool = False
    play_on: bool = False
    deflect: bool = False
    multi_play: bool = False
    number_finish: bool = False
    round_minutes: Literal[0, 3, 5, 10] = 0

    @staticmethod
    def of(preset: str, /, **options: object) -> "Rules":
        """Return a preset's rules with some options changed."""
        return as_rules(preset, options)

    @staticmethod
    def from_data(data: object, place: str) -> "Rules":
        """Read what `to_data` wrote."""
        options = dict(as_fields(data, place, Rules._fields))
        return as_rules(options.pop("preset", None), options)

    def to_data(self) -> dict[str, object]:
        """Return the preset's name, and the options that differ from its own."""
        return {"preset": self.preset} | self.changes()

    @property
    def max_seats(self) -> int:
        """How many can play."""
        return MAX_SEATS if self.big_table else PRESETS[self.preset].max_seats

    def changes(self) -> dict[str, object]:
        """Return the options that differ from the preset's."""
        usual = PRESETS[self.preset].rules
        options = zip(self._fields, self, usual, strict=True)
        return {option: value for option, value, default in options if value != default}


class Preset(NamedTuple):
    """One of the games: its rules, and what set-up offers for it."""

    rules: Rules
    max_seats: int
    """Without `big_table`."""
    online_seconds: TurnSeconds
    """The clock that an online table starts with."""
    bots: tuple[str, ...]
    """Who fills the seats after the first, in order."""


PRESETS = {
    "color-clash": Preset(
        Rules(
            "color-clash", first_card="number", stacking="upward", last_card="call", remove_after=5
        ),
        max_seats=4,
        online_seconds=20,
        bots=("easy", "smart", "easy"),
    ),
    "last-card": Preset(
        Rules("last-card"),
        max_seats=6,
        online_seconds=0,
        bots=("easy", "smart", "easy", "smart", "easy"),
    ),
    "clapout": Preset(
        Rules("clapout", last_card="clap", elements=True, turn_seconds=10, on_timeout="pass"),
        max_seats=6,
        online_seconds=10,
        bots=("nana", "rocket", "sly", "chaos", "easy"),
    ),
}

OPTIONS = Rules._fields[1:]
_TYPES: dict[str, object] = Rules.__annotations__
CHOICES = {key: get_args(kind) for key, kind in _TYPES.items() if get_origin(kind) is Literal}


def as_rules(preset: object, options: object) -> Rules:
    """Read a preset's name and an object of options that override it."""
    usual = PRESETS[as_choice(preset, "preset", PRESETS)].rules
    changes = as_fields(options, "rules", OPTIONS).items()
    return usual._replace(**{key: read(_TYPES[key], data, f"rules.{key}") for key, data in changes})
