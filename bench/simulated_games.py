"""Whole online games on a simulated bad network: `python -m bench.simulated_games`.

`--replay SEED` plays one game again, and tells its story.
"""

import argparse
import gc
import sys
from collections import Counter

from tests.game.online.transport.simulation import simulated_game


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--replay", type=int, metavar="SEED")
    arguments = parser.parse_args()
    if arguments.replay is not None:
        print(dict(simulated_game(arguments.replay, print).run()))
        return 0
    counts = Counter(failed=0)
    gc.freeze()
    gc.disable()  # Once a game is enough, and a fifth faster.
    for played, seed in enumerate(range(arguments.first, arguments.first + arguments.games), 1):
        try:
            counts.update(simulated_game(seed).run())
        except Exception as error:
            counts["failed"] += 1
            print(f"seed {seed}: {error!r}", flush=True)
        gc.collect()
        if played % 250 == 0 or played == arguments.games:
            print(dict(sorted(counts.items())), flush=True)
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
