"""Which tips suit a moment. A tip only urges what the hand allows."""

from collections.abc import Iterable

from game.events import Event, Kind
from game.view import View
from web.table.prompts import debt_answer

_EVENTS: dict[Kind, str] = {
    "reversed": "reverse",
    "reshuffled": "reshuffle",
    "swapped": "swap",
    "rotated": "rotate",
    "overpowered": "overpower",
    "fizzled": "fizzle",
    "surged": "surge",
}
_FACES = {"skip": "skip", "+2": "two", "W": "wild", "W+4": "four"}


def to_act_on(view: View) -> list[str]:
    """Tips on what the player must do now, the most pressing first."""
    cards = [move.card for move in view.legal if move.card and view.turn == view.seat]
    occasions = {
        "clap": view.seat in view.at_risk,
        "call": cards and view.may_call,
        "challenge": any(move.verb == "challenge" for move in view.legal),
        "stack": debt_answer(view) == "stack",
        "deflect": debt_answer(view) == "deflect",
        "match": view.suit and view.awaiting == "turn" and any(card.suit for card in cards),
    }
    return [tip for tip, holds in occasions.items() if holds]


def to_follow(view: View, events: Iterable[Event]) -> list[str]:
    """Tips that explain what has just happened."""
    return [tip for event in events if (tip := _explain(view, event))]


def _explain(view: View, event: Event) -> str | None:
    if event.cause in ("jump_in", "no_call"):
        return event.cause
    # A card on a debt does not do what its tip says, and a turned-up wild picks no colour.
    if event.cause in ("debt", "deflect") or (event.kind, event.card) == ("turned", "W"):
        return None
    if event.card and event.kind in ("played", "turned"):
        return _FACES.get(event.card.face)
    if event.kind == "one_left" and event.seat is not None:
        return "one_left" if event.seat != view.seat and view.sizes[event.seat] == 1 else None
    return _EVENTS.get(event.kind)
