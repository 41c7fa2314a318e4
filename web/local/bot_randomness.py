"""The bots' random numbers in a local game, which are fixed only in the daily deal."""

import re
from random import Random

_DAILY_SEED = re.compile(r"daily-([0-9]{4})-([0-9]{2})-([0-9]{2})")


def day_number(seed: str) -> int | None:
    """The date of a daily deal's seed as a number, such as 20261225."""
    date = _DAILY_SEED.fullmatch(seed)
    return int("".join(date.groups())) if date else None


class BotRandomness:
    """On one day, bots answer the same moves alike for everyone, even after a reload."""

    def __init__(self, seed: str) -> None:
        self._day = day_number(seed)
        self._decision: int | None = None
        self.rng = Random(self._day)

    def reach(self, decision: int) -> None:
        """Start each decision afresh, so that its numbers owe nothing to those before."""
        if self._day is not None and decision != self._decision:
            self._decision = decision
            self.rng.seed(self._day << 32 | decision)
