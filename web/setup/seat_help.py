"""The switches that give one seat help, for local set-up and the lobby."""

from collections.abc import Callable

from game.players import SEAT_HELPS, SeatHelp, SeatHelps
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n.words import say
from web.table.help_marks import mark


def switches(scope: Scope, helps: SeatHelps, change: Callable[[SeatHelps], object]) -> Element:
    """A switch for each help. `change` hears all that are on, whenever one is turned."""
    boxes = {each: _switch(each, on=each in helps) for each in SEAT_HELPS}
    rows = (_row(each, box) for each, box in boxes.items())
    group = el("fieldset.seat-helps", el("legend", say("seat_help.title")), *rows)
    scope.on(group, "change", lambda _: change(tuple(h for h in boxes if boxes[h].checked)))
    return group


def _switch(seat_help: SeatHelp, *, on: bool) -> Element:
    name = f"help-{seat_help}"
    return el("input.switch", type="checkbox", checked=on, id=name, aria_describedby=f"{name}-note")


def _row(seat_help: SeatHelp, switch: Element) -> Element:
    return el(
        "div.tile",
        mark(seat_help),
        el("label", say(f"seat_help.{seat_help}.name"), for_=switch.id),
        el("p.note", say(f"seat_help.{seat_help}.note"), id=f"{switch.id}-note"),
        switch,
    )
