"""Searches a round for what seat 0 can force while every other seat plays against it."""

from game.legal import legal_moves
from game.moves import Move
from game.round import Round

YOU = 0


class SearchTooLong(Exception):
    """The search has tried as many moves as it was allowed."""


class Solver:
    """Answers questions about rounds, trying at most `limit` moves in all.

    Given `hidden`, it does not look at that many cards at the bottom of the draw pile. Where
    another seat might play one of them, it answers `if_unsure`.
    """

    def __init__(self, *, hidden: int = 0, if_unsure: bool = False, limit: int | None = None):
        self._hidden, self._if_unsure, self._limit = hidden, if_unsure, limit
        self._tried = 0

    def wins(self, round_: Round, move: Move) -> bool:
        """Tell whether seat 0 is sure to go out first after a move, without taking a card."""
        return self.gets_down_to(0, round_, move)

    def gets_down_to(self, cards: int, round_: Round, move: Move) -> bool:
        """Tell whether, after a move, seat 0 is sure to get down to so many cards unharmed."""
        if move.seat == YOU and move.verb == "draw":
            return False
        if self._tried == self._limit:
            raise SearchTooLong
        self._tried += 1
        later = after(round_, move)
        if later is None:
            return False
        if len(later.hands.cards[YOU]) <= cards:
            return True
        if len(later.piles.draw) < self._hidden:
            could_play_it = move.verb == "draw" and round_.awaiting == "turn"
            if could_play_it or later.turn != YOU:
                return self._if_unsure
        replies = legal_moves(later, later.turn)
        one_or_all = any if later.turn == YOU else all
        return one_or_all(self.gets_down_to(cards, later, reply) for reply in replies)

    def cards_left(self, round_: Round, move: Move) -> int:
        """Return the fewest cards that seat 0 is sure to get down to after a move. 0 is a win."""
        cards = len(round_.hands.cards[YOU])
        while cards and self.gets_down_to(cards - 1, round_, move):
            cards -= 1
        return cards


def after(round_: Round, move: Move) -> Round | None:
    """Return the round after a move, or None if seat 0 has taken a card or been beaten."""
    later = round_.copy()
    later.apply(move)
    expected = len(round_.hands.cards[YOU]) - (move.seat == YOU and move.verb == "play")
    if len(later.hands.cards[YOU]) > expected or later.winner not in (None, YOU):
        return None
    return later
