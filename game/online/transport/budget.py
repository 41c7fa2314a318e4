"""How often a device may send an event. Others run the relays, and for nothing."""

from collections import deque
from math import inf

EVENTS_A_MINUTE = 38
"""Two short of the 40 promised: a broadcast may reach a relay late, or be sent to it again."""
LONGEST_WAIT = 2300


class EventBudget:
    """It allows a burst, but keeps back enough of each minute's events for a steady trickle."""

    def __init__(self) -> None:
        self.ready_at = -inf
        """When the next event may be sent."""
        self._sent = deque([-inf] * EVENTS_A_MINUTE, maxlen=EVENTS_A_MINUTE)

    def spend(self, now: float) -> None:
        """Count an event."""
        self._sent.append(now)
        # Until an event is a minute old, each place before it must last for one wait.
        times = enumerate(self._sent)
        self.ready_at = max(time + 60_000 - place * LONGEST_WAIT for place, time in times)
