"""A record played move by move, and the state that `replay` prints after each."""

import sys
from collections.abc import Iterator

from game.match import Match
from game.record import Record

_PUBLIC = (
    "top",
    "suit",
    "direction",
    "awaiting",
    "turn",
    "debt",
    "draw_count",
    "open",
    "catchable",
    "left",
    "out",
    "winner",
    "scores",
)


def steps(record: Record) -> Iterator[Match]:
    """Yield one match at its start, and again after each move; raise at an illegal one."""
    match = Match(record._replace(moves=()))
    yield match
    for move in record.moves:
        match.push(move)
        yield match


def state(match: Match) -> dict[str, object]:
    """Describe a match with all hands open."""
    view = match.view(since=sys.maxsize)
    return {
        "hands": match.hands,
        **{key: getattr(view, key) for key in _PUBLIC},
        "legal": [str(move) for move in match.legal_moves()],
    }
