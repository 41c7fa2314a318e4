"""Browsers on a made-up network and a made-up clock. One seed decides all that happens."""

import heapq
from hashlib import sha512
from itertools import combinations, count
from math import inf
from random import Random

from game import Rules
from game.online.commands import Join, StartGame
from game.online.protocol import messages
from game.online.save import TableSave
from game.online.table import OnlineTable

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Gil", "Hana", "Ivo")


def kind_of(text):
    return text.split('"', 2)[1]


def kinds_sent(*tabs):
    return {kind_of(text) for tab in tabs for _, text in tab.sent}


def sent(kind, *tabs):
    """List each message of a kind that these tabs sent, with its receiver."""
    texts = ((to, text) for tab in tabs for to, text in tab.sent if kind_of(text) == kind)
    return [(to, messages.decode(text)[1]) for to, text in texts]


def is_playing(tab):
    return tab.status.phase == "playing" and not (tab.status.trouble or tab.scene.pause)


class FakeKeys:
    """Signatures that cost nothing. Like real ones, they can differ from one tab to the next."""

    def __init__(self, name, tab=0):
        self._mark = f"{tab:08x}"
        self.public = sha512(name.encode()).hexdigest()[:64]

    def sign(self, digest):
        return self._signature(self.public, digest) + self._mark

    def verify(self, public, digest, signature):
        return signature[:-8] == self._signature(public, digest)

    def derive(self, digest):
        return self._signature(self.public, digest + "derived")[:64]

    @staticmethod
    def _signature(public, digest):
        return sha512((public + digest).encode()).hexdigest()[:-8]


class Connection:
    """Reliable and ordered until it is cut; after that, what is sent on it vanishes."""

    def __init__(self, name, first, second):
        self.name = name
        self.ends = {first: second, second: first}
        self.last_arrival = dict.fromkeys(self.ends, 0)
        self.alive = True
        self.opened_at = first.network.now


class Tab:
    """One page with a table in it, driven as the real page drives it."""

    def __init__(self, network, name, make, storage=None):
        self.network, self.name = network, name
        self.keys = FakeKeys(name, round(network.now))
        self.key = self.keys.public
        self.storage = {} if storage is None else storage
        self.delay = 10
        """One way, to the middle of the network."""
        self.side = 0
        """Tabs on different sides of a partition cannot connect."""
        self.running = True
        self.backlog = None
        """While the tab sleeps: what it will be told on waking."""
        self.connections = {}
        self.updates, self.reactions, self.sent = [], [], []
        self._offset = network.rng.uniform(0, 1e6)
        self._alarm = None
        self.table = make(self.keys, Random(network.rng.random()), self.now)
        self.status = self.table.status
        network.tabs.append(self)
        self.tell("tick")

    @property
    def now(self):
        return self.network.now + self._offset

    @property
    def scene(self):
        return self.table.scene(self.now)

    @property
    def view(self):
        return self.scene.view

    def scene_of(self, seat):
        return self.table.scene(self.now, seat)

    @property
    def awake(self):
        return self.running and self.backlog is None

    @property
    def save(self):
        return TableSave.loads(self.storage["save"])

    def receiver(self, peer):
        return self.connections[peer].ends[self] if peer in self.connections else None

    def connected_since(self, other):
        opened = [each.opened_at for each in self.connections.values() if each.ends[self] is other]
        return min(opened, default=inf)

    def say(self, other, message):
        """Send a message that the protocol would not, as a changed page could."""
        self.table._peers.send(other.key, message)
        self.tell("tick")

    def do(self, command):
        self.tell("do", command)

    def tell(self, method, *arguments):
        if self.awake:
            self._carry_out(getattr(self.table, method)(*arguments, self.now))
        elif self.running:
            self.backlog.append((method, *arguments))

    def sleep(self):
        self.backlog = self.backlog or []

    def wake(self):
        backlog, self.backlog = self.backlog or [], None
        for call in (*backlog, ("tick",)):
            self.tell(*call)

    def close(self, noticed_after=None):
        self.running = False
        self.network.tabs.remove(self)
        self.drop_connections(noticed_after)

    def drop_connections(self, noticed_after=None):
        for connection in list(self.connections.values()):
            self.network.cut(connection, noticed_after)

    def open_again(self):
        """Open the table in a new tab of the same browser."""
        kept = self.storage["save"], round(self.network.now)
        tab = type(self)(
            self.network, self.name, lambda *at: OnlineTable.resume(*at, *kept), self.storage
        )
        tab.delay, tab.side = self.delay, self.side
        return tab

    def reload(self, save=None):
        """Reload the page, perhaps to find only an older `save`."""
        self.close()
        self.storage["save"] = save or self.storage["save"]
        return self.open_again()

    def _carry_out(self, output):
        if output.save and not self.storage.get("full"):
            self.storage["save"] = output.save
        self.status = output.status or self.status
        self.updates += output.updates
        self.reactions += output.reactions
        self._send(output)
        self.network.watch(self, output)
        deadline = self.table.deadline
        if deadline is not None and (self._alarm is None or deadline < self._alarm):
            self._alarm = deadline
            self.network.after(max(deadline - self.now, 0) + 0.01, self._ring, deadline)

    def _send(self, output):
        for peer, text in output.texts:
            self.network.send(self, peer, text)

    def _ring(self, deadline):
        if deadline == self._alarm:
            self._alarm = None
            self.tell("tick")


class FakeNetwork:
    """It connects every two tabs that can reach each other, as the relays do."""

    tab_class = Tab

    def __init__(self, seed=0, jitter=0.0, duplicates=0.0):
        self.rng = Random(seed)
        self.jitter, self.duplicates = jitter, duplicates
        self.now = 0.0
        self.tabs = []
        self.may_connect = lambda first, second: True
        self.tamper = lambda sender, receiver, text: text
        """Returns the text to deliver, or None to lose it."""
        self.watch = lambda tab, output: None
        self._events = []
        self._numbers = count()
        self._introduce()

    def host(self, rules=None, name=NAMES[0]):
        rules = rules or Rules.of("last-card")
        tab = self.tab_class(self, name, lambda *at: OnlineTable.open(*at, name, rules))
        self.invitation = tab.table.invitation
        return tab

    def guest(self, name, typed=None, **wishes):
        tab = self.tab_class(self, name, lambda *at: OnlineTable.visit(*at, self.invitation))
        tab.do(Join(name if typed is None else typed, **wishes))
        return tab

    def lobby(self, people, rules=None):
        """Return a host and its guests, who joined in this order."""
        tabs = [self.host(rules)]
        for name in NAMES[1:people]:
            tabs.append(self.guest(name))
            self.until(lambda: tabs[-1].status.phase == "lobby")
        self.wait(1000)
        return tabs

    def game(self, people, rules=None):
        tabs = self.lobby(people, rules)
        tabs[0].do(StartGame())
        self.until(lambda: all(tab.status.phase == "playing" for tab in tabs))
        return tabs

    def after(self, delay, action, *arguments):
        heapq.heappush(self._events, (self.now + delay, next(self._numbers), action, arguments))

    def wait(self, time):
        end = self.now + time
        while self._events[0][0] <= end:
            self._step()
        self.now = end

    def until(self, condition, limit=60_000):
        """Run until the condition holds, and return how long that took."""
        start = self.now
        while not condition():
            assert self.now < start + limit, "it never happened"
            self._step()
        return self.now - start

    def connect(self, first, second, bindings=None):
        connection = Connection(f"peer-{next(self._numbers)}", first, second)
        for tab in connection.ends:
            tab.connections[connection.name] = connection
        for tab, binding in zip(connection.ends, bindings or [connection.name] * 2, strict=True):
            tab.tell("connected", connection.name, binding)
        return connection

    def cut(self, connection, noticed_after=None):
        """Break a connection. Unless `noticed_after` is given, neither end is ever told."""
        connection.alive = False
        for tab in connection.ends:
            del tab.connections[connection.name]
            if noticed_after is not None:
                self.after(noticed_after, tab.tell, "disconnected", connection.name)

    def move(self, tabs, side, noticed_after=None):
        """Put tabs on one side of a partition."""
        for tab in tabs:
            tab.side = side
        self.part(noticed_after)

    def part(self, noticed_after=None):
        """Cut the connections between tabs that can no longer reach each other."""
        for tab in self.tabs:
            for connection in list(tab.connections.values()):
                if not self.are_joined(*connection.ends):
                    self.cut(connection, noticed_after)

    def are_joined(self, first, second):
        return first.side == second.side and self.may_connect(first, second)

    def jittered(self, delay):
        return delay * (1 + self.jitter * self.rng.uniform(-1, 1))

    def lose(self, kind, senders):
        """From now on, lose every message of a kind that these tabs send."""
        self.tamper = lambda sender, _, text: (
            None if sender in senders and kind_of(text) == kind else text
        )

    def send(self, sender, peer, text):
        connection = sender.connections.get(peer)
        if connection is None:
            return
        receiver = connection.ends[sender]
        sender.sent.append((receiver, text))
        if (text := self.tamper(sender, receiver, text)) is None:
            return
        delay = self.jittered(sender.delay + receiver.delay)
        delay = max(delay, connection.last_arrival[receiver] - self.now + 1e-6)
        connection.last_arrival[receiver] = self.now + delay
        self.after(delay, self._deliver, connection, receiver, text)
        if self.rng.random() < self.duplicates:
            self.after(delay + self.rng.uniform(1, 2000), self._deliver, connection, receiver, text)

    def _deliver(self, connection, receiver, text):
        if connection.alive:
            receiver.tell("received", connection.name, text)

    def _step(self):
        self.now, _, action, arguments = heapq.heappop(self._events)
        action(*arguments)

    def _introduce(self):
        for first, second in combinations([tab for tab in self.tabs if tab.awake], 2):
            joined = not first.connections.keys().isdisjoint(second.connections)
            if not joined and self.are_joined(first, second):
                self.connect(first, second)
        self.after(500, self._introduce)
