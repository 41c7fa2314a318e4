"""Whom a page looks for, when it calls, and whose calls it answers."""

from math import inf
from typing import NamedTuple

from game.online.status import TableStatus
from game.online.transport.packets import Call

_GAPS = (4000, 8000, 15_000, 30_000, 30_000, 60_000)
_ELECTING_AFTER = 3000
"""A host who only reloads is back by then, and the guests need not have met."""


class Needs(NamedTuple):
    """Whom a page needs. Guests connect to the host, and to each other only to vote."""

    host: str
    lost: bool = False
    """The table cannot go on here: the host is out of reach, or too many of its players."""
    voter: bool = False
    """This page has a seat in a game or dealt it, and so a vote on a new host."""
    hurried: bool = False
    """The host has left, or is slow to be missed: a vote is due already."""
    awaiting: bool = False
    """Someone at the table is away."""

    @staticmethod
    def of(status: TableStatus) -> "Needs":
        """Read them off a table's status."""
        lobby = status.lobby
        return Needs(
            status.host,
            lost=status.trouble in ("no_host", "no_majority"),
            voter=status.has_vote,
            hurried=lobby is not None and not lobby.member(status.host),
            awaiting=lobby is not None and any(each.away for each in lobby.everyone),
        )


class Discovery:
    """A host calls when it comes, and a guest while it is lost, each less and less often."""

    def __init__(self, key: str, page: str, needs: Needs, now: float) -> None:
        self.needs = needs
        self.called_at = -inf
        self._key, self._page = key, page
        self._lost_at = now
        self._calls = 0
        self._calls_at = now if self.hosting or needs.lost else inf
        self._said_electing = False

    @property
    def hosting(self) -> bool:
        return self.needs.host == self._key

    @property
    def seeking(self) -> bool:
        """Whether it must be heard at once. A host who only misses someone can take its time."""
        return self.needs.lost or not self._calls

    @property
    def deadline(self) -> float:
        """When the next call is due."""
        return min(self._calls_at, inf if self._said_electing else self._elects_at())

    def take(self, needs: Needs, now: float, *, knows_host: bool) -> None:
        """Take new needs, for which we may have a connection to the host already."""
        before, self.needs = self.needs, needs
        if needs.lost and not before.lost:
            self._lost_at, self._said_electing = now, False
        if (needs.host != before.host and not knows_host) or (needs.lost and not before.lost):
            self.again(now)
        elif not self._wants_anyone():
            self._calls_at = inf if self._calls or not self.hosting else self._calls_at
        elif self._calls_at == inf:
            # Two hosts, each with a part of the table, find each other only by calling.
            self._calls = _GAPS.index(30_000)
            self._calls_at = now + _GAPS[self._calls]

    def again(self, now: float) -> None:
        """Call at once if anyone may be waiting to hear of us."""
        self._calls = 0
        self._calls_at = now if self.hosting or self.needs.lost else inf

    def hear_host(self, now: float) -> None:
        """Put off a guest's next call: the host's page answers, and is only slow to let it in."""
        if self.needs.lost and not self.hosting:
            self._calls_at = max(self._calls_at, now + _GAPS[0])

    def call(self, now: float) -> Call:
        """Return the call to make now."""
        self._said_electing = now >= self._elects_at()
        if self._said_electing:  # Each voter calls as it finds out, and a ballot needs the budget.
            self._calls = max(self._calls, _GAPS.index(15_000))
        gap = _GAPS[min(self._calls, len(_GAPS) - 1)]
        self.called_at, self._calls = now, self._calls + 1
        self._calls_at = now + gap if self._wants_anyone() else inf
        return Call(self._key, self._page, self.hosting, self._said_electing)

    def answers(self, call: Call) -> bool:
        """Tell whether to connect to a caller."""
        if self.hosting or call.key in (self.needs.host, self._key):
            return True
        return self.needs.lost and (call.hosting or (call.electing and self.needs.voter))

    def _wants_anyone(self) -> bool:
        return self.needs.lost or (self.hosting and self.needs.awaiting)

    def _elects_at(self) -> float:
        if self.hosting or not (self.needs.lost and self.needs.voter):
            return inf
        return self._lost_at + (0 if self.needs.hurried else _ELECTING_AFTER)
