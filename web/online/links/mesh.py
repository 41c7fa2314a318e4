"""A link to everyone who holds the same secret, found through Nostr relays.

Trystero waits up to a minute before it calls again, and cannot tell a dead socket from a quiet
one. So whenever in doubt we enter the room anew, as a reloaded page would, with new sockets and
fresh ICE. The connections that we had are kept until the new ones have taken their place.
"""

import asyncio

from js import document, window
from pyodide.ffi import JsException

from web.browser import assets
from web.browser.scope import Action, Scope
from web.browser.timing import now
from web.online.links.link import Listener, Peer, Trouble
from web.online.links.room import Room
from web.online.servers import Servers

NO_RELAY_SECONDS = 10
"""It includes fetching Trystero, which takes a slow phone some of that."""
QUIET_SECONDS = 2.5
"""Everyone at a table sends heartbeats, so connections that are quiet this long are in doubt."""
OVERLAP_SECONDS = 6
GIVEN_UP_SECONDS = 60
"""Someone who could not get through, and has not tried again for this long, has gone."""
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 20, 120
REOPEN_SECONDS, REOPEN_SPARES_SECONDS = 2, 30


class Mesh(Scope):
    """A `Link` on which any browser can reach any other. `changed` hears of new `trouble`."""

    def __init__(
        self, parent: Scope, secret: str, network: Servers, listener: Listener, changed: Action
    ) -> None:
        super().__init__(parent)
        self.trouble: Trouble | None = None
        self._secret, self._network, self._listener = secret, network, listener
        self._changed = changed
        self._rooms: list[Room] = []
        self._entering = Scope(self)
        self._doubt = Scope(self)
        self._missing = False
        self._lost_path: float | None = None
        self._entered = self._reopened = self._had_relay = self._seeking_since = now()
        self._patience: float = FIRST_RETRY_SECONDS
        self.on(document, "visibilitychange", lambda _: self._wake())
        self.on(window, "online", lambda _: self._wake())
        # Trystero leaves at this event, even if the page then stays.
        self.on(window, "beforeunload", lambda _: self._check())
        self._enter()
        self.after(0, self._tick)

    def use(self, network: Servers) -> None:
        if network != self._network:
            self._network = network
            self._enter()

    def seek(self, missing: bool) -> None:
        """Say whether somebody is out of reach without whom the table cannot go on."""
        if missing != self._missing:
            self._missing, self._lost_path = missing, None
            self._seeking_since = now()
            self._patience = QUIET_SECONDS if self._has_peers() else FIRST_RETRY_SECONDS

    def opened(self, peer: Peer) -> None:
        self._lost_path = None
        self._listener.opened(peer)

    def received(self, peer: Peer, text: str) -> None:
        self._listener.received(peer, text)

    def closed(self, peer: Peer) -> None:
        self._listener.closed(peer)
        if not self._has_peers():
            self._check()

    def _has_peers(self) -> bool:
        return any(room.peers for room in self._rooms)

    def _wake(self) -> None:
        if document.hidden:
            return
        self._had_relay = now()
        if self._has_peers():
            self._check()
        else:
            self._enter()

    def _check(self) -> None:
        asked = now()

        def judge() -> None:
            if self._entered < asked and all(room.last_heard < asked for room in self._rooms):
                self._enter()

        self._doubt.clear()
        self._doubt.after(QUIET_SECONDS, judge)

    def _enter(self) -> None:
        self._entered = self._seeking_since = now()
        self._entering.clear()
        self._entering.spawn(self._open_room())

    async def _open_room(self) -> None:
        while True:
            try:
                loader = await assets.script("web/online/links/fresh.js")
                trystero = await loader.freshTrystero()
                break
            except (assets.Unavailable, JsException):
                await asyncio.sleep(REOPEN_SECONDS)
        for room in self._rooms:
            room.hang_up()
        self._rooms.append(Room(self, trystero, self._secret, self._network, self))

    def _tick(self) -> None:
        self.after(1, self._tick)
        if self._rooms:
            self._tend_relays(self._rooms[-1])
            self._retire_rooms(self._rooms[-1])
        if self._missing and now() - self._seeking_since > self._patience:
            self._patience = min(self._patience + FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS)
            self._enter()
        trouble: Trouble | None = None if self._lost_path is None else "no_path"
        if now() - self._had_relay > NO_RELAY_SECONDS:
            trouble = "no_relay"
        if trouble != self.trouble:
            self.trouble = trouble
            self._changed()

    def _tend_relays(self, room: Room) -> None:
        if room.lost_a_path():
            self._lost_path = now()
        elif self._lost_path and not self._missing and now() - self._lost_path > GIVEN_UP_SECONDS:
            self._lost_path = None
        if reached := room.has_relay():
            self._had_relay = now()
        if now() - self._reopened > (REOPEN_SPARES_SECONDS if reached else REOPEN_SECONDS):
            self._reopened = now()
            room.reopen_relays()

    def _retire_rooms(self, newest: Room) -> None:
        replaced = newest.first_met is not None and now() - newest.first_met > OVERLAP_SECONDS
        settled = now() - self._entered > OVERLAP_SECONDS
        for room in self._rooms[:-1]:
            if replaced or (settled and not room.peers):
                self._rooms.remove(room)
                room.close()
                for peer in room.peers.values():
                    self._listener.closed(peer)
