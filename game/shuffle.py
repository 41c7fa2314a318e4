"""Everything that a seed decides. This is part of the record format: it must never change.

A hash does the work, not `random`: it is the same on every Python version, and the cards
already seen tell nothing about those to come.
"""

import struct
from collections.abc import Sequence
from hashlib import shake_256

from game.cards import Card


def _numbers(seed: str, purpose: str, count: int) -> tuple[int, ...]:
    key = seed.encode(errors="surrogatepass").strip().lower()
    digest = shake_256(purpose.encode() + b":" + key).digest(8 * count)
    return struct.unpack(f">{count}Q", digest)


def first_dealer(seed: str, seats: int) -> int:
    """Pick who deals the first round."""
    return _numbers(seed, "dealer", 1)[0] % seats


def shuffled(cards: Sequence[Card], seed: str, round_number: int, shuffle: int) -> list[Card]:
    """Return `cards` as a round's `shuffle`-th shuffle leaves them."""
    keys = _numbers(seed, f"shuffle {round_number} {shuffle}", len(cards))
    return [cards[place] for place in sorted(range(len(cards)), key=keys.__getitem__)]
