"""Packets for many pages in one event, on one relay, so that a table costs what one guest does."""

from collections.abc import Callable, Collection
from math import inf

from game.formats.codec import write
from game.online.transport.encrypted_topic import derive
from game.online.transport.packets import Label, deflate, read_header, relay_name
from game.online.transport.peer import Peer
from game.online.transport.ports import KIND, Cipher, RelayEvent, Topic
from game.online.transport.relay_pool import RelayPool

FULL_EVENT = 16_000
"""An event of this many characters takes no further packet."""
_MAX_EVENT = 100_000


class Batcher:
    """`heard` takes an event's label, the packet for this page, its relay and the time."""

    def __init__(
        self,
        relays: RelayPool,
        cipher: Cipher,
        secret: str,
        us: Label,
        heard: Callable[[Label, str, str, float], object],
    ) -> None:
        self._relays, self._cipher, self._secret = relays, cipher, secret
        self._us, self._heard = us, heard
        self._label_key = derive("label key", secret)
        self._names = {url: relay_name(url) for url in relays.urls}
        # Each table has an order of its own, which spreads all tables over all relays.
        self._preferred = sorted(relays.urls, key=lambda url: derive("order", secret, url))
        relays.listen(Topic(KIND, self._inbox(us.page)), self._receive)

    def prefer(self, url: str) -> None:
        """Stay with a relay that has just carried something, so that both ends settle on one."""
        self._preferred.remove(url)
        self._preferred.insert(0, url)

    def run(self, peers: Collection[Peer], now: float, *, webrtc: bool) -> float:
        """Send what is due, as far as the budget allows, and return when to go on."""
        while self._relays.usable:
            waiting = [each for each in peers if each.has_packet]
            waiting.sort(key=lambda peer: peer.relay_due)
            due, ready_at = waiting[0].relay_due if waiting else inf, self._relays.budget.ready_at
            if now < ready_at:
                for peer in waiting:
                    peer.delay_until(ready_at)
            if now < max(due, ready_at):
                return max(due, ready_at)
            self._send(waiting, now, webrtc=webrtc)
        return inf

    def _send(self, waiting: list[Peer], now: float, *, webrtc: bool) -> None:
        choices = {peer: self._choices(peer) for peer in waiting}
        served = [url for urls in choices.values() for url in urls]
        url = max(choices[waiting[0]], key=served.count)
        listening = tuple(self._names[url] for url in self._relays.listening)
        parts: dict[str, str] = {}
        for peer in waiting:
            fits = sum(map(len, parts.values())) < FULL_EVENT and peer.page not in parts
            if fits and url in choices[peer]:
                packet = peer.packet(url, now)._replace(relays=listening, webrtc=webrtc)
                parts[peer.page] = self._cipher.encrypt(peer.secret, deflate(packet))
        label = self._cipher.encrypt(self._label_key, write(self._us._replace(to=tuple(parts))))
        event = RelayEvent(KIND, tuple(map(self._inbox, parts)), " ".join((label, *parts.values())))
        self._relays.publish(url, event, now)

    def _choices(self, peer: Peer) -> list[str]:
        """Return the relays that may reach a page, best first."""
        usable = [url for url in self._preferred if url in self._relays.usable]
        if peer.unanswered and peer.sent_by in usable:
            # A relay may take events and pass none on, so each new question tries the next.
            return [usable[(usable.index(peer.sent_by) + 1) % len(usable)]]
        return [url for url in usable if self._names[url] in peer.relays] or usable

    def _inbox(self, page: str) -> str:
        return derive("inbox", self._secret, page)[:32]

    def _receive(self, url: str, content: str, now: float) -> None:
        if len(content) > _MAX_EVENT:
            return
        sealed, *parts = content.split(" ")
        label: Label | None = read_header(Label, self._cipher.decrypt(self._label_key, sealed))
        if label and (part := dict(zip(label.to, parts, strict=False)).get(self._us.page)):
            self._heard(label, part, url, now)
