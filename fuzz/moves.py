"""Moves: their notation, and the gate that they pass.

An input is lines of text. The first picks a game, and each of the others is a move's notation,
or a single character that picks a legal move, so that odd moves come in odd places.
"""

from collections.abc import Iterator
from string import ascii_letters

from fuzz.seed_records import games
from game import FormatError, IllegalMoveError, Match, Move
from game.moves import DEAL

GAMES = list(games())
MOST_LINES = 150


def seeds() -> Iterator[bytes]:
    for index, record in enumerate(GAMES):
        pick = next(letter for letter in ascii_letters if ord(letter) % len(GAMES) == index)
        yield "\n".join([pick, *map(str, record.moves[:40])]).encode()
        yield "\n".join([pick, *"0120" * 10, "0 clap", " 1  TIMEOUT\r", "1 leave"]).encode()


def check(data: bytes) -> None:
    first, *lines = data.decode(errors="surrogateescape").split("\n")
    match = Match(GAMES[sum(map(ord, first)) % len(GAMES)]._replace(moves=()))
    for line in lines[:MOST_LINES]:
        legal = match.legal_moves() or [DEAL]
        _try(match, str(legal[ord(line) % len(legal)]) if len(line) == 1 else line)
    assert Match(match.record).view() == match.view()


def _try(match: Match, notation: str) -> None:
    try:
        move = Move.parse(notation)
    except FormatError as error:
        str(error).encode()
        return
    assert Move.parse(str(move)) == move
    before = match.view(), match.hands
    try:
        match.push(move)
    except IllegalMoveError as error:
        str(error)
        assert (match.view(), match.hands) == before
