"""The sounds and flourishes of a puzzle's moves. The cards themselves move in `card_rows`."""

from collections.abc import Sequence

from game.cards import SUITS
from game.events import Event
from game.puzzles.solver import YOU
from web.browser.dom import el
from web.i18n.words import say
from web.puzzles.open_table import OpenTable
from web.table import sound
from web.table.animation_layer import FLIGHT, AnimationLayer, particles, spot

_MOMENTS = {
    "overpowered": "overpower",
    "fizzled": "fizzle",
    "surged": "surge",
    "deflected": "debt",
    "reversed": "reverse",
}
"""The events that get a banner, with their sounds."""


def act_out(layer: AnimationLayer, table: OpenTable, game: str, events: Sequence[Event]) -> None:
    for event in events:
        match event:
            case Event(kind="played", seat=seat):
                sound.play("play", felt=seat == YOU)
            case Event(kind="drew", cause="turn", seat=seat):
                sound.play("draw", felt=seat == YOU)
            case Event(kind="drew", seat=seat):
                sound.play("penalty", felt=seat == YOU)
            case Event(kind="named"):
                sound.play("name")
            case Event(kind="skipped", seat=int(seat)):
                place = spot(table.hand if seat == YOU else table.faces[seat])
                layer.word(el("span.stamp"), place._replace(width=min(place.width, 32)), FLIGHT)
                sound.play("skip", FLIGHT)
            case Event(kind=kind) if kind in _MOMENTS:
                moment = "rewound" if (kind, game) == ("reversed", "clapout") else kind
                banner = el("span.banner", data_text=say(f"table.moment.{moment}"))
                top = spot(table.top)
                layer.word(banner, top, FLIGHT * 2 if kind == "deflected" else FLIGHT / 2)
                sound.play(_MOMENTS[kind], FLIGHT / 2)


def celebrate(layer: AnimationLayer, table: OpenTable, game: str) -> None:
    top = spot(table.top)
    for place, suit in enumerate(SUITS):
        sparks = el("span.sparks", *particles(), data_game=game, data_suit=suit)
        wider = top._replace(width=top.width * (0.8 + place * 0.3))
        layer.effect(sparks, wider, FLIGHT + place * 0.12)
    sound.play("win", FLIGHT, felt=True)
