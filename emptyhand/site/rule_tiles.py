"""The markup of `<rules-form>`: the rule sets, and a tile for each rule.

A rule's field is named as its option, and holds its value as JSON.
"""

import json

from emptyhand.site.markup import tag
from game.rules import PRESETS
from web.setup import appearance
from web.setup.choices import OFFERED, RULE_SETS

LOCKED = {"jump_in": "setup.no_jump_in", "big_table": "setup.needs_big_table"}
"""What a tile says while the seats decide its value."""


def rule_sets() -> str:
    """The sets' radios, a button where the family's own will be, and a line about the chosen."""
    ours = {"type": "button", "data_route": "our-rules"}
    labels = (tag("label.tile", _radio(name), _face(name)) for name in RULE_SETS)
    return tag(
        "section.rule-sets",
        tag(
            "fieldset.sets",
            tag("legend.visually-hidden", data_say="setup.rule_sets"),
            *labels,
            tag("button.tile", _face("ours"), **ours),
        ),
        tag("div.set-line", tag("p", id="set-line"), tag("button.button.quiet", **ours)),
    )


def our_set() -> str:
    """A set that the family has named."""
    name = tag("strong", dir="auto", translate="no")
    return tag("label.tile", _radio(None), _picture("ours"), name, data_ours=True)


def tiles() -> str:
    """Each tile holds the lines and pictures of all its values."""
    return tag("section.rule-tiles", tag("h2", data_say="setup.house_rules"), *map(_tile, OFFERED))


def _radio(name: str | None) -> str:
    return tag("input.cover", type="radio", name="set", value=name, aria_describedby="set-line")


def _picture(rule_set: str) -> str:
    return tag("card-picture", aria_hidden="true", **appearance.SET_PICTURES[rule_set]._asdict())


def _face(rule_set: str) -> str:
    return _picture(rule_set) + tag("strong", data_say=f"setup.sets.{rule_set}.name")


def _tile(option: str) -> str:
    values, note = OFFERED[option].values, f"{option}-note"
    field = {"id": option, "name": option, "aria_describedby": note}
    if isinstance(values[0], bool):
        control = tag("input.switch", type="checkbox", **field)
    else:
        control = tag("select.cover", *(_choice(option, value) for value in values), **field)
    lines = [_line(option, value) for value in values]
    if option in LOCKED:
        lines.append(tag("span", data_value="locked", data_say=LOCKED[option]))
    return tag(
        "div.tile.rule",
        tag("card-picture", aria_hidden="true"),
        *_names(option),
        control,
        tag("p.note", *lines, id=note),
    )


def _names(option: str) -> list[str]:
    games: dict[str, list[str]] = {}
    for game in PRESETS:
        games.setdefault(appearance.name_key(option, game), []).append(game)
    return [
        tag("label", for_=option, data_say=key, data_only=len(games) > 1 and " ".join(only))
        for key, only in games.items()
    ]


def _choice(option: str, value: object) -> str:
    number = _number(value)
    key = f"options.{option}.{'amount' if number else value}"
    return tag("option", value=json.dumps(value), data_say=key, data_number=number)


def _line(option: str, value: object) -> str:
    cards, badge = appearance.picture(option, value)
    return tag(
        "span",
        data_value=json.dumps(value),
        data_cards=cards,
        data_badge=badge,
        data_say=appearance.line_key(option, value),
        data_number=_number(value),
    )


def _number(value: object) -> int | None:
    return value if type(value) is int and value else None
