"""Drives a `RelayPool` with the browser's sockets and timers."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import inf
from typing import Any

from js import document, window

from game.online.transport.peer_manager import PeerManager
from game.online.transport.ports import RelayEvent, Topic
from game.online.transport.relay_pool import RelayPool
from web.browser.dom import plain
from web.browser.scope import Action, Scope
from web.browser.timing import milliseconds
from web.online.transport.cipher import Nip44


class RelayClient(Scope):
    """`nostr` is the module `nostr.js`. `ran` is called whenever anything may have changed."""

    def __init__(self, parent: Scope, nostr: Any, urls: Sequence[str], ran: Action) -> None:
        super().__init__(parent)
        self.cipher = Nip44(nostr)
        self.pool = RelayPool(urls, _Sockets(self, nostr), milliseconds())
        self.runner: RelayPool | PeerManager = self.pool
        """The pool, or whatever runs it."""
        self._ran = ran
        self._timer = Scope(self)
        self._rings_at = inf
        self._busy = self._stopped = False
        self.on(document, "visibilitychange", lambda _: self._wake())
        self.on(window, "online", lambda _: self._wake())
        self.defer(self._stop)
        self.after(0, self.run)

    def tell(self, method: Callable[..., object], *details: object) -> None:
        """Call a method of the pool or the runner, with the time last, and then `run`."""
        self._busy = True
        try:
            method(*details, milliseconds())
            if not self._stopped:
                self.runner.run(milliseconds())
        finally:
            self._busy = False
        if not self._stopped and self.runner.deadline < self._rings_at:
            self._rings_at = self.runner.deadline
            self._timer.clear()
            self._timer.at(self._rings_at, self._ring)
        self._ran()

    def run(self) -> None:
        """Send what has been queued. While something is being told, that follows anyway."""
        if not (self._busy or self._stopped):
            self.tell(lambda _now: None)

    def _ring(self) -> None:
        self._rings_at = inf
        self.run()

    def _stop(self) -> None:
        self._stopped = True

    def _wake(self) -> None:
        if not document.hidden:
            self.tell(self.pool.wake)


class _Sockets:
    """The pool's `Sockets`."""

    def __init__(self, client: RelayClient, nostr: Any) -> None:
        self._client, self._nostr = client, nostr
        self._sockets: dict[str, Any] = {}
        self._scopes: dict[str, Scope] = {}

    def open(self, url: str) -> None:
        scope = self._scopes[url] = Scope(self._client)
        socket = self._nostr.RelaySocket.new(url, scope.callback(partial(self._tell, url)))
        self._sockets[url] = socket
        scope.defer(socket.close)

    def close(self, url: str) -> None:
        self._scopes[url].close()

    def subscribe(self, url: str, topics: Collection[Topic]) -> None:
        kinds, tags = {topic.kind for topic in topics}, [topic.tag for topic in topics]
        self._sockets[url].subscribe(plain(list(kinds)), plain(tags))

    def probe(self, url: str) -> None:
        self._sockets[url].probe()

    def publish(self, url: str, event: RelayEvent) -> None:
        self._sockets[url].publish(event.kind, plain(list(event.tags)), event.content)

    def _tell(self, url: str, what: str, *details: Any) -> None:
        if what == "heard":
            kind, tags, content = details
            details = (RelayEvent(kind, tuple(tags), content),)
        self._client.tell(getattr(self._client.pool, what), url, *details)
