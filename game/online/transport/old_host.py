"""Telling that a table is held by release 1.0.0, which met through Trystero and cannot hear us.

Such a page answers whoever announces themselves in its room, if their id sorts before its own.
"""

from hashlib import sha1
from math import inf

from game.online.transport.ports import RelayEvent, Topic
from game.online.transport.relay_pool import RelayPool

_ASKS_AFTER, _ASKS_EVERY = 3000, 30_000
_OUR_ID = "0"
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class OldHostProbe:
    """It asks only while no host of this release has been met."""

    def __init__(self, relays: RelayPool, secret: str, now: float) -> None:
        self.found = False
        self.deadline = now + _ASKS_AFTER
        self._relays = relays
        room = f"Trystero@emptyhand@{secret}"
        self._room, self._reply = _topic(room), _topic(f"{room}@{_OUR_ID}")
        self._answered = self._listening = False

    def run(self, now: float) -> None:
        if not self._relays.usable:
            self.deadline = max(self.deadline, now + _ASKS_AFTER)
        elif now >= self.deadline:
            self.deadline = now + _ASKS_EVERY
            if not self._listening:
                self._relays.listen(self._reply, self._hear)
            self.found, self._answered, self._listening = self._answered, False, True
            announcement = f'{{"peerId":"{_OUR_ID}"}}'
            self._relays.broadcast(RelayEvent(self._room.kind, (self._room.tag,), announcement))

    def stop(self) -> None:
        self.found, self.deadline = False, inf
        if self._listening:
            self._listening = False
            self._relays.listen(self._reply, None)

    def _hear(self, _url: str, _content: str, _now: float) -> None:
        self.found = self._answered = True


def _topic(name: str) -> Topic:
    pairs = (divmod(byte, 36) for byte in sha1(name.encode()).digest())
    tag = "".join((_DIGITS[high] if high else "") + _DIGITS[low] for high, low in pairs)
    return Topic(20_000 + sum(map(ord, tag)) % 10_000, tag)
