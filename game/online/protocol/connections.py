"""Turns connections into messages from proven keys: in order, never twice, and not too fast."""

from collections import deque
from random import Random

from game.online.protocol import messages
from game.online.protocol.invitation import Invitation
from game.online.protocol.messages import Dismissed, Hello, Message, Proof, Reconnected
from game.online.protocol.signing import Keys, digest
from game.online.protocol.validation import ProtocolError, require

BEAT = 1000
SILENT_BEATS = 4
RELAY_PATIENCE = 3
"""Through a relay a heartbeat may wait five beats, so every wait for one is this much longer."""
MAX_LINKS = 64
MAX_STRANGER_TEXT = 1000

BURST = 200
RATE = 50
"""Messages a second on one connection. A long one counts as several, and so does a costly one."""
_CHARACTERS_A_MESSAGE = 4000
_COST = 10
_REPEATED = (Hello, Proof, messages.Heartbeat, messages.HostLost, messages.Mandates)
"""These are sent at every beat for a while, and are urgent only when they say something new."""


class _Connection:
    """One connection."""

    def __init__(self, peer: str, binding: str, ours: Hello, now: float) -> None:
        self.peer = peer
        self.binding = binding
        self.ours = ours
        self.theirs: Hello | None = None
        self.proof: Proof | None = None
        self.key: str | None = None
        """Set once it is proven."""
        self.rank = (0, 0)
        """Of two connections to one key, the later tab's is used, and then the later connection."""
        self.sent = self.heard = self.unanswered = 0
        self.relay_trip: float | None = None
        """Its round trip, while it goes through a relay."""
        self.last_said: dict[type, object] = {}
        self.allowance: float = BURST
        self.topped_up = now

    def is_news(self, message: Message) -> bool:
        """Note a message to be sent, and tell whether it is more than the last beat's again."""
        if not isinstance(message, _REPEATED):
            return not isinstance(message, messages.HeartbeatReply)
        gist = message.term if isinstance(message, messages.Heartbeat) else message
        before, self.last_said[type(message)] = self.last_said.get(type(message)), gist
        return gist != before

    def top_up(self, now: float) -> None:
        self.allowance = min(BURST, self.allowance + (now - self.topped_up) * RATE / 1000)
        self.topped_up = now


class Connections:
    """This browser's connections. What it sends to its own key comes straight back."""

    def __init__(self, keys: Keys, rng: Random, invitation: Invitation, visit: int) -> None:
        self.me = keys.public
        self.inbox: deque[tuple[str, Message | Reconnected]] = deque()
        self.texts: list[tuple[str, str]] = []
        self.urgent: set[str] = set()
        """The peers for whom `texts` has more than heartbeats."""
        self.foreign: dict[str, int] = {}
        """The protocol of each proven key that speaks another."""
        self._keys = keys
        self._rng = rng
        self._invitation = invitation
        self._visit = visit
        self._serial = 0
        self._open: dict[str, _Connection] = {}
        self._in_use: dict[str, _Connection] = {}

    @property
    def others(self) -> list[str]:
        """The keys that can be sent to."""
        return list(self._in_use)

    def reaches(self, key: str) -> bool:
        """Tell whether there is a connection to this key, and it has not stopped answering."""
        conn = self._in_use.get(key)
        silent = conn is None or conn.unanswered >= SILENT_BEATS * self.patience(key)
        return key == self.me or not silent

    def relay_trip(self, key: str) -> float | None:
        """Return the round trip to a key, if it is reached through a relay."""
        conn = self._in_use.get(key)
        return conn.relay_trip if conn else None

    def patience(self, *keys: str) -> int:
        """Return by how much to multiply a wait for word from these keys."""
        return RELAY_PATIENCE if any(self.relay_trip(key) is not None for key in keys) else 1

    def reroute(self, peer: str, relay_trip: float | None) -> None:
        """Note a connection's route."""
        if conn := self._open.get(peer):
            conn.relay_trip = relay_trip

    def open(self, peer: str, binding: str, now: float) -> None:
        """Challenge a new connection."""
        self.close(peer)
        if len(self._open) < MAX_LINKS:
            self._serial += 1
            nonce = self._rng.randbytes(32).hex()
            hello = Hello(messages.PROTOCOL, self.me, nonce, self._visit, self._serial)
            self._open[peer] = conn = _Connection(peer, binding, hello, now)
            self._write(conn, hello)

    def close(self, peer: str) -> None:
        """Forget a connection."""
        conn = self._open.pop(peer, None)
        if conn and conn.key:
            self._choose(conn.key)

    def send(self, key: str, message: Message) -> None:
        """Send to a key, if there is a connection to it."""
        if key == self.me:
            self.inbox.append((key, message))
        elif key in self._in_use:
            self._write(self._in_use[key], message)

    def broadcast(self, message: Message) -> None:
        """Send to every other key."""
        for conn in self._in_use.values():
            self._write(conn, message)

    def beat(self, *, asking: bool) -> None:
        """Count a beat, in which we may be `asking` everyone for an answer."""
        for conn in self._open.values():
            if not conn.key:
                self._write(conn, conn.ours)
        for conn in self._in_use.values():
            conn.unanswered = conn.unanswered + 1 if asking or conn.relay_trip is not None else 0

    def receive(self, peer: str, text: str, now: float) -> None:
        """Put a peer's message in the inbox, or raise `ProtocolError`."""
        conn = self._open.get(peer)
        if conn is None:
            raise ProtocolError("no such connection")
        conn.top_up(now)
        require(conn.allowance >= 1, "too fast")
        conn.allowance -= 1 + min(len(text), messages.MAX_TEXT) / _CHARACTERS_A_MESSAGE
        number, message = messages.decode(
            text, messages.MAX_TEXT if conn.key else MAX_STRANGER_TEXT
        )
        conn.allowance -= _COST * isinstance(message, messages.Costly)
        require(number > conn.heard, "heard before")
        skipped, conn.heard = number > conn.heard + 1, number
        if isinstance(message, Hello):
            self._answer(conn, message)
        elif isinstance(message, Proof) and not conn.key:
            self._believe(conn, message)
        elif conn.key and self._in_use.get(conn.key) is conn:
            conn.unanswered = 0
            if skipped:
                self.inbox.append((conn.key, Reconnected()))
            self.inbox.append((conn.key, message))

    def _answer(self, conn: _Connection, hello: Hello) -> None:
        require(hello.nonce != conn.ours.nonce, "our own hello")
        if conn.proof is None:
            conn.theirs = hello
            conn.proof = Proof(self._keys.sign(self._challenge(conn, conn.ours, hello)))
        self._write(conn, conn.proof)

    def _believe(self, conn: _Connection, proof: Proof) -> None:
        hello = conn.theirs
        if hello is None:
            raise ProtocolError("a proof before a hello")
        challenge = self._challenge(conn, hello, conn.ours)
        require(self._keys.verify(hello.key, challenge, proof.signature), "a forged proof")
        conn.key, conn.rank = (hello.key, (hello.visit, hello.serial + conn.ours.serial))
        self._choose(hello.key)

    def _challenge(self, conn: _Connection, signer: Hello, other: Hello) -> str:
        # The binding differs on every connection, so a proof cannot be passed on to a third end.
        # Every release digests it alike, by position.
        parts = tuple(self._invitation), conn.binding, tuple(signer), tuple(other)
        return digest("proof", *parts)

    def _choose(self, key: str) -> None:
        """Pick the connection to use for a key, and tell any earlier tab that it is replaced."""
        connections = [conn for conn in self._open.values() if conn.key == key]
        # The binding breaks a tie the same way at both ends.
        best = max(connections, key=lambda conn: (conn.rank, conn.binding), default=None)
        before = self._in_use.pop(key, None)
        self.foreign.pop(key, None)
        if best is None or best.theirs is None:
            return
        if key == self.me:
            if best.theirs.visit > self._visit:
                self.send(key, Dismissed("replaced"))
            return
        for conn in connections:
            if conn.rank[0] < best.theirs.visit:
                self._write(conn, Dismissed("replaced"))
        if best.theirs.protocol != messages.PROTOCOL:
            self.foreign[key] = best.theirs.protocol
            return
        self._in_use[key] = best
        if best is not before:
            self.inbox.append((key, Reconnected()))

    def _write(self, conn: _Connection, message: Message) -> None:
        if conn.is_news(message):
            self.urgent.add(conn.peer)
        conn.sent += 1
        self.texts.append((conn.peer, messages.encode(conn.sent, message)))
