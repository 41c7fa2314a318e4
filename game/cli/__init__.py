"""The command line of `python -m game`: the only I/O in this package."""

import argparse
import os
import sys
from collections.abc import Sequence

from game.cli import arena, hint, puzzle, replay
from game.cli.files import ExitError, add_file_argument

_COMMANDS = {
    "replay": (replay, add_file_argument),
    "arena": (arena, arena.add_arguments),
    "hint": (hint, add_file_argument),
    "puzzle": (puzzle, puzzle.add_arguments),
}
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None, prog: str = "python -m game") -> int:
    """Run a command and return its exit status."""
    parser = argparse.ArgumentParser(prog=prog, description="The Empty Hand engine.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module, add_arguments) in _COMMANDS.items():
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=summary)
        add_arguments(command)
        command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except ExitError as error:
        print(error, file=sys.stderr)
        return error.status
    except BrokenPipeError:
        # The reader has seen enough, as `head` does. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
