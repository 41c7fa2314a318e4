"""What a clap or a catch hits, given the windows that its maker had seen."""

from collections.abc import Iterable

from game.events import Event
from game.moves import Move
from game.table.messages import Intent
from game.view import View

HAMMER_LOCK = 750


class ClapWindows:
    """When each seat's clap window opened, and who has just clapped at nothing."""

    def __init__(self) -> None:
        self._opened_by: dict[int, int] = {}
        self._opened_at: dict[int, float] = {}
        self._locked_until: dict[int, float] = {}

    def watch(self, events: Iterable[Event], decision: int, now: float) -> None:
        """Note the windows that these events opened."""
        for event in events:
            if event.kind == "one_left" and event.seat is not None:
                self._opened_by[event.seat] = decision
                self._opened_at[event.seat] = now

    def opened_at(self, seat: int) -> float:
        """Return when the seat's window last opened."""
        return self._opened_at[seat]

    def hits(self, move: Move, intent: Intent, view: View, made: float) -> list[Move]:
        """Return the moves to record for a clap or a catch: none if it hits nothing."""
        seat = move.seat
        seen = [other for other in view.at_risk if self._opened_by[other] <= intent.decision]
        if move.verb == "catch":
            hit = move.target != seat and move.target in seen and move.target in view.catchable
            return [move] if hit else []
        if seat in view.at_risk:
            return [move]
        if intent.saves_only:
            return []
        if not seen or made < self._locked_until.get(seat, made):
            self._locked_until[seat] = made + HAMMER_LOCK
            return []
        if len(seen) == len(view.at_risk):
            return [move]
        # A window that opened while the clap was on its way is not the clapper's to hit.
        return [Move(seat, "catch", target=other) for other in seen if other in view.catchable]
