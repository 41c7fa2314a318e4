"""Print a record's state as JSON, at the start and after each move."""

import json
from argparse import Namespace

from game.cli.files import checked_steps, read_record
from game.replay import state


def run(arguments: Namespace) -> None:
    """Run the command."""
    for match in checked_steps(read_record(arguments.file)):
        print(json.dumps(state(match)))
