"""Moves a second in random play, beside RLCard's bare game: `python -m bench.engine_speed`.

Both sides deal, list the legal moves and make one, at two seats on one core. Ours go through
the public gate, which checks every move. They take turns, so that both meet the same load.
"""

import statistics
import time
from collections.abc import Callable
from random import Random

import rlcard

from game import Match, Rules
from game.rules import PRESETS

MOVES_A_RUN = 5000
RUNS = 61


def ours(preset: str) -> Callable[[Random], int]:
    # Random players make no call, and without one a game of Color Clash has no end.
    rules = Rules.of(preset, **({"last_card": "sign"} if preset == "color-clash" else {}))

    def play(rng: Random) -> int:
        match, moves = Match.new(rules, 2, str(rng.random())), 0
        while legal := match.legal_moves():
            # RLCard draws only when nothing fits.
            match.push(rng.choice([move for move in legal if move.card] or legal))
            moves += 1
        return moves

    return play


def theirs() -> Callable[[Random], int]:
    game = rlcard.make("uno", config={"seed": 0}).game

    def play(rng: Random) -> int:
        (state, _), moves = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            moves += 1
        return moves

    return play


def speed(play: Callable[[Random], int], rng: Random) -> float:
    start, moves = time.process_time(), 0
    while moves < MOVES_A_RUN:
        moves += play(rng)
    return moves / (time.process_time() - start)


def main() -> None:
    rng, peer = Random(0), theirs()
    for preset in PRESETS:
        runs = [(speed(ours(preset), rng), speed(peer, rng)) for _ in range(RUNS)]
        own, other = map(statistics.median, zip(*runs, strict=True))
        ratios = sorted(mine / peers for mine, peers in runs)
        print(
            f"{preset:<12}{own:>9,.0f} moves a second against {other:,.0f}:"
            f" {statistics.median(ratios):.2f}× (runs: {ratios[0]:.2f} to {ratios[-1]:.2f})"
        )


if __name__ == "__main__":
    main()
