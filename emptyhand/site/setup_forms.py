"""Set-up's parts as HTML templates, with all that the scripts in `web/setup/` need to know."""

import json

from emptyhand.site import rule_tiles
from emptyhand.site.markup import tag
from game.names import MAX_NAME
from game.players import BOT_NAMES, FACES, FEWEST_CARDS, MOST_CARDS
from game.record import default_players
from game.rules import MAX_DEALT, MAX_SEATS, MIN_SEATS, OPTIONS, PRESETS, TEAM_SEATS
from web.setup.appearance import SET_PICTURES
from web.setup.choices import OFFERED, RULE_SETS
from web.table.seat_faces import LEVELS, SPARE_FACES

SITTERS = tuple(bot for bot in BOT_NAMES if bot != "sensible")
HEAD_STARTS = [str(cards) for cards in range(FEWEST_CARDS, MOST_CARDS + 1)]
SENTENCES = (
    *(f"setup.sets.{name}.line" for name in (*SET_PICTURES, "mixed")),
    *(f"table.bots.{bot}" for bot in SITTERS),
    *(f"table.teams.{team}" for team in range(MAX_SEATS // 2)),
    *(f"faces.bots.{face}" for face in (*LEVELS, *SPARE_FACES)),
    "faces.like",
    "fault.too_many_dealt",
    "fault.uneven_teams",
    "options.hand_size.amount",
    "setup.big_table",
    "setup.nobody",
    "setup.ours.save",
    "setup.ours.send",
    "setup.you",
)
"""What the scripts may `say`."""


def templates() -> str:
    """Every template."""
    parts = {
        "rules": rule_tiles.rule_sets() + rule_tiles.tiles(),
        "our-set": rule_tiles.our_set(),
        "seating": _seating(),
        "seat-dialog": _seat_dialog(),
        "sitters": _sitters(),
        "face-choices": _face_choices(),
        "head-start": _head_start(),
    }
    sentences = (tag("p", data_say=key, data_number="{number}") for key in SENTENCES)
    facts = json.dumps(_facts(), separators=(",", ":"))
    return tag("template", *sentences, id="sentences", data_facts=facts) + "".join(
        tag("template", part, id=name) for name, part in parts.items()
    )


def _facts() -> dict[str, object]:
    games = {
        game: {
            "rules": {option: getattr(preset.rules, option) for option in OPTIONS},
            "onlineSeconds": preset.online_seconds,
            "seats": preset.max_seats,
            "bots": [player.bot for player in default_players(preset.rules, MAX_SEATS)[1:]],
        }
        for game, preset in PRESETS.items()
    }
    return {
        "games": games,
        "options": {name: option._asdict() for name, option in OFFERED.items()},
        "sets": RULE_SETS,
        "bots": SITTERS,
        "levels": LEVELS,
        "faces": FACES,
        "spareFaces": SPARE_FACES,
        "headStarts": HEAD_STARTS,
        "fewestSeats": MIN_SEATS,
        "teamSeats": TEAM_SEATS,
        "mostDealt": MAX_DEALT,
    }


def _seating() -> str:
    def step(key: str, by: int) -> str:
        name = tag("span.visually-hidden", data_say=key)
        return tag("button.button.icon", name, type="button", value=by)

    count = tag("output", aria_labelledby="seats-name")
    return tag(
        "section.panel.seating",
        tag("h2", id="seats-name", data_say="setup.players"),
        tag("div.stepper", step("setup.fewer", -1), count, step("setup.more", 1)),
        tag("p.note.big-table", role="status"),
        tag("ol", *map(_seat, range(1, MAX_SEATS + 1)), role="list"),
        tag("p.note", data_say="setup.tap_a_seat"),
    )


def _seat(number: int) -> str:
    portrait = tag(
        "button",
        tag("span.visually-hidden", data_say="setup.seat", data_number=number),
        tag("span.avatar"),
        tag("strong"),
        tag("span.level"),
        tag("span.team-mark", role="img"),
        tag("span.head-start"),
        tag("span.head-start.helped", data_say="seat_help.given"),
        type="button",
        aria_haspopup="dialog",
    )
    name = tag(
        "label",
        tag("span.visually-hidden", data_say="setup.player", data_number=number),
        tag(
            "input.field",
            type="text",
            maxlength=MAX_NAME,
            autocomplete="off",
            autocapitalize="words",
            spellcheck="false",
        ),
    )
    return tag("li.seat", portrait, name)


def _seat_dialog() -> str:
    close = tag("button.button.quiet", type="button", data_say="trouble.close")
    return tag(
        "dialog.modal.seat-dialog",
        tag("h2", id="seat-name"),
        tag("button.button", type="button", value="help", data_say="seat_help.title"),
        tag("div.actions", close),
        aria_labelledby="seat-name",
    )


def _sitters() -> str:
    def sitter(who: str, name: str) -> str:
        return tag(
            "button.tile",
            tag("span.avatar", data_avatar=who),
            tag("strong", data_say=name),
            tag("span.note", data_say=f"setup.styles.{who}"),
            type="button",
            name="sitter",
            value=who,
        )

    bots = (sitter(bot, f"table.bots.{bot}") for bot in SITTERS)
    return tag("div.sitters", sitter("person", "setup.person"), *bots)


def _face_choices() -> str:
    buttons = (
        tag(
            "button.tile",
            tag("span.avatar", data_avatar=face),
            tag("span.visually-hidden", data_say=f"faces.people.{face}"),
            type="button",
            value=face,
        )
        for face in FACES
    )
    name = tag("span", id="face-choices-name", data_say="faces.choose", hidden=True)
    return tag("div", name, *buttons, role="group", aria_labelledby="face-choices-name")


def _head_start() -> str:
    button = {"type": "button", "name": "cards"}
    return tag(
        "fieldset.head-starts",
        tag("legend", data_say="setup.head_start.name"),
        tag("p.note", data_say="setup.head_start.note"),
        tag("button.tile", value="", data_say="setup.head_start.none", **button),
        *(tag("button.tile", cards, value=cards, **button) for cards in HEAD_STARTS),
    )
