"""The pages that all three games share."""

from collections.abc import Callable
from html import escape

from emptyhand.help import pictures
from emptyhand.help.layout import entries, entry, link, section
from emptyhand.help.pictures import cards, story, text
from emptyhand.site.markup import tag
from emptyhand.site.setup_forms import SITTERS
from game.cards import Card
from web.i18n.words import say
from web.table.display_names import KEYS

HOUSE_RULES = (
    "challenge",
    "jump_in",
    "seven_zero",
    "must_play",
    "draw_to_match",
    "deflect",
    "multi_play",
    "teams",
    "play_on",
    "round_minutes",
)
SETTINGS = ("hand_size", "target", "turn_seconds", "first_card", "last_card")
TERMS = ("action", "active", "bluff", "catch", "douse", "kindle", "round", "stack", "wild")


def _explained(key: str, *parts: str) -> str:
    return section("h2", f"{key}_title", text("p", key), *parts)


def _elements() -> list[str]:
    return [
        text("p.lead", "help.elements.ring"),
        tag("div.panel", pictures.ring(), text("p", "help.elements.omens")),
        _explained("help.elements.overpower", story("kindle"), story("douse")),
        _explained("help.elements.fizzle", story("fizzle")),
        _explained("help.elements.neutral", story("neutral")),
        _explained("help.elements.surge", story("surge"), text("p", "help.elements.run")),
    ]


def _option(option: str, *parts: str) -> str:
    return section("h2", f"options.{option}.name", text("p", f"options.{option}.note"), *parts)


def _house_rules() -> list[str]:
    def rule(option: str, *parts: str) -> str:
        return _option(option, text("p", f"help.house.{option}"), *parts)

    return [
        text("p.lead", "help.house.intro"),
        rule("stacking", story("stacking"), text("p", "help.house.stack_any"), story("stack_any")),
        *(rule(option, story(option)) for option in HOUSE_RULES),
        rule("number_finish", pictures.last_cards()),
        rule("big_table", pictures.deal("big_table")),
        section(
            "h2",
            "setup.head_start.name",
            text("p", "help.house.head_start"),
            pictures.deal("head_start"),
        ),
        _option("elements", link("elements")),
        *map(_option, SETTINGS),
    ]


def _scoring() -> list[str]:
    def worth(notations: str) -> str:
        (points,) = {Card(notation).points for notation in notations.split()}
        return tag("li", cards("clapout", notations), text("span", "table.points", count=points))

    numbers = tag("li", cards("clapout", "R0 Y5 B9"), text("span", "help.scoring.number"))
    return [
        text("p.lead", "help.scoring.intro"),
        tag("ul.sums.panel", numbers, worth("Rskip Grev B+2"), worth("W W+4")),
        section("h2", "help.scoring.example_title", pictures.score()),
        _option("target"),
    ]


def _tips() -> list[str]:
    tips = ("wilds", "attack", "steer", "reverse")
    return [_explained(f"help.tips.{tip}", story(tip)) for tip in tips]


def _questions() -> list[str]:
    return [
        _explained("help.questions.four", story("four")),
        *(_explained(f"help.questions.{asked}") for asked in ("empty", "hand", "stack", "finish")),
    ]


def _bots() -> list[str]:
    bots = (
        entry(pictures.avatar(bot), escape(pictures.bot_name(bot)), text("p", f"help.bots.{bot}"))
        for bot in SITTERS
    )
    return [text("p.lead", "help.bots.intro"), tag("div.panel", entries(*bots))]


def _glossary() -> list[str]:
    keys = [f"help.glossary.{term}" for term in TERMS]
    keys += [f"help.elements.{term}" for term in pictures.OMENS.values()]
    keys.sort(key=lambda key: say(f"{key}_title"))
    return [tag("dl.terms.panel", *(text("dt", f"{key}_title") + text("dd", key) for key in keys))]


def _keys() -> list[str]:
    rows = (
        tag("dt", text("kbd", f"table.keycap.{key}")) + text("dd", f"table.keys.{key}")
        for key in KEYS
    )
    return [tag("dl.keycaps.panel", *rows)]


TOPICS: dict[str, Callable[[], list[str]]] = {
    "elements": _elements,
    "house-rules": _house_rules,
    "scoring": _scoring,
    "tips": _tips,
    "questions": _questions,
    "bots": _bots,
    "glossary": _glossary,
    "keys": _keys,
}
