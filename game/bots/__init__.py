"""Computer players: a view in, a move out."""

from random import Random

from game.bots import baselines, characters
from game.bots.bot import Bot, Choice, Thought, at_once
from game.view import View


def _strongest(view: View, _rng: Random) -> Thought:
    # Loaded in a bot's first pause, and not while a player waits for the page.
    from game.bots.strongest import best_move

    yield
    return Choice((yield from best_move(view)))


BOTS = {
    "easy": Bot(at_once(baselines.easy), forgets=0.3, jumps=0.3),
    "smart": Bot(_strongest, catches=1, jumps=1),
    "nana": Bot(at_once(characters.nana), forgets=0.3, pace=1.3),
    "chaos": Bot(at_once(characters.chaos), forgets=0.1, catches=0.5, jumps=1),
    "rocket": Bot(at_once(characters.rocket), catches=1, jumps=1, pace=0.65),
    "sly": Bot(_strongest, catches=0.5, jumps=1),
    "sensible": Bot(at_once(baselines.sensible)),
}

__all__ = ["BOTS", "Bot", "Choice"]
