"""Set-up's fields as HTML templates, one for each game, with its preset as the defaults.

A rule's field is named as its option, and holds its value as JSON.
"""

import json

from emptyhand.site.markup import tag
from game.names import MAX_NAME
from game.players import BOT_NAMES
from game.rules import CHOICES, LONG_GAME, MIN_SEATS, OPTIONS, PRESETS, Rules

IN_SIGHT = ("hand_size", "turn_seconds", "elements", "target")
"""The rest are house rules, folded away."""
LAST = ("first_card", "last_card", "on_timeout", "remove_after")
LISTS = CHOICES | {"remove_after": (0, 3, 5, 10)}
SITTERS = tuple(bot for bot in BOT_NAMES if bot != "sensible")


def templates() -> str:
    """Every template: `computer-GAME` and `shared-GAME` for the seats, and `rules-GAME`."""
    return "\n".join(
        tag("template", fields, id=f"{kind}-{game}")
        for game, preset in PRESETS.items()
        for kind, fields in {
            "computer": _seating(game, shared=False),
            "shared": _seating(game, shared=True),
            "rules": _rules(preset.rules),
        }.items()
    )


def _seating(game: str, *, shared: bool) -> str:
    preset = PRESETS[game]
    counts = tuple(range(MIN_SEATS, preset.max_seats + 1))
    if shared:
        seats = [_seat(seat, "person", shared=True) for seat in range(preset.max_seats)]
    else:
        you = tag("li.seat", tag("span.avatar"), tag("strong", data_say="setup.you"))
        seats = [you, *(_seat(seat, bot, shared=False) for seat, bot in enumerate(preset.bots, 1))]
    return tag(
        "div.panel.seating",
        tag(
            "div.option",
            tag("span", id="seats-name", data_say="setup.players"),
            _segments("seats", counts, MIN_SEATS if shared else 4),
        ),
        tag("ol", *seats),
        tag("div", tag("p.note.nobody", data_say="setup.nobody", hidden=True), role="status"),
    )


def _seat(seat: int, usual: str, *, shared: bool) -> str:
    def label(field: str, key: str) -> str:
        return tag("label.visually-hidden", for_=field, data_say=key, data_number=seat + 1)

    name, sitter = f"name{seat}", f"sitter{seat}"
    name_field = label(name, "setup.player") + tag(
        "input.field",
        type="text",
        id=name,
        name=name,
        maxlength=MAX_NAME,
        autocomplete="off",
        autocapitalize="words",
        spellcheck="false",
    )
    sitters = (
        tag("option", value=who, selected=who == usual, data_say=f"setup.sitters.{who}")
        for who in (("person", *SITTERS) if shared else SITTERS)
    )
    return tag(
        "li.seat",
        tag("span.avatar"),
        tag("span.name", name_field) if shared else "",
        label(sitter, "setup.seat"),
        tag("select.field", *sitters, id=sitter, name=sitter),
    )


def _rules(rules: Rules) -> str:
    folded = [option for option in OPTIONS if option not in IN_SIGHT + LAST] + list(LAST)
    return tag(
        "div.rules",
        tag("div.panel", *(_option(option, rules) for option in IN_SIGHT)),
        tag(
            "details.panel",
            tag(
                "summary",
                tag("span", data_say="setup.house_rules"),
                " ",
                tag("span.note", data_say="setup.changed"),
            ),
            *(_option(option, rules) for option in folded),
        ),
        tag("button.link", type="button", name="standard", data_say="setup.standard"),
    )


def _option(option: str, rules: Rules) -> str:
    usual, note = getattr(rules, option), f"{option}-note"
    storm = option == "challenge" and rules.preset == "clapout"
    key = "options.challenge.clapout" if storm else f"options.{option}.name"
    name = tag("label", for_=option, data_say=key)
    field = {"id": option, "name": option, "aria_describedby": note}
    notes = tag("p.note", id=note, data_say=f"options.{option}.note")
    if option == "jump_in":
        field["aria_describedby"] += " no-jump-in"
        notes += tag("p.note", id="no-jump-in", data_say="setup.no_jump_in", hidden=True)
    if option == "hand_size":
        name = tag("span", id=f"{option}-name", data_say=key)
        control = _segments(option, LISTS[option], usual, aria_describedby=note)
    elif option in LISTS:
        choices = (_choice(option, value, usual) for value in LISTS[option])
        control = tag("select.field", *choices, **field)
    else:
        on, off = (LONG_GAME, 0) if option == "target" else ("true", "false")
        control = tag(
            "input.switch", type="checkbox", value=on, data_off=off, checked=bool(usual), **field
        )
    return tag("div.option", name, control, notes)


def _choice(option: str, value: int | str, usual: object) -> str:
    counted = isinstance(value, int) and value > 0
    return tag(
        "option",
        value=json.dumps(value),
        selected=value == usual,
        data_say=f"options.{option}.{'amount' if counted else value}",
        data_number=value if counted else None,
    )


def _segments(name: str, values: tuple[int | str, ...], usual: int, **attributes: str) -> str:
    radios = (
        tag("input.cover", type="radio", name=name, value=value, checked=value == usual)
        + str(value)
        for value in values
    )
    return tag(
        "div.segments",
        *(tag("label", radio) for radio in radios),
        role="radiogroup",
        aria_labelledby=f"{name}-name",
        **attributes,
    )
