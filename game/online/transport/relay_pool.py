"""All of a page's relays, with one budget of events between them."""

from collections.abc import Callable, Collection, Sequence
from math import inf
from typing import NamedTuple

from game.online.transport.budget import EventBudget
from game.online.transport.ports import KIND, RelayEvent, Sockets, Topic
from game.online.transport.relay_state import RelayState

DOWN_AFTER = 8000
LINGER = 4000
"""A broadcast is also sent to relays that open this soon after it."""
_QUIET_IN_USE, _QUIET_AT_EASE = 5000, 30_000
_REOPEN_NEEDED, _REOPEN_SPARE = 3000, 60_000
_ASLEEP = 2500
"""A tick that is this late means that the page was not running."""
_MAX_BROADCASTS = 16
_HARMLESS = ("duplicate:", "mute:")
"""The relay had the event already, or nobody was listening."""

Handler = Callable[[str, str, float], object]
"""Takes a relay's address, an event's content, and the time."""


class _Broadcast(NamedTuple):
    event: RelayEvent
    urls: Collection[str]
    sent_to: set[str]
    until: float = inf


class RelayPool:
    """Call `run` after anything that it is told, and at its `deadline`. Times are milliseconds."""

    def __init__(self, urls: Sequence[str], sockets: Sockets, now: float) -> None:
        self.urls = tuple(urls)
        self.in_use = True
        """Whether anything depends on the relays just now. If not, they are probed less."""
        self.down = not urls
        """Whether no relay has carried our events for a while."""
        self.on_gain: Callable[[str, float], object] = lambda url, now: None
        """A relay has begun to take events."""
        self.on_loss: Callable[[str, float], object] = lambda url, now: None
        """A relay has closed or refused, so what last went through it may be lost."""
        self.on_wake: Callable[[float], object] = lambda now: None
        self.usable: list[str] = []
        """The relays that take events."""
        self.budget = EventBudget()
        self.deadline = now
        self._relays = {url: RelayState(url, sockets, now) for url in urls}
        self._sockets = sockets
        self._handlers: dict[Topic, Handler] = {}
        self._broadcasts: list[_Broadcast] = []
        self._unwanted: set[tuple[str, int]] = set()
        """Relays, each with a kind of event other than ours that it has refused."""
        self._carried_at = now

    @property
    def listening(self) -> list[str]:
        """The relays on which we can be reached."""
        return [url for url, relay in self._relays.items() if relay.state == "open"]

    def listen(self, topic: Topic, handler: Handler | None) -> None:
        """Hear a topic's events, on every relay that carries each. None stops that."""
        if handler:
            self._handlers[topic] = handler
        else:
            self._handlers.pop(topic, None)
        for url in self.listening:
            self._sockets.subscribe(url, self._handlers)

    def broadcast(self, event: RelayEvent, urls: Collection[str] = ()) -> None:
        """Send an event to all relays, or to these, when one is open and the budget allows."""
        willing = [url for url in urls or self.urls if (url, event.kind) not in self._unwanted]
        if willing and len(self._broadcasts) < _MAX_BROADCASTS:
            self._broadcasts.append(_Broadcast(event, willing, set()))

    def publish(self, url: str, event: RelayEvent, now: float) -> None:
        """Send an event to one usable relay. The caller has waited for the budget."""
        self.budget.spend(now)
        self._sockets.publish(url, event)

    def wake(self, now: float) -> None:
        """Take note that the page has slept, or changed network."""
        self._carried_at = now
        for relay in self._relays.values():
            relay.wake(now)
        self.on_wake(now)

    def run(self, now: float) -> None:
        """Do what is due."""
        if now > self.deadline + _ASLEEP:
            self.wake(now)
        quiet = _QUIET_IN_USE if self.in_use else _QUIET_AT_EASE
        wait = _REOPEN_NEEDED if self.in_use and not self.usable else _REOPEN_SPARE
        relays = self._relays.values()
        for relay in relays:
            if now >= relay.deadline(quiet, wait):
                relay.run(now)
        self._note_changes(now)
        times = [now + 1000, *(relay.deadline(quiet, wait) for relay in relays)]
        self.deadline = min(self._send_broadcasts(now), *times)

    # What the sockets tell.

    def opened(self, url: str, now: float) -> None:
        self._relays[url].opened(now)
        self._sockets.subscribe(url, self._handlers)

    def closed(self, url: str, now: float) -> None:
        self._relays[url].drop(now)
        self._note_changes(now)

    def answered(self, url: str, now: float) -> None:
        """The relay has answered a probe."""
        self._relays[url].heard(now)

    def unsubscribed(self, url: str, reason: str, now: float) -> None:
        """The relay has ended our subscription."""
        self.closed(url, now)
        self._relays[url].refused(reason, now)

    def accepted(self, url: str, now: float) -> None:
        """The relay has taken an event."""
        self._relays[url].heard(now)
        self._relays[url].refusing = False

    def refused(self, url: str, reason: str, kind: int, now: float) -> None:
        """The relay has not taken an event. It may allow only our kind, and is then of use."""
        if reason.startswith(_HARMLESS):
            self.accepted(url, now)
            return
        self._relays[url].heard(now)
        if kind == KIND or reason.startswith("rate-limited:"):
            self._relays[url].refused(reason, now)
        else:
            self._unwanted.add((url, kind))

    def heard(self, url: str, event: RelayEvent, now: float) -> None:
        """The relay has passed on an event."""
        self._relays[url].heard(now)
        for tag in set(event.tags):
            if handler := self._handlers.get(Topic(event.kind, tag)):
                handler(url, event.content, now)

    def _note_changes(self, now: float) -> None:
        before, relays = self.usable, self._relays
        self.usable = [url for url, relay in relays.items() if relay.takes_events(now)]
        if any(not relays[url].refusing for url in self.usable):
            self._carried_at, self.down = now, False
        elif now >= self._carried_at + DOWN_AFTER:
            self.down = True
        for url in self.urls:
            if url in before and url not in self.usable:
                self._repeat_broadcasts(url)
                self.on_loss(url, now)
            elif url in self.usable and url not in before:
                self.on_gain(url, now)

    def _repeat_broadcasts(self, url: str) -> None:
        for broadcast in self._broadcasts:
            broadcast.sent_to.discard(url)

    def _send_broadcasts(self, now: float) -> float:
        """Send what can be sent, and return when the budget allows more."""
        self._broadcasts = [each for each in self._broadcasts if now < each.until]
        for place, (event, urls, sent_to, until) in enumerate(self._broadcasts):
            targets = [url for url in self.usable if url in urls and url not in sent_to]
            if targets and until == inf:
                if now < self.budget.ready_at:
                    return self.budget.ready_at
                self.budget.spend(now)
                self._broadcasts[place] = _Broadcast(event, urls, sent_to, now + LINGER)
            for url in targets:
                sent_to.add(url)
                self._sockets.publish(url, event)
        return inf
