"""How each bot plays, counted over games of ClapOut: `python -m bench.bot_styles`."""

from collections import Counter, defaultdict
from random import Random

from game import Match, Move, Rules, View
from game.bots import BOTS, Bot, Choice
from game.bots.arena import Arena
from game.bots.bot import at_once

RULES = Rules.of("clapout", challenge=True, seven_zero=True)
CAST = ("easy", "nana", "rocket", "chaos", "sly")
HABITS = ("attacks", "reverses", "swaps", "bluffs", "challenges")


def habit(view: View, move: Move) -> str | None:
    """Name the habit that a move would show."""
    card = move.card
    if card is None:
        return "challenges" if move.verb == "challenge" else None
    if view.awaiting != "turn":
        return None
    if card == "W+4" and any(held.suit == view.suit for held in view.hand if held.suit):
        return "bluffs"
    if card.debt or card.face == "skip":
        return "attacks"
    return {"rev": "reverses", "7": "swaps", "0": "swaps"}.get(card.face)


def habits(games: int) -> dict[str, dict[str, float]]:
    """Return how often each bot shows each habit, when it could also do something else."""
    offered, taken = defaultdict(Counter), defaultdict(Counter)

    def watched(name: str) -> Bot:
        def choose(view: View, rng: Random) -> Choice:
            choice = BOTS[name].choose(view, rng)
            real = [move for move in view.legal if move.card or view.debt]
            if len(on_offer := {habit(view, move) for move in real}) > 1:
                offered[name].update(on_offer)
                taken[name][habit(view, choice.move)] += 1
            return choice

        return BOTS[name]._replace(think=at_once(choose))

    for number in range(games):
        match = Match.new(RULES, len(CAST), f"characters {number}")
        Arena(match, [watched(name) for name in CAST], number).play_game()
    return {
        name: {each: taken[name][each] / max(offered[name][each], 1) for each in HABITS}
        for name in CAST
    }


def main() -> None:
    print(f"{'':<8}", *(f"{each:>10}" for each in (*HABITS, "pause")))
    for name, shares in habits(games=300).items():
        figures = (f"{share:>10.0%}" for share in shares.values())
        print(f"{name:<8}", *figures, f"{BOTS[name].pace:>9}×")


if __name__ == "__main__":
    main()
