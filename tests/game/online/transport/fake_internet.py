"""The simulated network with the real transport in each tab: tabs meet through its relays."""

from bisect import bisect_left
from collections import defaultdict
from math import inf

from game.online.transport.discovery import Needs
from game.online.transport.peer_manager import PeerManager, Ports
from game.online.transport.relay_pool import RelayPool
from tests.game.online.fake_network import FakeNetwork, Tab
from tests.game.online.transport.fake_ports import (
    FakeChannels,
    FakeCipher,
    FakeIdentity,
    FakeRelay,
    FakeSockets,
)


class ConnectedTab(Tab):
    """It checks that each text arrives once and in order, whatever its route."""

    def __init__(self, network, name, make, storage=None):
        self.sockets, self.manager = FakeSockets(self), None
        self.page = network.rng.randbytes(8).hex()
        self._bindings, self._counts = {}, defaultdict(int)
        self._timer = None
        network.pages[self.page] = self
        super().__init__(network, name, make, storage)

    @property
    def reach(self):
        return self.manager.reach

    @property
    def channels(self):
        return [each for each in self.network.channels if each.tab is self and each.other]

    def receiver(self, peer):
        return self.network.pages[peer.split("-")[1]] if peer in self._bindings else None

    def connected_since(self, other):
        """Only a channel counts: a relay may be resting, or losing what it is given."""
        channels = [each.opened_at for each in self.channels if each.other.tab is other]
        return min(channels, default=inf)

    def tell(self, method, *arguments):
        """`method` is the name of one of the table's, or a function of the time."""
        if not self.awake:
            super().tell(method, *arguments)
            return
        self.manager = self.manager or self._new_manager()
        if callable(method):
            method(self.now)
        else:
            super().tell(method, *arguments)
        self.manager.run(self.now)
        if self._timer is None or self.manager.deadline < self._timer:
            self._timer = deadline = self.manager.deadline
            self.network.after(max(deadline - self.now, 0) + 0.01, self._time_is_up, deadline)

    def wake(self):
        super().wake()
        self.tell(self.sockets.pool.wake)

    def close(self, noticed_after=None):
        super().close(noticed_after)
        self.sockets.die()

    def drop_connections(self, noticed_after=None):
        self.sockets.die()
        self.cut_channels(noticed_after)

    def cut_channels(self, noticed_after=None):
        for channel in self.channels:
            channel.cut(noticed_after)

    def opened(self, peer, binding):
        self._bindings[peer] = binding
        super().tell("connected", peer, binding)

    def received(self, peer, text):
        written = self.network.written[self._bindings[peer], self.receiver(peer)]
        assert text == written[self._counts[peer]], "a text was lost or doubled"
        self._counts[peer] += 1
        super().tell("received", peer, text)

    def rerouted(self, peer, round_trip):
        super().tell("rerouted", peer, round_trip)

    def closed(self, peer):
        del self._bindings[peer]
        super().tell("disconnected", peer)

    def _send(self, output):
        for peer, text in output.texts:
            if receiver := self.receiver(peer):
                self.sent.append((receiver, text))
                self.network.written[self._bindings[peer], self].append(text)
        self.manager.send(output.texts, output.urgent, self.now)
        if output.status:
            self.manager.take_needs(Needs.of(output.status), self.now)

    def _time_is_up(self, deadline):
        if deadline == self._timer:
            self._timer = None
            self.tell(lambda now: None)

    def _new_manager(self):
        network = self.network
        self.sockets.pool = pool = RelayPool(list(network.relays), self.sockets, self.now)
        identity = FakeIdentity(self.key)
        return PeerManager(
            Ports(pool, FakeChannels(self), network.cipher, identity, self.page),
            self.table.invitation.secret,
            Needs.of(self.status),
            self,
            self.now,
            play_over_relays=network.play_over_relays,
        )


class FakeInternet(FakeNetwork):
    """Those named in `firewalled` get no channel to anyone."""

    tab_class = ConnectedTab

    def __init__(self, seed=0, relays=1, *, play_over_relays=True, **options):
        urls = [f"wss://relay-{number}.test" for number in range(relays)]
        self.relays = {url: FakeRelay(url) for url in urls}
        self.play_over_relays = play_over_relays
        self.cipher = FakeCipher()
        self.firewalled, self.without_webrtc = set(), set()
        self.loss = 0.0
        """The share of events that a relay fails to pass on."""
        self.channels, self.pages, self.written = [], {}, defaultdict(list)
        super().__init__(seed, **options)

    @property
    def relay(self):
        return next(iter(self.relays.values()))

    def carries(self, sender, receiver, _event):
        return self.are_joined(sender, receiver) and self.rng.random() >= self.loss

    def has_path(self, first, second):
        walled = self.firewalled & {first.name, second.name}
        return first.running and second.running and not walled and self.are_joined(first, second)

    def part(self, noticed_after=None):
        for channel in self.channels:
            if channel.other and not self.has_path(channel.tab, channel.other.tab):
                channel.cut(noticed_after)

    def count_events(self, since=0):
        """Return the most that any relay has been sent."""
        relays = self.relays.values()
        return max(sum(time >= since for time, *_ in relay.events) for relay in relays)

    def busiest_minute(self, tab):
        """Return the most events that a tab has sent in any minute. A copy is not counted."""
        sent = [each for relay in self.relays.values() for each in relay.events if each[1] is tab]
        sent.sort(key=lambda each: -each[0])
        times = sorted({event: time for time, _, event in sent}.values())
        counts = (bisect_left(times, time + 60_000) - place for place, time in enumerate(times))
        return max(counts, default=0)

    def _introduce(self):
        self.after(500, self._introduce)
