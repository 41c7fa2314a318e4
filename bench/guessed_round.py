"""A round built from a view and a guess at the hidden cards, for a bot to search."""

from collections.abc import Iterable, Sequence

from game.cards import Card
from game.piles import Piles
from game.round import Round
from game.view import View


def guessed_round(
    view: View,
    hands: Sequence[Iterable[Card]],
    draw: Iterable[Card],
    *,
    bluffed: bool = False,
    seed: str = "",
) -> Round:
    """Return the round that `view` shows, if these are all the hands and the draw pile.

    `bluffed` guesses at a wild +4 that can be challenged, and `seed` drives any reshuffle.
    """
    if view.turn is None or (view.awaiting == "drawn" and view.drawn is None):
        raise ValueError("only a round in play, with no hidden card just drawn, can be guessed")
    round_ = Round(view.rules, hands, Piles(draw, view.discards(), seed, 1), view.turn)
    round_.direction, round_.awaiting = view.direction, view.awaiting
    round_.played, round_.suit, round_.run = view.played, view.suit, view.run
    round_.debt, round_.suspect, round_.bluffed = view.debt, view.suspect, bluffed
    round_.drawn = view.drawn
    round_.raised_by = view.raised_by
    round_.reseat(tuple(seat for seat in range(len(hands)) if seat not in view.left), view.out)
    round_.hands.called.update(view.called)
    round_.hands.open.update(view.open)
    round_.hands.catchable.update(view.catchable)
    return round_
