"""What has happened since a player's last turn, as pictures: each face, and the cards beside it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.events import Event
from game.table.messages import Scene
from web.browser.dom import Element, el
from web.table import card_art

_SIGNS = {
    "skipped": "skipped",
    "swapped": "swap",
    "rotated": "swap",
    "called": "megaphone",
    "clapped": "megaphone",
    "timed_out": "stopwatch",
}


def pictures(scene: Scene, events: Sequence[Event]) -> Iterator[Element]:
    """One element for each run of events that concern the same seat."""
    drawn = [(event.seat, _picture(scene.view.rules.preset, event)) for event in events]
    for seat, run in groupby((each for each in drawn if each[1]), key=lambda each: each[0]):
        face = None if seat is None else card_art.seat_avatar(scene.players, seat)
        yield el("span.deed", face, *(picture for _, picture in run))


def _picture(game: str, event: Event) -> Element | None:
    match event:
        case Event(kind="played" | "turned"):
            return card_art.card(game, event.card)
        case Event(kind="drew", amount=amount) if amount:
            return el("span.drawn", card_art.card(game, None), data_text=f"+{amount}")
        case Event(kind="named", suit=str(suit)):
            return card_art.suit_tile(game, suit)
    return el("span.sign", data_icon=_SIGNS[event.kind]) if event.kind in _SIGNS else None
