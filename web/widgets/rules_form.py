"""The rules as a form to fill in, and as a list to read. The build writes the form's markup."""

import json

from game.rules import OPTIONS, Rules
from web.browser.dom import Element, el, find, find_all
from web.i18n.words import say


def form(rules: Rules) -> Element:
    """Set-up's fields for a game, showing `rules`. Listen to "change" on it, then `read` it."""
    fields = find(f"#rules-{rules.preset}").content.firstElementChild.cloneNode(True)
    for field in find_all("input, select", fields):
        value = getattr(rules, field.name)
        if field.type == "checkbox":
            field.checked = bool(value)
        elif field.type == "radio":
            field.checked = field.value == json.dumps(value)
        else:
            field.value = json.dumps(value)
    return el("form", fields)


def read(fields: Element, preset: str) -> Rules:
    """The rules that a form shows."""
    chosen = {}
    for field in find_all(".rules :is(select, [type=checkbox], [type=radio]:checked)", fields):
        off = field.type == "checkbox" and not field.checked
        chosen[field.name] = json.loads(field.dataset.off if off else field.value)
    return Rules.of(preset, **chosen)


def in_force(rules: Rules) -> Element:
    """The options that matter in this game, each with its line of explanation."""
    return el(
        "ul.rule-list", *(_entry(rules, option) for option in OPTIONS if _matters(rules, option))
    )


def _matters(rules: Rules, option: str) -> bool:
    if option in ("on_timeout", "remove_after") and not rules.turn_seconds:
        return False
    return getattr(rules, option) not in (False, "off")


def _entry(rules: Rules, option: str) -> Element:
    storm = option == "challenge" and rules.preset == "clapout"
    name = say("options.challenge.clapout") if storm else say(f"options.{option}.name")
    match getattr(rules, option):
        case True:
            value = say("options.on")
        case int(number):
            value = say(f"options.{option}.amount", number=number)
        case word:
            value = say(f"options.{option}.{word}")
    note = el("p.note", say(f"options.{option}.note"))
    return el("li.option", el("span", name), " ", el("span", value), note)
