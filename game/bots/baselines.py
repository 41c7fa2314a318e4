"""The two bots that others are measured against. They never get stronger or weaker."""

from random import Random

from game.bots.bot import Choice
from game.sensible import sensible_move
from game.view import View


def easy(view: View, rng: Random) -> Choice:
    """Play any card that fits."""
    plays = [move for move in view.legal if move.card]
    others = [move for move in view.legal if move.verb != "challenge"]
    return Choice(rng.choice(plays or others))


def sensible(view: View, _rng: Random) -> Choice:
    """Play as the clock does."""
    return Choice(sensible_move(view.legal, view.hand, view.after(view.legal[0].seat)))
