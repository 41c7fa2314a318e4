"""How a rule is shown: its name, a line for each of its values, and a picture of cards."""

from typing import NamedTuple


class RulePicture(NamedTuple):
    """The attributes of a `<card-picture>`."""

    cards: str
    badge: str | None = None
    """A few characters, or "clock" or "heart" for a drawing."""


SET_PICTURES = {
    "standard": RulePicture("B7 R7"),
    "little_ones": RulePicture("Y1 G2 R3"),
    "quick": RulePicture("Y3", "clock"),
    "teams": RulePicture("B2 B4 R4 R2"),
    "mayhem": RulePicture("G+2 Rrev W+4 B0 Yskip"),
    "ours": RulePicture("W", "heart"),
}

HEAD_START = RulePicture("back back back", "heart")

_PICTURES = {
    "stacking": RulePicture("R+2 back back"),
    "last_card": RulePicture("G1"),
    "target": RulePicture("Yskip W R9"),
    "multi_play": RulePicture("R5 Y5 B5"),
    "seven_zero": RulePicture("G7 Y0"),
    "deflect": RulePicture("B+2 Brev"),
    "jump_in": RulePicture("R8 R8", "!"),
    "challenge": RulePicture("W+4", "?"),
    "elements": RulePicture("R4 B4", "+1"),
    "draw_to_match": RulePicture("back back back Y6"),
    "must_play": RulePicture("G3 G9", "!"),
    "number_finish": RulePicture("Rskip R1"),
    "first_card": RulePicture("back B3"),
    "big_table": RulePicture("back back back", "10"),
    "teams": SET_PICTURES["teams"],
    "round_minutes": RulePicture("Y3 B3", "clock"),
    "turn_seconds": RulePicture("G8", "clock"),
    "on_timeout": RulePicture("R6", "clock"),
    "remove_after": RulePicture("back back", "×"),
    "play_on": RulePicture("Y1 B2 R3"),
}
_PICTURES_OF_VALUES: dict[tuple[str, object], RulePicture] = {
    ("stacking", "same"): RulePicture("R+2 B+2"),
    ("stacking", "upward"): RulePicture("R+2 B+2 W+4"),
    ("stacking", "any"): RulePicture("R+2 W+4 G+2 W+4"),
    ("last_card", "call"): RulePicture("G1", "!"),
    ("last_card", "clap"): RulePicture("G1", "!!"),
    ("first_card", "acts"): RulePicture("back Bskip"),
    ("on_timeout", "pass"): RulePicture("back", "clock"),
}


def picture(option: str, value: object) -> RulePicture:
    if option == "hand_size":
        return RulePicture(" ".join(["back"] * int(str(value))), str(value))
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
