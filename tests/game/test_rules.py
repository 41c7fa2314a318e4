"""The presets and their options, against the table in docs/rules.md."""

import pytest

from game import FormatError, Rules
from game.rules import PRESETS

SWITCHES = ("challenge", "jump_in", "seven_zero", "must_play", "draw_to_match")
FAMILY = ("big_table", "teams", "play_on", "deflect", "multi_play", "number_finish")
TABLE = {
    "hand_size": (7, 7, 7),
    "first_card": ("number", "acts", "acts"),
    "stacking": ("upward", "off", "off"),
    "last_card": ("call", "sign", "clap"),
    "elements": (False, False, True),
    **dict.fromkeys(SWITCHES + FAMILY, (False, False, False)),
    "round_minutes": (0, 0, 0),
    "target": (0, 0, 0),
    "turn_seconds": (0, 0, 10),
    "on_timeout": ("play", "play", "pass"),
    "remove_after": (5, 0, 0),
}
VALUES = {
    "hand_size": (5, 7, 10),
    "first_card": ("number", "acts"),
    "stacking": ("off", "same", "upward", "any"),
    "round_minutes": (0, 3, 5, 10),
    "last_card": ("sign", "call", "clap"),
    "target": (0, 500, 100_000),
    "turn_seconds": (0, 10, 15, 20, 30, 60),
    "on_timeout": ("play", "pass"),
    "remove_after": (0, 1000),
}


@pytest.mark.parametrize(
    ("column", "name", "seats", "online_seconds"),
    [(0, "color-clash", 4, 20), (1, "last-card", 6, 0), (2, "clapout", 6, 10)],
)
def test_a_preset(column, name, seats, online_seconds):
    rules, preset = Rules.of(name), PRESETS[name]
    assert rules._asdict() == {"preset": name} | {key: row[column] for key, row in TABLE.items()}
    assert (preset.max_seats, preset.online_seconds) == (seats, online_seconds)
    assert len(preset.bots) == seats - 1


@pytest.mark.parametrize("option", VALUES)
def test_an_option_takes_its_values_and_no_higher(option):
    for value in VALUES[option]:
        assert getattr(Rules.of("clapout", **{option: value}), option) == value
    with pytest.raises(FormatError, match=rf"^rules\.{option} must be"):
        Rules.of("clapout", **{option: value + 1 if isinstance(value, int) else "other"})


def test_only_what_differs_from_the_preset_is_a_change():
    assert Rules.of("clapout", elements=True, jump_in=True).changes() == {"jump_in": True}
