"""Awards for a finished round. Each states a fact that its events bear out."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.events import Event
from game.view import View

MOST_AWARDS = 3
_COMEBACK = 3
"""How many cards more than a usual deal a winner must once have held."""


class Award(NamedTuple):
    kind: str
    seat: int
    amount: int


class _Tally(NamedTuple):
    """An award for doing one thing often."""

    kind: str
    at_least: int
    worth: Callable[[Event], int]


def _plays(*faces: str) -> Callable[[Event], int]:
    return lambda event: bool(event.kind == "played" and event.card and event.card.face in faces)


_TALLIES = (
    _Tally("catches", 1, lambda event: event.kind == "caught"),
    _Tally("bluffs", 1, lambda event: event.kind == "bluffed"),
    _Tally("surges", 1, lambda event: event.kind == "surged"),
    _Tally("jumps", 1, lambda event: event.cause == "jump_in"),
    _Tally("wilds", 2, _plays("W", "W+4")),
    _Tally("skips", 2, _plays("skip")),
    _Tally("draws", 4, lambda event: event.amount if event.kind == "drew" else 0),
    _Tally("reverses", 2, _plays("rev")),
)
_PLAYS = _Tally("plays", 2, lambda event: event.kind == "played")


def awards(view: View) -> list[Award]:
    """The rarest few, each to a different seat for as long as that can be done."""
    earned = [award for award in _earned(view) if award.seat not in view.left]
    given: list[Award] = []
    while earned and len(given) < MOST_AWARDS:
        best = min(earned, key=lambda award: sum(award.seat == each.seat for each in given))
        given.append(best)
        earned = [award for award in earned if award.kind != best.kind]
    return given


def _earned(view: View) -> Iterator[Award]:
    yield from _biggest_stack(view)
    yield from _comeback(view)
    for tally in _TALLIES:
        yield from _leaders(tally, view)
    yield from _close_calls(view)
    yield from _leaders(_PLAYS, view)
    drew = {event.seat for event in view.history if event.kind == "drew"}
    played = {event.seat for event in view.history if event.kind == "played"}
    lucky = (seat for seat in range(len(view.sizes)) if seat in played - drew)
    yield from (Award("no_draws", seat, 0) for seat in lucky)


def _leaders(tally: _Tally, view: View) -> Iterator[Award]:
    counts: Counter[int] = Counter()
    for event in view.history:
        if event.seat is not None:
            counts[event.seat] += tally.worth(event)
    most = max([tally.at_least, *counts.values()])
    return (Award(tally.kind, seat, count) for seat, count in counts.items() if count == most)


def _biggest_stack(view: View) -> Iterator[Award]:
    stacks, is_stacked = [], False
    for event in view.history:
        if event.kind == "played":
            is_stacked = event.cause == "debt"
        elif event.kind == "debt" and is_stacked and event.seat is not None:
            stacks.append(Award("stack", event.seat, event.amount))
    most = max((stack.amount for stack in stacks), default=0)
    return (stack for stack in stacks if stack.amount == most)


def _comeback(view: View) -> Iterator[Award]:
    """Counts the winner's cards back from the end, as far as the hand was their own."""
    if (seat := view.winner) is None:
        return
    held = most = view.sizes[seat]
    for event in reversed(view.history):
        if event.kind in ("swapped", "rotated"):
            break
        if event.seat == seat:
            held += {"played": 1, "drew": -event.amount}.get(event.kind, 0)
            most = max(most, held)
    if most >= view.rules.hand_size + _COMEBACK:
        yield Award("comeback", seat, most)


def _close_calls(view: View) -> Iterator[Award]:
    finished = view.out + (() if view.winner is None else view.team(view.winner))
    for event in reversed(view.history):
        if event.kind == "one_left" and event.seat is not None and event.seat not in finished:
            yield Award("close", event.seat, 1)
