"""Records as the commands read them, with faults turned into exit statuses."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from game.errors import FormatError, IllegalMoveError
from game.match import Match
from game.record import MAX_BYTES, Record
from game.replay import steps

ILLEGAL_MOVE = 1
BAD_INPUT = 2


class ExitError(Exception):
    """One line for standard error, and the status to exit with."""

    def __init__(self, message: str, status: int = BAD_INPUT) -> None:
        super().__init__(message)
        self.status = status


def add_file_argument(parser: ArgumentParser) -> None:
    """Declare the record that a command reads."""
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")


def read_record(file: str) -> Record:
    """Read a record from a file, or from standard input for `-`."""
    name = "Standard input" if file == "-" else file
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return Record.loads(stream.read(MAX_BYTES + 1))
    except OSError as error:
        raise ExitError(f"{name} cannot be read: {error.strerror}.") from None
    except FormatError as error:
        raise ExitError(f"{name} is not a valid record: {error}") from None


def checked_steps(record: Record) -> Iterator[Match]:
    """Yield the match at its start and after each move, naming the move that is refused."""
    number = 0
    try:
        for match in steps(record):
            yield match
            number += 1
    except IllegalMoveError as error:
        message = f"Move {number} ({record.moves[number - 1]}) is not allowed: {error}"
        raise ExitError(message, ILLEGAL_MOVE) from None
