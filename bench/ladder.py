"""How often each stage of the ladder is won, and its aims met: `python -m bench.ladder`."""

import time
from argparse import ArgumentParser
from collections import Counter
from random import Random

from game.bots import BOTS
from game.bots.arena import Arena
from game.cli.arena import interval
from game.match import Match
from web.ladder import aims
from web.ladder.stages import STAGES

PLAYERS = {
    # As a person would, it takes half of its chances to catch and to jump in.
    "sensible": BOTS["sensible"]._replace(catches=0.5, jumps=0.5),
    "smart": BOTS["smart"],
}


def measure(stage, player, games, seed):
    """The number of games in which each aim was met, and the moves in all."""
    met, moves = Counter(), 0
    for number in range(games):
        match = Match(stage.deal(f"{seed}{number}"))
        bots = [player, *(BOTS[bot] for bot in stage.bots)]
        Arena(match, bots, Random(match.record.seed).getrandbits(60)).play_game()
        met.update(aims.met(match.record, stage.aims))
        moves += len(match.record.moves)
    return met, moves


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("stages", nargs="*", help="names of stages (default: all)")
    parser.add_argument("--games", type=int, default=800)
    parser.add_argument("--player", choices=PLAYERS, default="sensible")
    parser.add_argument("--seed", default="final")
    asked = parser.parse_args()
    games = asked.games
    print("| | stage | game | rivals | won, % | 95 % interval | other aims met, % | moves |")
    print("| --- " * 8 + "|")
    for number, stage in enumerate(STAGES, 1):
        if stage.is_guided or (asked.stages and stage.name not in asked.stages):
            continue
        met, moves = measure(stage, PLAYERS[asked.player], games, asked.seed)
        low, high = interval(met["win"], games)
        others = ", ".join(f"`{aim}` {100 * met[aim] / games:.0f}" for aim in stage.aims[1:])
        print(
            f"| {number} | `{stage.name}` | {stage.rules.preset} | {' '.join(stage.bots)} "
            f"| {100 * met['win'] / games:.0f} | {100 * low:.0f}–{100 * high:.0f} "
            f"| {others} | {moves / games:.0f} |",
            flush=True,
        )
    print(f"{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
