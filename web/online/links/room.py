"""One visit to a Trystero room: one identity on the relays, and the connections made under it."""

from functools import partial
from typing import Any

from js import Array, Object, Reflect

from web.browser.dom import optional, plain
from web.browser.scope import Scope
from web.browser.timing import now
from web.online.links.link import NO_PATH_SECONDS, PIECE, Listener, Peer
from web.online.servers import Servers

APP = "emptyhand"
_OPEN = 1


class Room(Scope):
    """`secret` names the room, of which relays see only a hash, and encrypts what they carry."""

    def __init__(
        self, parent: Scope, trystero: Any, secret: str, network: Servers, listener: Listener
    ) -> None:
        super().__init__(parent)
        self.peers: dict[str, Peer] = {}
        """By Trystero's names for them."""
        self.first_met: float | None = None
        self.last_heard = 0.0
        self._trystero = trystero
        self._listener = listener
        self._made = Array.new()
        self._attempts: list[tuple[Any, float | None]] = []
        self._errors = Array.new()
        config = {
            "appId": APP,
            "password": secret,
            "maxReceiveBytes": 2 * PIECE,
            "relayConfig": {"urls": list(network.relays), "manualReconnection": True},
            "rtcConfig": {"iceServers": network.ice()},
            "rtcPolyfill": trystero.watchedConnection(self._made),
        }
        # Errors can come after we have left, when a Python callback would be gone.
        callbacks = plain({"onJoinError": self._errors.push.bind(self._errors)})
        trystero.reopenRelays()
        self._room = trystero.joinRoom(plain(config), secret, callbacks)
        self._action = self._room.makeAction("table")
        self._action.onMessage = self.callback(self._receive)
        self._room.onPeerJoin = self.callback(self._meet)
        self._room.onPeerLeave = self.callback(self._part)
        self.defer(self._leave)

    def has_relay(self) -> bool:
        return any(socket.readyState == _OPEN and socket.carries for socket in self._sockets())

    def reopen_relays(self) -> None:
        self._trystero.reopenRelays()

    def hang_up(self) -> None:
        """Leave the relays. The connections already made live on."""
        for socket in self._sockets():
            socket.close()

    def lost_a_path(self) -> bool:
        """Whether, since last asked, a browser was found through a relay but not reached."""
        failed = any("after exchanging SDP" in report.error for report in self._errors.splice(0))
        attempts = [*self._attempts, *((made, None) for made in self._made.splice(0))]
        self._attempts = []
        for connection, began in attempts:
            if connection.connectionState in ("connected", "closed"):
                continue
            if began is None:
                found = optional(connection.remoteDescription) is not None
                self._attempts.append((connection, now() if found else None))
            elif now() - began < NO_PATH_SECONDS:
                self._attempts.append((connection, began))
            else:
                failed = True
        return failed

    def _sockets(self) -> list[Any]:
        return list(Object.values(self._trystero.getRelaySockets()))

    def _leave(self) -> None:
        self._action.onMessage = self._room.onPeerJoin = self._room.onPeerLeave = None
        self._room.leave()
        self.hang_up()

    def _meet(self, name: str) -> None:
        self._part(name)
        connection = Reflect.get(self._room.getPeers(), name)
        ends = connection.localDescription.sdp, connection.remoteDescription.sdp
        peer = self.peers[name] = Peer(ends, partial(self._trystero.post, self._action, name))
        self.first_met = self.first_met or now()
        self._listener.opened(peer)

    def _part(self, name: str) -> None:
        if peer := self.peers.pop(name, None):
            self._listener.closed(peer)

    def _receive(self, piece: object, context: Any) -> None:
        self.last_heard = now()
        if (peer := self.peers.get(context.peerId)) and (text := peer.hear(piece)):
            self._listener.received(peer, text)
