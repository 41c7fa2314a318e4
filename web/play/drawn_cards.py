"""Which cards of a hand its owner has drawn since they last played."""

from collections import Counter

from game.cards import Card
from game.view import View


class DrawnCards:
    """Follows each hand that this device shows, even across the times that it is put down."""

    def __init__(self) -> None:
        self._seen: dict[int, View] = {}
        self._drawn: dict[int, Counter[Card]] = {}

    def see(self, view: View) -> list[Card]:
        """Take the next view, and give the cards in it to mark."""
        if (seat := view.seat) is None:
            return []
        before, self._seen[seat] = self._seen.get(seat), view
        news = view.news_since(before)
        hand = Counter(view.hand)
        if before is None or any(event.kind in ("dealt", "swapped", "rotated") for event in news):
            self._drawn[seat] = Counter([view.drawn] if view.drawn else [])
        elif gained := hand - Counter(before.hand):
            self._drawn[seat] = gained
        elif any((event.kind, event.seat) == ("played", seat) for event in news):
            self._drawn[seat] = Counter()
        return list(self._drawn[seat] & hand)
