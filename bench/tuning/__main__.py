"""Improve `game/bots/weights.py` by self-play, starting from the weights that it holds."""

import pickle
import subprocess
import sys
import textwrap
from argparse import ArgumentParser
from pathlib import Path

import numpy as np

from bench.tuning.learning import COLUMNS, Model, learn
from game.bots import weights
from game.bots.strongest import NETWORK

CRITIC_UNITS = 64
WARM_UP = 10
"""Steps in which only the critic learns."""

HEADER = '''"""The strongest bot's weights, as written by `python -m bench.tuning`."""'''


def save(rows: dict[str, list[float]]) -> None:
    entries = (
        textwrap.fill(
            " ".join([name, *(str(round(100 * weight)) for weight in row)]),
            width=99,
            subsequent_indent="    ",
            break_on_hyphens=False,
        )
        for name, row in sorted(rows.items())
    )
    table = ";\n".join(entries)
    Path(weights.__file__).write_text(f'{HEADER}\n\nWEIGHTS = """\n{table}\n"""\n')


def main() -> None:
    parser = ArgumentParser(prog="python -m bench.tuning", description=__doc__)
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=1000, help="in each step")
    parser.add_argument("--rate", type=float, default=0.002, help="at first; it falls to nothing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--python", default=sys.executable, help="plays the rounds; PyPy is faster")
    arguments = parser.parse_args()

    rng, names = np.random.default_rng(arguments.seed), list(NETWORK.rows)
    known = np.array(list(NETWORK.rows.values()))
    policy, critic = Model(COLUMNS, known.shape[1] - 1, rng), Model(COLUMNS, CRITIC_UNITS, rng)
    policy.weights[: len(known)] = known
    command = [arguments.python, "-m", "bench.tuning.selfplay"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as player:
        for step in range(-WARM_UP, arguments.steps):
            rows = dict(zip(names, policy.weights.tolist(), strict=False))
            pickle.dump((rows, int(rng.integers(2**40)), arguments.rounds), player.stdin)
            player.stdin.flush()
            played = pickle.load(player.stdout)
            names = played["names"]
            rate = 0 if step < 0 else arguments.rate * (1 - step / arguments.steps)
            print(step, learn(policy, critic, played, rate, rng), flush=True)
            save(dict(zip(names, policy.weights.tolist(), strict=False)))
        pickle.dump(None, player.stdin)


if __name__ == "__main__":
    main()
