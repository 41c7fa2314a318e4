"""Whose hand a device may show, and whom it has to be passed to."""

from collections.abc import Sequence
from typing import Self

from game.events import Event
from game.moves import SHOUTS
from game.record import Record
from game.view import View

_OWN_DOING = ("played", "kept", "named", "declined", "swapped", "bluffed", "honest", "timed_out")


class Device:
    """Holds one seat, several or none. Only with several is it ever passed on."""

    def __init__(self, people: Sequence[int], last: int | None = None) -> None:
        self.people, self.shared = people, len(people) > 1
        self.holder = people[0] if len(people) == 1 else None
        """The person whose hand is on show."""
        self.last = last
        """The person who held it last."""

    @classmethod
    def of(cls, record: Record) -> Self:
        """The device that holds every person in a game."""
        people = [seat for seat, player in enumerate(record.players) if not player.bot]
        turns = (move.seat for move in reversed(record.moves) if move.verb not in SHOUTS)
        return cls(people, next((seat for seat in turns if seat in people), None))

    @property
    def speaker(self) -> int:
        """The seat that a tap comes from."""
        return next(seat for seat in (self.holder, self.last, *self.people) if seat is not None)

    def wanted_by(self, view: View) -> int | None:
        """The person whose turn it is, if they do not have the phone."""
        return view.turn if view.turn in self.people and view.turn != self.holder else None

    def put_down(self) -> None:
        if self.shared:
            self.holder = None

    def hand_to(self, seat: int) -> None:
        self.holder = self.last = seat

    def clappers(self, view: View) -> list[int]:
        """Who may clap between two people: those at risk, or else whoever held the phone last.

        Anyone else's clap would catch the person who pressed it to be safe.
        """
        if view.rules.last_card != "clap":
            return []
        at_risk = [seat for seat in view.at_risk if seat in self.people]
        return at_risk or [
            seat for seat in self.people if seat == self.last and seat not in view.left
        ]

    def catcher(self, target: int, view: View) -> int | None:
        """Who is catching when `Catch` is tapped between two people: anyone of another team."""
        present = (view.turn, self.last, *self.people)
        able = set(self.people) - {*view.team(target), *view.left}
        return next((seat for seat in present if seat in able), None)


def since_last_turn(view: View, seat: int) -> tuple[Event, ...]:
    """What has happened in this round since a seat last played."""
    for index in reversed(range(len(view.history))):
        event = view.history[index]
        if event.seat == seat and (event.kind in _OWN_DOING or event.cause == "turn"):
            return view.history[index + 1 :]
    return view.history
