"""Print a record's state as JSON, at the start and after each move."""

import json
from argparse import ArgumentParser, Namespace

from game.cli.files import add_file_argument, checked_steps, read_record
from game.replay import state


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    add_file_argument(parser)


def run(arguments: Namespace) -> None:
    """Run the command."""
    for match in checked_steps(read_record(arguments.file)):
        print(json.dumps(state(match)))
