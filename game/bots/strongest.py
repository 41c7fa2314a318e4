"""The strongest play we have. It leaves nothing to chance: one view, one move."""

from collections.abc import Generator

from game.bots.bot import Choice, Thought
from game.bots.hand_shape import without
from game.bots.move_scores import candidates, score_moves
from game.bots.neural_net import NeuralNet
from game.bots.reasons import forced_reason, reason
from game.bots.weights import WEIGHTS
from game.cards import SUITS, Card
from game.events import Event
from game.moves import Move
from game.view import View

NETWORK = NeuralNet.parse(WEIGHTS)

_CLEARLY_WORSE = 2.0
"""A gap in score at which the bot, while it learned, made one move seven times as often."""


def best_move(view: View) -> Generator[None, None, Move]:
    """Choose among the view's legal moves, a slice at a time."""
    moves = candidates(view)
    if len(moves) == 1:
        return moves[0]
    scored = yield from score_moves(view, NETWORK)
    return scored.options[0].move


def hint(view: View) -> Thought:
    """Choose as `best_move` does, and say why."""
    moves = candidates(view)
    if len(moves) == 1:
        return Choice(moves[0], forced_reason(view))
    scored = yield from score_moves(view, NETWORK)
    why = yield from reason(view, scored, NETWORK)
    return Choice(scored.options[0].move, why)


def suit_for(view: View, wild: Card) -> Generator[None, None, Move]:
    """Choose the suit for a wild that is about to be played, and is not the last card."""
    seat = view.legal[0].seat
    naming = view._replace(
        hand=tuple(without(view.hand, wild)),
        legal=tuple(Move(seat, "name", suit=suit) for suit in SUITS),
        top=wild,
        played=wild,
        suit=None,
        awaiting="name",
        debt=view.debt + wild.debt,
        history=(*view.history, Event("played", seat, wild)),
    )
    return best_move(naming)


def second_opinion(view: View, made: Move) -> Generator[None, None, Choice | None]:
    """Return the hint for a view if it is clearly better than the move made there."""
    moves = candidates(view)
    if view.turn != view.seat or made not in view.legal or moves == [made]:
        return None
    if made in moves:
        _, options = yield from score_moves(view, NETWORK)
        scores = {option.move: option.score for option in options}
        if options[0].score - scores[made] < _CLEARLY_WORSE:
            return None
    return (yield from hint(view))
