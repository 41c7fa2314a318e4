"""A page's connections at one table: it makes them, keeps them on a route, and gives them up."""

from collections.abc import Collection, Iterable
from math import inf
from typing import NamedTuple

from game.formats.codec import write
from game.online.transport.batching import Batcher
from game.online.transport.discovery import Discovery, Needs
from game.online.transport.encrypted_topic import EncryptedTopic
from game.online.transport.old_host import OldHostProbe
from game.online.transport.packets import Call, Label, inflate, read_header, relay_name
from game.online.transport.peer import Peer
from game.online.transport.ports import Channel, Channels, Cipher, Identity, Listener
from game.online.transport.reach import Reach
from game.online.transport.relay_pool import LINGER, RelayPool

MAX_PEERS = 64
_GENERATIONS_KEPT = 256
_NO_PATH_LASTS = 70_000
"""Someone who could not get through, and has not tried again for this long, has gone."""
_TEXT = "t"


class Ports(NamedTuple):
    """What a peer manager works with. `page` is 16 random hex digits."""

    relays: RelayPool
    channels: Channels
    cipher: Cipher
    identity: Identity
    page: str


class PeerManager:
    """Call `run` after anything that it or its relays are told, and at its `deadline`.

    Without `play_over_relays`, relays carry only offers and answers, and a connection lasts
    as long as its channel.
    """

    def __init__(
        self,
        ports: Ports,
        secret: str,
        needs: Needs,
        listener: Listener,
        now: float,
        *,
        play_over_relays: bool = True,
    ) -> None:
        relays, self._channels, self._cipher, self._identity, self._page = ports
        self.reach = Reach(relays.down, self._channels.available)
        self.deadline = now
        self._relays, self._listener, self._play_over_relays = relays, listener, play_over_relays
        us = Label(self._identity.public, self._page, ())
        self._discovery = Discovery(us.key, us.page, needs, now)
        self._calls = EncryptedTopic(relays, self._cipher, secret, self._hear_call)
        self._batcher = Batcher(relays, self._cipher, secret, us, self._hear_packet)
        self._old_host = OldHostProbe(relays, secret, now)
        self._peers: dict[tuple[str, str], Peer] = {}
        self._next_generation: dict[tuple[str, str], int] = {}
        self._by_name: dict[str, Peer] = {}
        self._told: dict[str, float | None] = {}
        self._no_path: dict[str, float] = {}
        relays.on_gain, relays.on_loss, relays.on_wake = self._gain, self._lose, self._wake

    def take_needs(self, needs: Needs, now: float) -> None:
        """Take note of whom this page needs now."""
        needs = needs._replace(hurried=needs.hurried or needs.host in self.reach.slow)
        self._discovery.take(needs, now, knows_host=self._is_connected(needs.host))

    def redial(self) -> None:
        """Try again for the channels that are lacking: the ICE servers have changed."""
        for peer in self._peers.values():
            peer.setup.hurry()

    def send(self, texts: Iterable[tuple[str, str]], urgent: Collection[str], now: float) -> None:
        """Send texts to peers: by channel now, by relay at a later `run`.

        Those for a peer who is not `urgent` are only heartbeats.
        """
        for name, text in texts:
            if peer := self._by_name.get(name):
                peer.write(_TEXT + text, name in urgent, now)
        for peer in self._by_name.values():
            peer.feed_channel(now)

    def run(self, now: float) -> None:
        """Do what is due. The listener must not call it while it is being told something."""
        relays, peers = self._relays, self._peers.values()
        relays.run(now)
        for peer in [each for each in peers if each.is_dead(now)]:
            self._close(peer)
        self._transmit(now)
        if self._tell_routes(now):
            self._transmit(now)
        self._note_reach(now)

    # What the channels tell.

    def described(self, channel: Channel, description: str, now: float) -> None:
        """A channel has its offer or answer, with all its addresses."""
        if (peer := self._owner(channel)) and peer.setup.attempt is channel:
            peer.setup.described(description, now)

    def channel_opened(self, channel: Channel, now: float) -> None:
        if (peer := self._owner(channel)) and peer.setup.attempt is channel:
            peer.channel_opened(now)
            self._no_path.pop(peer.key, None)
            self._introduce(peer)

    def channel_heard(self, channel: Channel, frame: str, now: float) -> None:
        self.channel_opened(channel, now)  # A first frame may overtake the news of the opening.
        if (peer := self._owner(channel)) and (lines := peer.hear_frame(frame, now)):
            self._deliver(peer, lines, now)
            peer.slow = False

    def channel_closed(self, channel: Channel, now: float) -> None:
        if peer := self._owner(channel):
            was_open = peer.setup.channel is channel
            peer.setup.forget(channel)
            if was_open and self._play_over_relays:
                peer.ask(now)
            elif was_open:
                self._close(peer)

    def _owner(self, channel: Channel) -> Peer | None:
        for peer in self._peers.values():
            if channel in (peer.setup.channel, peer.setup.attempt):
                return peer
        return None

    # What the relays tell.

    def _gain(self, _url: str, now: float) -> None:
        if now >= self._discovery.called_at + LINGER:
            self._discovery.again(now)

    def _lose(self, url: str, now: float) -> None:
        for peer in self._peers.values():
            if not peer.on_channel and url in (peer.sent_by, peer.heard_by):
                peer.ask(now)

    def _wake(self, now: float) -> None:
        self._discovery.again(now)
        for peer in self._peers.values():
            peer.wake(now)

    def _hear_call(self, text: str, url: str, now: float) -> None:
        call: Call | None = read_header(Call, text)
        if call is None or call.page == self._page:
            return
        peer = self._peers.get((call.key, call.page))
        if peer and peer.is_lively(now):
            return
        if peer and peer.setup.channel and not self._play_over_relays:
            self._close(peer)
            peer = None
        if not self._discovery.answers(call):
            return
        if peer:
            peer.heard_at, peer.unanswered = now, 0
        if peer := peer or self._open(call.key, call.page, 0, now):
            peer.relays = (relay_name(url),)
            peer.repeat(now)

    def _hear_packet(self, label: Label, sealed: str, url: str, now: float) -> None:
        end = label.key, label.page
        peer = self._peers.get(end)
        secret = peer.secret if peer else self._identity.shared_key(label.key)
        packet = inflate(self._cipher.decrypt(secret, sealed)) if secret else None
        if packet is None or (packet.sender, packet.receiver) != (label.page, self._page):
            return
        if peer and peer.generation < packet.generation:
            self._close(peer)
            peer = None
        if not (peer := peer or self._open(*end, packet.generation, now)):
            return
        self._batcher.prefer(url)
        if peer.key == self._discovery.needs.host:
            self._discovery.hear_host(now)
        if peer.generation == packet.generation:
            self._deliver(peer, peer.hear_packet(packet, url, now), now)
        elif not peer.on_channel:
            peer.repeat(now)  # It holds on to a stream that we have given up.

    # Peers.

    def _is_connected(self, key: str) -> bool:
        return any(peer.key == key for peer in self._peers.values())

    def _open(self, key: str, page: str, generation: int, now: float) -> Peer | None:
        has_room = len(self._peers) < MAX_PEERS
        if not (secret := has_room and self._identity.shared_key(key)):
            return None
        peer = Peer(self._page, page, key, secret, self._channels, now)
        peer.generation = max(generation, self._next_generation.pop((key, page), 0))
        peer.repeat(now)
        self._peers[key, page] = peer
        if self._play_over_relays:
            self._introduce(peer)
            self._tell_route(peer, now)
        return peer

    def _introduce(self, peer: Peer) -> None:
        if peer.name not in self._by_name:
            self._by_name[peer.name], self._told[peer.name] = peer, None
            self._listener.opened(peer.name, peer.binding)

    def _deliver(self, peer: Peer, lines: list[str], now: float) -> None:
        self._tell_route(peer, now)
        for line in lines:
            if not line.startswith(_TEXT):
                peer.setup.hear(line, now)
            elif peer.name in self._by_name:
                self._listener.received(peer.name, line[1:])

    def _close(self, peer: Peer) -> None:
        end = peer.key, peer.page
        del self._peers[end]
        peer.setup.close()
        self._next_generation[end] = peer.generation + 1
        if len(self._next_generation) > _GENERATIONS_KEPT:
            del self._next_generation[next(iter(self._next_generation))]
        if self._by_name.pop(peer.name, None):
            del self._told[peer.name]
            self._listener.closed(peer.name)

    def _tell_routes(self, now: float) -> bool:
        """Tell the listener of each route that has changed, and return whether any had."""
        changes = [self._tell_route(peer, now) for peer in self._by_name.values()]
        return any(changes)

    def _tell_route(self, peer: Peer, now: float) -> bool:
        slow = peer.slow and self._play_over_relays
        round_trip = round(peer.round_trip(now), -1) if slow else None
        if self._told.get(peer.name, round_trip) == round_trip:
            return False
        self._told[peer.name] = round_trip
        self._listener.rerouted(peer.name, round_trip)
        return True

    # Sending.

    def _transmit(self, now: float) -> None:
        peers, times = self._peers.values(), []
        for peer in peers:
            times.append(peer.run(now))
            if self._wants_channel(peer):
                if now >= peer.setup.deadline:
                    peer.setup.dial(now)
                times.append(peer.setup.deadline)
        relayed = [each for each in peers if self._play_over_relays or not each.setup.channel]
        times.append(self._batcher.run(relayed, now, webrtc=self._channels.available))
        times.append(self._call(now))
        self.deadline = min(self._relays.deadline, *times)

    def _wants_channel(self, peer: Peer) -> bool:
        """A vote needs no channel. Nor is one worth offering to a page that does not answer."""
        if peer.on_channel or peer.unanswered or not peer.slow:
            return False
        with_host = self._discovery.hosting or peer.key == self._discovery.needs.host
        able = self._channels.available and bool(peer.webrtc)
        return able and (with_host or not self._play_over_relays)

    def _call(self, now: float) -> float:
        """Call if that is due, and return when it next is."""
        relays, discovery, host = self._relays, self._discovery, self._discovery.needs.host
        peers = self._peers.values()
        relays.in_use = discovery.hosting or discovery.needs.lost
        relays.in_use |= not all(each.on_channel for each in peers)
        if discovery.hosting or self._is_connected(host):
            self._old_host.stop()
        self._old_host.run(now)
        if not relays.usable:
            return inf
        if now >= max(discovery.deadline, relays.budget.ready_at):
            # A call that nobody waits for goes to one relay, a different one each time.
            one = relays.usable[int(now) % len(relays.usable)]
            urls = () if discovery.seeking else (one,)
            self._calls.post(write(discovery.call(now)), urls)
            relays.run(now)
        return min(max(discovery.deadline, relays.budget.ready_at), self._old_host.deadline)

    def _note_reach(self, now: float) -> None:
        webrtc = self._channels.available
        for peer in () if self._play_over_relays else self._peers.values():
            unable = peer.webrtc is False or (peer.webrtc and not webrtc)
            if unable or peer.setup.has_no_path(now):
                self._no_path[peer.key] = peer.heard_at + _NO_PATH_LASTS
        self._no_path = {key: until for key, until in self._no_path.items() if now < until}
        told = self._told.items()
        slow = frozenset(self._by_name[name].key for name, trip in told if trip is not None)
        no_path, old_host = frozenset(self._no_path), self._old_host.found
        self.reach = Reach(self._relays.down, webrtc, slow, no_path, old_host)
