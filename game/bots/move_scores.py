"""Count the cards, guess the hands, and score every move."""

from collections.abc import Generator
from typing import NamedTuple

from game.bots.card_counting import recall
from game.bots.features import Decision, Features
from game.bots.neural_net import NeuralNet
from game.bots.odds import Odds
from game.moves import Move
from game.view import View

_FULL_HAND = 12


class Option(NamedTuple):
    """A move worth weighing, what it leads to, and its score."""

    move: Move
    features: Features
    score: float


class MoveScores(NamedTuple):
    """A decision's situation, and its options with the best first."""

    situation: Features
    options: list[Option]


def candidates(view: View) -> list[Move]:
    """List the moves worth weighing. Holding back has limits, so that every game ends."""
    plays = [move for move in view.legal if move.card]
    gains_nothing = len(view.hand) > _FULL_HAND or (view.awaiting == "turn" and not view.draw_count)
    must_play = len(view.hand) == 1 or (gains_nothing and not view.debt)
    return plays if plays and must_play else list(view.legal)


def score_moves(view: View, network: NeuralNet) -> Generator[None, None, MoveScores]:
    """Describe the situation and score each candidate, a slice at a time."""
    memory = yield from recall(view)
    decision = Decision(view, Odds(view, memory))
    yield
    situation = decision.situation()
    fed = network.feed(situation)
    options = []
    for move in candidates(view):
        features = decision.outcome(move)
        options.append(Option(move, features, network.score(features, fed)))
        yield
    return MoveScores(situation, sorted(options, key=lambda option: -option.score))
