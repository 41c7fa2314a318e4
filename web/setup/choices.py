"""What set-up offers: the rule sets, each option's values, and when an option applies."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from game.rules import CHOICES, LONG_GAME, PRESETS, Rules

Changes: TypeAlias = Mapping[str, Any]
"""The options that differ from a game's standard rules."""


class OfferedRule(NamedTuple):
    """How set-up offers a field of `Rules`."""

    values: tuple[object, ...] = (False, True)
    needs: str | None = None
    """It applies only while this other option is on,"""
    unless: str | None = None
    """and this one is off."""


# In the order shown. An option follows those that can hide it, so nothing moves under a finger.
OFFERED = {
    "stacking": OfferedRule(CHOICES["stacking"]),
    "hand_size": OfferedRule(CHOICES["hand_size"]),
    "last_card": OfferedRule(CHOICES["last_card"]),
    "target": OfferedRule((0, 100, 200, 300, LONG_GAME)),
    "multi_play": OfferedRule(),
    "seven_zero": OfferedRule(),
    "deflect": OfferedRule(),
    "jump_in": OfferedRule(),
    "challenge": OfferedRule(),
    "elements": OfferedRule(),
    "draw_to_match": OfferedRule(),
    "must_play": OfferedRule(),
    "number_finish": OfferedRule(),
    "first_card": OfferedRule(CHOICES["first_card"]),
    "big_table": OfferedRule(),
    "teams": OfferedRule(),
    "round_minutes": OfferedRule(CHOICES["round_minutes"]),
    "turn_seconds": OfferedRule(CHOICES["turn_seconds"]),
    "on_timeout": OfferedRule(CHOICES["on_timeout"], needs="turn_seconds", unless="must_play"),
    "remove_after": OfferedRule((0, 3, 5, 10), needs="turn_seconds"),
    "play_on": OfferedRule(unless="teams"),
}

RULE_SETS: dict[str, Changes] = {
    "standard": {},
    "little_ones": {"hand_size": 5, "turn_seconds": 0, "last_card": "sign"},
    "quick": {"round_minutes": 3},
    "teams": {"teams": True},
    "mayhem": {
        "stacking": "any",
        **dict.fromkeys(("deflect", "jump_in", "multi_play", "seven_zero"), True),
    },
}


def standard_rules(game: str, *, online: bool) -> Rules:
    """The rules that a game starts with."""
    preset = PRESETS[game]
    return preset.rules._replace(turn_seconds=preset.online_seconds) if online else preset.rules


def online_changes(rules: Rules) -> Changes:
    """How an online table's rules differ from the standard game."""
    standard = standard_rules(rules.preset, online=True)._asdict()
    return {option: value for option, value in rules._asdict().items() if value != standard[option]}


def online_rules(game: str, changes: Changes) -> Rules:
    """The rules of an online table that differs from the standard game by `changes`."""
    return Rules.of(game, **{**standard_rules(game, online=True).changes(), **changes})


def applies(rules: Rules, option: str) -> bool:
    """Whether an option's value makes any difference under the other rules."""
    _, needs, unless = OFFERED[option]
    return (not needs or bool(getattr(rules, needs))) and not (unless and getattr(rules, unless))


def in_another_game(rules: Rules, game: str, seats: int) -> Rules:
    """Carry an online table's changes over to `game`, with a seat for everyone."""
    carried = online_rules(game, online_changes(rules))
    return carried._replace(big_table=True) if seats > carried.max_seats else carried
