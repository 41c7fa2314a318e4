"""One relay: keeping a live socket to it, and sending it no more than it wants."""

from math import inf
from typing import Literal

from game.online.transport.ports import Sockets

OPEN_WITHIN = 8000
ANSWER_WITHIN = 4000
ANSWER_ON_WAKING = 1000
FIRST_REST, LONGEST_REST = 5000, 300_000
_STEADY = 60_000
"""After this long without a fault, the next one counts as the first."""
_FINAL = ("blocked:", "restricted:", "auth-required:", "pow:")
"""Refusals of NIP-01 and NIP-42 that no waiting cures."""

SocketState = Literal["closed", "opening", "open", "banned"]


class RelayState:
    """A socket can die without closing, so one that has been quiet for long is probed."""

    def __init__(self, url: str, sockets: Sockets, now: float) -> None:
        self.url = url
        self.state: SocketState = "closed"
        self.refusing = False
        """Whether it refused the last event that it was sent."""
        self.rests_until = -inf
        self._sockets = sockets
        self._since = self._heard_at = now
        self._answer_by = inf
        self._failures = 0
        self._rest: float = FIRST_REST

    def takes_events(self, now: float) -> bool:
        """Tell whether it may be sent an event."""
        return self.state == "open" and now >= self.rests_until

    def deadline(self, quiet: float, longest_wait: float) -> float:
        """Return when to `run`, given how long a socket may be quiet, and may stay closed."""
        if self.state == "closed":
            wait = min(1000 * (2 ** min(self._failures, 10) - 1), longest_wait)
            return max(self._since + wait, self.rests_until)
        if self.state == "open" and self._answer_by == inf:
            return self._heard_at + quiet
        return self._answer_by

    def run(self, now: float) -> None:
        """Do what has fallen due: open the socket, probe it, or give it up."""
        if self.state == "closed":
            self.state, self._since, self._answer_by = "opening", now, now + OPEN_WITHIN
            self._sockets.open(self.url)
        elif self._answer_by == inf:
            self._probe(now + ANSWER_WITHIN)
        else:
            self.drop(now)

    def wake(self, now: float) -> None:
        """Find out at once whether the socket has outlived a sleep or a change of network."""
        self._failures = 0
        if self.state == "open":
            self._failures = -1
            self._probe(now + ANSWER_ON_WAKING)

    def opened(self, now: float) -> None:
        """Note that the socket is open."""
        self.state, self._heard_at, self._answer_by = "open", now, inf

    def heard(self, now: float) -> None:
        """Note a sign of life."""
        self._heard_at, self._answer_by = now, inf
        if now - self._since > ANSWER_WITHIN:
            self._failures = -1  # It has worked, so its loss is mended at once.

    def drop(self, now: float) -> None:
        """Close the socket, to open another later."""
        self._sockets.close(self.url)
        self.state, self._since, self._answer_by = "closed", now, inf
        self._failures += 1

    def refused(self, reason: str, now: float) -> None:
        """Leave the relay alone: for good, or for twice as long as the last time."""
        self.refusing = True
        if reason.startswith(_FINAL):
            self.drop(now)
            self.state = "banned"
        elif now >= self.rests_until:
            if now - self.rests_until > _STEADY:
                self._rest = FIRST_REST
            self.rests_until, self._rest = now + self._rest, min(2 * self._rest, LONGEST_REST)

    def _probe(self, answer_by: float) -> None:
        self._answer_by = min(self._answer_by, answer_by)
        self._sockets.probe(self.url)
