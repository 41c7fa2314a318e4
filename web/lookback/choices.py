"""How a person's choices in a finished game compare with the strongest bot's. No browser here."""

from collections.abc import Generator
from math import inf, log
from typing import NamedTuple

from game.bots.move_scores import score_moves
from game.moves import SHOUTS, Move
from game.record import Record
from game.replay import steps
from game.view import View

_AS_GOOD = log(2)
"""A gap in score at which the bot, while it learned, made one move twice as often as the other."""
_WAYS_OF_NOT_PLAYING = ("draw", "pass")


class MissedMove(NamedTuple):
    """A move that was `made` from a `view`, the `better` one, and the key of the reason."""

    view: View
    made: Move
    better: Move
    reason: str


class Review(NamedTuple):
    matched: int
    choices: int
    worst: MissedMove | None


def review(record: Record, seat: int) -> Generator[None, None, Review]:
    """Weigh each real choice of `seat` from that seat's own view, a slice at a time.

    Playing the only card that fits is no real choice. Holding it back, if that is worse, is one.
    """
    from game.bots.strongest import NETWORK, hint  # It loads the bot's weights.

    matched, misses = 0, list[tuple[float, View, Move]]()
    for number, (made, match) in enumerate(zip(record.moves, steps(record), strict=False)):
        if number % 20 == 0:
            yield
        if made.seat != seat or made.verb in SHOUTS or match.turn != seat:
            continue
        view = match.view(seat)
        if made not in view.legal or len(view.legal) == 1:
            continue
        if not (is_real := _has_alternatives(view)) and made.verb not in _WAYS_OF_NOT_PLAYING:
            continue
        _, options = yield from score_moves(view, NETWORK)
        gap = options[0].score - next((each.score for each in options if each.move == made), -inf)
        if gap >= _AS_GOOD:
            misses.append((gap, view, made))
        elif is_real:
            matched += 1
    if not misses:
        return Review(matched, matched, None)
    _, view, made = max(misses, key=lambda miss: miss[0])
    better, reason = yield from hint(view)
    return Review(matched, matched + len(misses), MissedMove(view, made, better, reason))


def _has_alternatives(view: View) -> bool:
    verbs = [move.verb for move in view.legal if move.verb not in _WAYS_OF_NOT_PLAYING]
    return len(verbs) > 1 or "challenge" in verbs
