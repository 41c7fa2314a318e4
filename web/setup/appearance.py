"""How a rule is shown: its name, a line for each of its values, and a picture of cards."""

from typing import NamedTuple


class Picture(NamedTuple):
    """The attributes of a `<card-picture>`."""

    cards: str
    badge: str | None = None
    """A few characters, or "clock" or "heart" for a drawing."""


SET_PICTURES = {
    "standard": Picture("B7 R7"),
    "little_ones": Picture("Y1 G2 R3"),
    "quick": Picture("Y3", "clock"),
    "teams": Picture("B2 B4 R4 R2"),
    "mayhem": Picture("G+2 Rrev W+4 B0 Yskip"),
    "ours": Picture("W", "heart"),
}

HEAD_START = Picture("back back back", "heart")

_PICTURES = {
    "stacking": Picture("R+2 back back"),
    "last_card": Picture("G1"),
    "target": Picture("Yskip W R9"),
    "multi_play": Picture("R5 Y5 B5"),
    "seven_zero": Picture("G7 Y0"),
    "deflect": Picture("B+2 Brev"),
    "jump_in": Picture("R8 R8", "!"),
    "challenge": Picture("W+4", "?"),
    "elements": Picture("R4 B4", "+1"),
    "draw_to_match": Picture("back back back Y6"),
    "must_play": Picture("G3 G9", "!"),
    "number_finish": Picture("Rskip R1"),
    "first_card": Picture("back B3"),
    "big_table": Picture("back back back", "10"),
    "teams": SET_PICTURES["teams"],
    "round_minutes": Picture("Y3 B3", "clock"),
    "turn_seconds": Picture("G8", "clock"),
    "on_timeout": Picture("R6", "clock"),
    "remove_after": Picture("back back", "×"),
    "play_on": Picture("Y1 B2 R3"),
}
_PICTURES_OF_VALUES: dict[tuple[str, object], Picture] = {
    ("stacking", "same"): Picture("R+2 B+2"),
    ("stacking", "upward"): Picture("R+2 B+2 W+4"),
    ("stacking", "any"): Picture("R+2 W+4 G+2 W+4"),
    ("last_card", "call"): Picture("G1", "!"),
    ("last_card", "clap"): Picture("G1", "!!"),
    ("first_card", "acts"): Picture("back Bskip"),
    ("on_timeout", "pass"): Picture("back", "clock"),
}


def picture(option: str, value: object) -> Picture:
    if option == "hand_size":
        return Picture(" ".join(["back"] * int(str(value))), str(value))
    if option == "target" and value:
        return _PICTURES[option]._replace(badge=str(value))
    return _PICTURES_OF_VALUES.get((option, value), _PICTURES[option])


def name_key(option: str, game: str) -> str:
    """The key of the option's name."""
    storm = (option, game) == ("challenge", "clapout")
    return "options.challenge.clapout" if storm else f"options.{option}.name"


def line_key(option: str, value: object) -> str:
    """The key of the line that describes a value. A number goes into its `{number}`."""
    if value is True:
        return f"options.{option}.note"
    if is_off(value):
        return f"options.{option}.line.off"
    return f"options.{option}.line.{'amount' if isinstance(value, int) else value}"


def is_off(value: object) -> bool:
    return value in (False, "off")
