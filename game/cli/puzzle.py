"""Print a puzzle: a position in which just one first move wins."""

import json
from argparse import ArgumentParser, Namespace

from game.bots.bot import finish
from game.cli.files import ExitError
from game.puzzles.levels import LEVELS
from game.record import MAX_SEED


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("seed", metavar="SEED", help="any text; it always gives the same puzzle")
    parser.add_argument(
        "--level", type=int, choices=[*LEVELS], default=1, help="how hard it is (default: 1)"
    )


def run(arguments: Namespace) -> None:
    """Run the command."""
    from game.puzzles.maker import make

    if len(arguments.seed) > MAX_SEED:
        raise ExitError(f"The seed is too long: it may have {MAX_SEED} characters.")
    print(json.dumps(finish(make(arguments.seed, arguments.level)).to_data()))
