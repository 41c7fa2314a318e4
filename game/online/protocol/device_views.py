"""What a device is sent of a game: its one view, or a public one and each of its seats' part."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.cards import Card
from game.moves import Move
from game.view import View


class PrivatePart(NamedTuple):
    """All that a seat's view has and a watcher's has not."""

    seat: int
    hand: tuple[Card, ...]
    drawn: Card | None = None
    legal: tuple[Move, ...] = ()
    may_call: bool = False
    partner_hand: tuple[Card, ...] = ()

    def added_to(self, public: View) -> View:
        """Return the seat's whole view."""
        return public._replace(**self._asdict())


def main_seat(seats: Sequence[int]) -> int | None:
    """Return whose view a device with these seats is sent whole. None is the public view."""
    return seats[0] if len(seats) == 1 else None


def private_parts(seats: Sequence[int], view_of: Callable[[int], View]) -> tuple[PrivatePart, ...]:
    """Return what a device needs besides that view: nothing, unless it is shared."""
    if len(seats) < 2:
        return ()
    parts = []
    for seat in seats:
        view = view_of(seat)
        # Nobody can jump in while another person has the phone.
        legal = view.legal if view.turn == seat else ()
        parts.append(
            PrivatePart(seat, view.hand, view.drawn, legal, view.may_call, view.partner_hand)
        )
    return tuple(parts)
