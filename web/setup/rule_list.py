"""The rules as a list to read: at the table, in a guest's lobby, and in a link."""

from collections.abc import Collection

from game.rules import Rules
from web.browser.dom import Element, el
from web.i18n.words import say
from web.setup import appearance
from web.setup.choices import OFFERED, applies


def in_force(rules: Rules, but: Collection[str] = ()) -> Element:
    """Every rule that is on, and any that this game usually has and that is now off."""
    changed = rules.changes()
    told = (each for each in OFFERED if each in changed or not _is_off(rules, each))
    return listed(rules, [option for option in told if option not in but])


def listed(rules: Rules, options: Collection[str]) -> Element:
    """Those of these options that apply."""
    shown = (option for option in OFFERED if option in options and applies(rules, option))
    return el("ul.rule-list", *(_entry(rules, option) for option in shown), role="list")


def _is_off(rules: Rules, option: str) -> bool:
    return appearance.is_off(getattr(rules, option))


def _entry(rules: Rules, option: str) -> Element:
    value, game = getattr(rules, option), rules.preset
    cards, badge = appearance.picture(option, value)
    return el(
        "li",
        el("card-picture", game=game, cards=cards, badge=badge, aria_hidden=True),
        el("strong", say(appearance.name_key(option, game))),
        " ",
        el("p.note", say(appearance.line_key(option, value), number=value)),
        data_off=_is_off(rules, option),
    )
