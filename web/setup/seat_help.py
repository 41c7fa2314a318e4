"""The switches that give one seat help, for local set-up and the lobby."""

from collections.abc import Callable

from js import window

from game.names import typed_name
from game.players import SEAT_HELPS, SeatHelp, SeatHelps
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, find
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


def show_dialog(portrait: Element) -> None:
    """Offer the switches for the seat of one of local set-up's portraits."""
    seat = portrait.parentNode

    def change(helps: SeatHelps) -> None:
        seat.dataset.helps = " ".join(helps)
        seat.dispatchEvent(window.Event.new("change", bubbles=True))

    dialog = Dialog(screen.showing, "", "modal.seat-dialog")
    name = typed_name(find("input", seat).value) or find(".visually-hidden", seat).textContent
    find("h2", dialog.element).append(el("bdi", name))
    done = dialog.button(say("menu.done"), dialog.close, "button.primary")
    dialog.show(switches(dialog, helps_of(seat), change), el("div.actions", done))


def helps_of(seat: Element) -> SeatHelps:
    """The helps that a seat of local set-up has."""
    return tuple(each for each in SEAT_HELPS if each in seat.dataset.helps.split())
