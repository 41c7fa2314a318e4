"""The rules as a list to read: at the table, in a guest's lobby, and in a link."""

from collections.abc import Collection, Sequence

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


def with_head_starts(rules: Rules, sentences: Sequence[str]) -> Element:
    """The rules in force, after any head starts. Each sentence tells of one."""
    entries = in_force(rules)
    if sentences:
        picture, name = appearance.HEAD_START, say("setup.head_start.name")
        entries.prepend(_row(rules.preset, picture, name, " ".join(sentences)))
    return entries


def listed(rules: Rules, options: Collection[str]) -> Element:
    """Those of these options that apply."""
    shown = (option for option in OFFERED if option in options and applies(rules, option))
    return el("ul.rule-list", *(_entry(rules, option) for option in shown), role="list")


def _is_off(rules: Rules, option: str) -> bool:
    return appearance.is_off(getattr(rules, option))


def _entry(rules: Rules, option: str) -> Element:
    value, game = getattr(rules, option), rules.preset
    name = say(appearance.name_key(option, game))
    line = say(appearance.line_key(option, value), number=value)
    return _row(game, appearance.picture(option, value), name, line, off=_is_off(rules, option))


def _row(
    game: str, picture: appearance.RulePicture, name: str, line: str, *, off: bool = False
) -> Element:
    return el(
        "li",
        el("card-picture", game=game, cards=picture.cards, badge=picture.badge, aria_hidden=True),
        el("strong", name),
        " ",
        el("p.note", line),
        data_off=off,
    )
