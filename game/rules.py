"""The options, and the three games as presets of them."""

from typing import Any, Literal, NamedTuple

from game.formats.values import as_choice, as_fields, as_flag, as_int

MIN_SEATS = 2
MAX_SEATS = 6
LONG_GAME = 500
MAX_TARGET = 100_000


class Rules(NamedTuple):
    """Every option in force. Make one with `Rules.of`, which checks the values."""

    preset: str
    hand_size: int = 7
    first_card: Literal["number", "acts"] = "acts"
    stacking: Literal["off", "same", "upward"] = "off"
    last_card: Literal["sign", "call", "clap"] = "sign"
    elements: bool = False
    challenge: bool = False
    jump_in: bool = False
    seven_zero: bool = False
    must_play: bool = False
    draw_to_match: bool = False
    target: int = 0
    turn_seconds: int = 0
    on_timeout: Literal["play", "pass"] = "play"
    remove_after: int = 0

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

    def changes(self) -> dict[str, object]:
        """Return the options that differ from the preset's."""
        usual = PRESETS[self.preset].rules
        options = zip(self._fields, self, usual, strict=True)
        return {option: value for option, value, default in options if value != default}


class Preset(NamedTuple):
    """One of the games: its rules, and what set-up offers for it."""

    rules: Rules
    max_seats: int
    online_seconds: int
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
CHOICES: dict[str, tuple[int | str, ...]] = {
    "hand_size": (5, 7, 10),
    "first_card": ("number", "acts"),
    "stacking": ("off", "same", "upward"),
    "last_card": ("sign", "call", "clap"),
    "turn_seconds": (0, 10, 15, 20, 30, 60),
    "on_timeout": ("play", "pass"),
}
_HIGHEST = {"target": MAX_TARGET, "remove_after": 1000}


def as_rules(preset: object, options: object) -> Rules:
    """Read a preset's name and an object of options that override it."""
    usual = PRESETS[as_choice(preset, "preset", PRESETS)].rules
    changes: dict[str, Any] = {
        option: _as_option(option, value)
        for option, value in as_fields(options, "rules", OPTIONS).items()
    }
    return usual._replace(**changes)


def _as_option(option: str, value: object) -> object:
    place = f"rules.{option}"
    if option in CHOICES:
        return as_choice(value, place, CHOICES[option])
    if option in _HIGHEST:
        return as_int(value, place, 0, _HIGHEST[option])
    return as_flag(value, place)
