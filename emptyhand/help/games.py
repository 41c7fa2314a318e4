"""Each game's page: in one minute, then in full."""

from html import escape

from emptyhand.help import pictures
from emptyhand.help.layout import entries, entry, link, section
from emptyhand.help.pictures import card, story, text
from emptyhand.site.markup import tag
from game.rules import MIN_SEATS, PRESETS
from web.i18n.words import say
from web.table.display_names import idiom


def page(game: str) -> list[str]:
    steps = [
        text("p", "help.game.goal"),
        text("p", f"help.{idiom(game)}.match") + pictures.fits(game),
        text("p", "help.game.draw"),
        *_twists(game),
    ]
    return [
        text("h2", "help.game.minute"),
        tag("ol.steps.panel", *(tag("li", step) for step in steps)),
        text("h2", "help.game.full"),
        *_in_full(game),
    ]


def _twists(game: str) -> list[str]:
    if game == "color-clash":
        return [
            text("p", "help.color-clash.stack") + story("stack"),
            text("p", "help.color-clash.call") + story("call"),
        ]
    if game == "last-card":
        return [
            text("p", "help.last-card.actions") + story("skip") + story("two"),
            text("p", "help.last-card.sign"),
        ]
    return [
        text("p", "help.clapout.clash") + pictures.ring() + story("kindle"),
        text("p", "help.elements.surge") + story("surge"),
        text("p", "help.clapout.clap") + story("clap"),
    ]


def _in_full(game: str) -> list[str]:
    preset = PRESETS[game]
    rules = preset.rules
    seats = {"fewest": MIN_SEATS, "most": preset.max_seats}
    clock = {"seconds": preset.online_seconds, "turns": rules.remove_after}
    return [
        section(
            "h3",
            "help.game.deal_title",
            text("p", "help.game.deal", cards=rules.hand_size, **seats),
            text("p", f"help.game.first_{rules.first_card}"),
        ),
        section("h3", "help.game.turn_title", text("p", "help.game.turn")),
        section("h3", "help.game.cards_title", text("p", f"help.{idiom(game)}.deck"), _deck(game)),
        *_own_rules(game),
        section("h3", "help.game.clock_title", text("p", f"help.{game}.clock", **clock)),
        section("h3", "help.game.end_title", text("p", "help.game.end"), link("scoring")),
    ]


def _deck(game: str) -> str:
    def action(face: str, notation: str, words: str) -> str:
        name = say(f"cards.{game}.{face}", suit="").strip(" -")
        return entry(card(game, notation), escape(name), text("p", f"help.{words}.{face}"))

    return entries(
        action("skip", "Rskip", "game"),
        action("rev", "Grev", "game"),
        action("two", "B+2", "game"),
        action("wild", "W", idiom(game)),
        action("four", "W+4", idiom(game)),
    )


def _own_rules(game: str) -> list[str]:
    if game == "color-clash":
        return [
            section(
                "h3",
                "options.stacking.name",
                text("p", "help.color-clash.stack_full"),
                story("stack_four"),
            ),
            section(
                "h3",
                "help.color-clash.call_title",
                text("p", "help.color-clash.call_full"),
                story("no_call"),
            ),
        ]
    if game == "clapout":
        clashes = (
            text("p", f"help.elements.{clash}") for clash in ("overpower", "fizzle", "neutral")
        )
        return [
            section("h3", "options.elements.name", *clashes, link("elements")),
            section(
                "h3",
                "help.clapout.clap_title",
                text("p", "help.clapout.clap_full"),
                story("caught"),
                text("p", "help.clapout.safe"),
                text("p", "help.clapout.loud"),
            ),
        ]
    return []
