"""Contested moves, ordered by when they would have been made on a network with no delay."""

from typing import NamedTuple

from game.table.messages import Intent

MAX_HOLD = 400
HEARING = 120
"""How long after its onset a microphone may tell of a clap."""
_JITTER_SHARE = 0.2
_JITTER_FLOOR = 30
_DECISIONS_KEPT = 32


class Claim(NamedTuple):
    """An intent, when it counts as made, and when no rival can beat it any more."""

    made: float
    safe: float
    seat: int
    intent: Intent


class Race:
    """Holds a claim until any faster rival has had time to arrive."""

    def __init__(self) -> None:
        self.round_trips: dict[int, float] = {}
        """As measured, for each seat that is connected from another device."""
        self.relayed: list[int] = []
        """The seats that are reached through a relay."""
        self.listening = False
        """Whether a microphone on the host's own device may yet tell of a clap."""
        self._shown: dict[int, float] = {}
        self._claims: list[Claim] = []

    def __bool__(self) -> bool:
        return bool(self._claims)

    def __contains__(self, seat: int | None) -> bool:
        return any(claim.seat == seat for claim in self._claims)

    @property
    def deadline(self) -> float | None:
        """When the next claim can be settled."""
        return min((claim.safe for claim in self._claims), default=None)

    @property
    def longest_hold(self) -> float:
        """How long a claim may be held: longer than `MAX_HOLD` only for a seat on a relay."""
        return max([MAX_HOLD, *map(self.lag, self.relayed)])

    def lag(self, seat: int | None) -> float:
        """Return the most that the network can fairly be blamed for at a seat."""
        if seat is None or seat not in self.round_trips:
            return 0
        return self.round_trips[seat] * (1 + _JITTER_SHARE) + _JITTER_FLOOR

    def show(self, decision: int, now: float) -> None:
        """Note when a decision was first sent to the table."""
        self._shown.setdefault(decision, now)
        if len(self._shown) > _DECISIONS_KEPT:
            del self._shown[min(self._shown)]

    def enter(self, seat: int, intent: Intent, now: float) -> None:
        """Take a claim. Its reaction time is believed only as far as the seat's lag allows."""
        claimed = self._shown.get(intent.decision, now) + intent.reaction
        own = (claim.made for claim in self._claims if claim.seat == seat)
        verb = intent.moves[0].verb
        heard = verb == "clap" and intent.saves_only and intent.reaction > 0
        made = max(min(claimed, now), now - self.lag(seat) - (HEARING if heard else 0), *own)
        wait = max((self.lag(rival) for rival in self.round_trips if rival != seat), default=0)
        may_catch = verb == "catch" or (verb == "clap" and not intent.saves_only)
        if may_catch and (self.round_trips or self.listening):
            wait += HEARING
        self._claims.append(Claim(made, min(made + wait, now + self.longest_hold), seat, intent))
        self._claims.sort(key=lambda claim: claim.made)

    def settle(self, now: float) -> list[Claim]:
        """Give up the claims that are safe, and any that beat them, fastest first."""
        safe = [place + 1 for place, claim in enumerate(self._claims) if claim.safe <= now]
        count = max(safe, default=0)
        settled, self._claims = self._claims[:count], self._claims[count:]
        return settled
