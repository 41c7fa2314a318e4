"""Relays, sockets, WebRTC and encryption for the simulated network."""

from base64 import b64decode, b64encode
from collections import deque
from hashlib import sha256
from itertools import count

from game.online.transport.ports import KIND, Topic


class FakeCipher:
    """As long as NIP-44 on average, and only the same key undoes it."""

    def __init__(self):
        self._nonces = count()

    def encrypt(self, key, text):
        return f"{key}{next(self._nonces):032x}{b64encode(text.encode()).decode()}"

    def decrypt(self, key, sealed):
        return b64decode(sealed[96:]).decode() if sealed.startswith(key) else None


class FakeIdentity:
    def __init__(self, public):
        self.public = public

    def shared_key(self, public):
        return sha256("".join(sorted((self.public, public))).encode()).hexdigest()


class FakeRelay:
    """It takes `limit` events a minute from a socket. Its `mood` can spoil that."""

    def __init__(self, url):
        self.url = url
        self.limit = 60
        self.mood = None
        """"down", "silent" (it takes events and passes none on), or a reason to refuse."""
        self.other_kinds = None
        """Its reason to refuse events that are not of our kind, if it does."""
        self.sockets = []
        self.events = []
        """Each that it was sent, with the time and the tab."""

    def stop(self):
        self.mood = "down"
        for socket in list(self.sockets):
            socket.down(socket.pool.closed)
            self.sockets.remove(socket)

    def take(self, socket, event):
        network = socket.tab.network
        self.events.append((network.now, socket.tab, event))
        while socket.taken and socket.taken[0] <= network.now - 60_000:
            socket.taken.popleft()
        refusal = "rate-limited: slow down" if len(socket.taken) >= self.limit else None
        refusal = refusal if self.mood in (None, "silent") else self.mood
        refusal = refusal or (self.other_kinds if event.kind != KIND else None)
        if refusal:
            socket.down(socket.pool.refused, refusal, event.kind)
            return
        socket.down(socket.pool.accepted)
        socket.taken.append(network.now)
        topics = {Topic(event.kind, tag) for tag in event.tags}
        for other in () if self.mood else self.sockets:
            if topics & other.topics and network.carries(socket.tab, other.tab, event):
                other.down(other.pool.heard, event)


class FakeSocket:
    """Ordered in each direction. One that the relay has forgotten carries nothing."""

    def __init__(self, tab, relay, pool):
        self.tab, self.relay, self.pool = tab, relay, pool
        self.topics, self.taken = set(), deque()
        self.wanted = True
        self._arrivals = {"up": 0, "down": 0}

    def up(self, action, *arguments):
        self._travel("up", lambda: self in self.relay.sockets and action(*arguments))

    def down(self, method, *arguments):
        def tell(now):
            if self.wanted:
                method(self.relay.url, *arguments, now)

        self._travel("down", lambda: self.tab.tell(tell))

    def _travel(self, way, arrive):
        network = self.tab.network
        arrival = max(network.now + network.jittered(self.tab.delay), self._arrivals[way] + 1e-6)
        self._arrivals[way] = arrival
        network.after(arrival - network.now, arrive)


class FakeSockets:
    def __init__(self, tab):
        self.tab = tab
        self.pool = None
        self.held = {}

    def open(self, url):
        relay = self.tab.network.relays[url]
        socket = self.held[url] = FakeSocket(self.tab, relay, self.pool)
        if relay.mood == "down":
            socket.down(self.pool.closed)
        else:
            relay.sockets.append(socket)
            socket.up(socket.down, self.pool.opened)

    def close(self, url):
        if socket := self.held.pop(url, None):
            socket.wanted = False
            socket.up(socket.relay.sockets.remove, socket)

    def subscribe(self, url, topics):
        self.held[url].up(setattr, self.held[url], "topics", set(topics))

    def probe(self, url):
        self.held[url].up(self.held[url].down, self.pool.answered)

    def publish(self, url, event):
        self.held[url].up(self.held[url].relay.take, self.held[url], event)

    def die(self):
        """Lose every socket without a word, as a router that forgets them does."""
        for socket in self.held.values():
            if socket in socket.relay.sockets:
                socket.relay.sockets.remove(socket)


class FakeChannel:
    """Its description is its place in the network's list."""

    def __init__(self, tab):
        self.tab, self.other, self.opened_at = tab, None, None
        self.wanted = True
        self._arrival = 0
        network = tab.network
        description = f"v=0\r\n{len(network.channels)}\r\n"
        network.channels.append(self)
        network.after(
            network.jittered(200),
            self._tell,
            lambda now: tab.manager.described(self, description, now),
        )

    def accept(self, answer):
        network = self.tab.network
        other = network.channels[int(answer.split()[1])]
        network.after(4 * (self.tab.delay + other.tab.delay), self._connect, other)

    def send(self, text):
        if other := self.other:
            network = self.tab.network
            delay = network.jittered(self.tab.delay + other.tab.delay)
            self._arrival = max(network.now + delay, self._arrival + 1e-6)
            network.after(self._arrival - network.now, other._receive, text)

    def close(self):
        self.wanted = False
        self.cut(50)

    def cut(self, noticed_after=None):
        """Break it. Unless `noticed_after` is given, neither end is ever told."""
        for end in (self, self.other) if self.other else ():
            end.other = None
            if noticed_after is not None:
                self.tab.network.after(noticed_after, end._report_closed)

    def _connect(self, other):
        if self.wanted and other.wanted and self.tab.network.has_path(self.tab, other.tab):
            self.other, other.other = other, self
            for end in (self, other):
                end.opened_at = self.tab.network.now
                end._report_open()

    def _report_open(self):
        self._tell(lambda now: self.tab.manager.channel_opened(self, now))

    def _report_closed(self):
        self._tell(lambda now: self.tab.manager.channel_closed(self, now))

    def _receive(self, text):
        if self.other:
            self._tell(lambda now: self.tab.manager.channel_heard(self, text, now))

    def _tell(self, action):
        self.tab.tell(lambda now: self.wanted and action(now))


class FakeChannels:
    def __init__(self, tab):
        self._tab = tab

    @property
    def available(self):
        return self._tab.name not in self._tab.network.without_webrtc

    def open(self, _offer):
        return FakeChannel(self._tab)
