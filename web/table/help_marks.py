"""The small pictures that show everyone which help a seat has."""

from game.players import SEAT_HELPS, SeatHelp, SeatHelps
from web.browser.dom import Element, el
from web.i18n.words import listing, say

_ICONS: dict[SeatHelp, str] = {
    "no_clock": "no-clock",
    "auto_call": "megaphone",
    "hints": "hint",
    "large_cards": "magnifier",
    "read_aloud": "speaker",
}


def mark(seat_help: SeatHelp) -> Element:
    return el("span.help-mark", data_icon=_ICONS[seat_help], aria_hidden=True)


def stand_in_mark(name: str) -> Element:
    """For a person whose hand a bot is playing. It names itself."""
    label = say("table.stand_in", name=name)
    return el("span.help-mark.stand-in", data_icon="bot", role="img", aria_label=label, title=label)


def names(helps: SeatHelps) -> str:
    """The helps in words: "No clock and Hints"."""
    return listing(say(f"seat_help.{each}.name") for each in SEAT_HELPS if each in helps)


def marks(helps: SeatHelps) -> Element | None:
    """One picture of all a seat's helps, which names itself; None if it has none."""
    if not helps:
        return None
    label = say("seat_help.has", helps=names(helps))
    pictures = (mark(each) for each in SEAT_HELPS if each in helps)
    return el("span.help-marks", *pictures, role="img", aria_label=label, title=label)
