"""Between the rounds of a long game: everyone gets to read the scores."""

from game.online.protocol.lobby import Readiness

GRACE = 15_000
"""How long the rest are waited for, once the host or most of the players are ready."""


class NextRound:
    """Who has pressed `Next round`, and whether that is enough."""

    def __init__(self, host: str) -> None:
        self.deadline: float | None = None
        self._host = host
        self._ready: list[str] = []

    @property
    def readiness(self) -> Readiness:
        """What the screens show of it."""
        return Readiness(tuple(self._ready), self.deadline is not None)

    def press(self, key: str) -> None:
        """Take someone's word that they have seen the scores."""
        if key not in self._ready:
            self._ready.append(key)

    def is_due(self, players: set[str], now: float) -> bool:
        """Tell whether to deal, given the people who are in touch and still in the game."""
        if not self._ready:
            return False
        unready = players.difference(self._ready)
        if self.deadline is None and (self._host in self._ready or 2 * len(unready) < len(players)):
            self.deadline = now + GRACE
        return not unready or (self.deadline is not None and now >= self.deadline)
