"""The aims that earn stars, judged from a finished game's record. No browser here."""

from collections.abc import Callable, Iterable
from itertools import groupby, pairwise
from typing import NamedTuple

from game.cards import points
from game.events import Cause, Event, Kind
from game.record import Record
from game.replay import steps
from game.view import View

YOU = 0
FEW_CARDS = 3
FEW_POINTS = 10


class PlayedRound(NamedTuple):
    """A round from the player's seat: the view at the deal, and after each move."""

    views: list[View]

    @property
    def end(self) -> View:
        return self.views[-1]

    @property
    def won(self) -> bool:
        return self.end.winner in self.end.team(YOU)

    def did(self, kind: Kind, cause: Cause | None = None) -> list[Event]:
        """The player's own events of a kind, and of any `cause`."""
        mine = (event for event in self.end.history if (event.seat, event.kind) == (YOU, kind))
        return [event for event in mine if cause in (None, event.cause)]

    def moments(self, kind: Kind) -> Iterable[tuple[View, Event]]:
        """The same, each with the view before the move that led to it."""
        for before, after in pairwise(self.views):
            for event in after.news_since(before):
                if (event.seat, event.kind) == (YOU, kind):
                    yield before, event


def met(record: Record, aims: Iterable[str]) -> list[str]:
    """Those of `aims` that the player met in a finished game of one round."""
    played = PlayedRound([match.view(YOU) for match in steps(record)])
    return [aim for aim in aims if AIMS[aim](played)]


def _drew_few(played: PlayedRound) -> bool:
    return played.won and sum(event.amount for event in played.did("drew")) <= FEW_CARDS


def _finished_on_a_wild(played: PlayedRound) -> bool:
    return not played.end.hand and played.end.top.suit is None


def _played_three_in_a_row(played: PlayedRound) -> bool:
    seats = (event.seat for event in played.end.history if event.kind == "played")
    return any(seat == YOU and len(list(run)) >= 3 for seat, run in groupby(seats))


def _stopped_a_rival(played: PlayedRound) -> bool:
    debts = played.moments("debt")
    return any(event.target is not None and view.sizes[event.target] <= 2 for view, event in debts)


def _stacked(played: PlayedRound) -> bool:
    return any(view.debt for view, _ in played.moments("debt"))


def _never_caught(played: PlayedRound) -> bool:
    return bool(played.did("clapped")) and not played.did("drew", "caught")


def _swapped_down(played: PlayedRound) -> bool:
    # The 7 may still be in the hand, so the sizes are compared once the hands have moved.
    return any(
        after.sizes[YOU] < after.sizes[event.target]
        for before, after in pairwise(played.views)
        for event in after.news_since(before)
        if (event.seat, event.kind) == (YOU, "swapped") and event.target is not None
    )


def _helped_the_partner(played: PlayedRound) -> bool:
    return any(
        any(card.suit == event.suit for card in view.partner_hand)
        for view, event in played.moments("named")
    )


AIMS: dict[str, Callable[[PlayedRound], object]] = {
    "win": lambda played: played.won,
    "few_draws": _drew_few,
    "few_points": lambda played: points(played.end.hand) <= FEW_POINTS,
    "wild_last": _finished_on_a_wild,
    "in_a_row": _played_three_in_a_row,
    "stop": _stopped_a_rival,
    "call": lambda played: played.did("called") and not played.did("drew", "no_call"),
    "stack": _stacked,
    "clap": _never_caught,
    "catch": lambda played: played.did("caught"),
    "overpower": lambda played: played.did("overpowered") and not played.did("fizzled"),
    "surge": lambda played: played.did("played", "surge"),
    "equal": lambda played: len(played.did("played", "more")) >= 2,
    "number": lambda played: played.won and not any(view.cannot_go_out for view in played.views),
    "bluff": lambda played: played.did("bluffed"),
    "deflect": lambda played: played.did("deflected"),
    "swap": _swapped_down,
    "jump_in": lambda played: played.did("played", "jump_in"),
    "partner": _helped_the_partner,
    "in_time": lambda played: not played.did("timed_out"),
}
"""Each aim's test, by the name under which its star is stored."""
