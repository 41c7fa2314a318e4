"""The draw pile and the discard pile."""

from collections.abc import Iterable

from game.cards import Card
from game.shuffle import shuffled


class Piles:
    """Both piles, each with its top card last, and the seed that shuffles them."""

    __slots__ = ("_round_number", "_seed", "_shuffles", "discard", "draw", "ran_out")

    def __init__(
        self, draw: Iterable[Card], discard: Iterable[Card], seed: str, round_number: int
    ) -> None:
        self.draw = list(draw)
        self.discard = list(discard)
        self.ran_out = 0
        """How often a card was needed from an empty draw pile."""
        self._seed = seed
        self._round_number = round_number
        self._shuffles = 0

    def copy(self) -> "Piles":
        """Return piles that go on exactly as these would."""
        twin = Piles(self.draw, self.discard, self._seed, self._round_number)
        twin._shuffles, twin.ran_out = self._shuffles, self.ran_out
        return twin

    def shuffle(self) -> None:
        """Shuffle the draw pile."""
        self.draw = shuffled(self.draw, self._seed, self._round_number, self._shuffles)
        self._shuffles += 1

    def refill(self) -> int:
        """Shuffle all discards but the top one into the empty draw pile; return how many."""
        self.ran_out += 1
        if len(self.discard) > 1:
            self.draw, self.discard = self.discard[:-1], self.discard[-1:]
            self.shuffle()
        return len(self.draw)
