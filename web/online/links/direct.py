"""A link with no relay: people carry the host's offers and the guests' answers themselves."""

import asyncio
import contextlib

from js import crypto, window
from pyodide.ffi import JsException

from web.browser.dom import DomEvent, plain
from web.browser.scope import Action, Scope
from web.online.links.codes import TICKET_LENGTH, BadCode, Kind, Signal
from web.online.links.link import NO_PATH_SECONDS, Listener, Peer, Trouble
from web.online.servers import Servers

GATHER_SECONDS = 3
"""With no internet, a STUN server never answers; the local addresses come at once."""
MAX_OPEN_OFFERS = 12


class UnknownTicket(Exception):
    """An answer to an invitation that is used up, or that another page made."""


class _Line(Scope):
    """One connection, with its one channel."""

    def __init__(self, parent: Scope, network: Servers) -> None:
        super().__init__(parent)
        self.connection = window.RTCPeerConnection.new(plain({"iceServers": network.ice()}))
        options = plain({"negotiated": True, "id": 0})
        self.channel = self.connection.createDataChannel("table", options)
        self.answered = asyncio.Event()
        self.theirs = ""
        """Their description. Chrome may open the channel before the connection shows it."""
        self.defer(self.connection.close)

    def post(self, piece: str) -> None:
        with contextlib.suppress(JsException):  # It has just closed, which we will hear of.
            self.channel.send(piece)

    async def describe(self, kind: Kind, ticket: str) -> Signal:
        """Our description with all our addresses in it, since none can be sent later."""
        gathered = asyncio.Event()

        def note(_: object) -> None:
            if self.connection.iceGatheringState == "complete":
                gathered.set()

        self.on(self.connection, "icegatheringstatechange", note)
        await self.connection.setLocalDescription()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(gathered.wait(), GATHER_SECONDS)
        return Signal(kind, ticket, self.connection.localDescription.sdp)

    async def take(self, signal: Signal) -> None:
        self.theirs = signal.sdp
        description = plain({"type": signal.kind, "sdp": signal.sdp})
        try:
            await self.connection.setRemoteDescription(description)
        except JsException as error:
            raise BadCode from error


class Direct(Scope):
    """A `Link` from a host to each guest whom it has invited. `changed` hears of new `trouble`."""

    def __init__(
        self, parent: Scope, network: Servers, listener: Listener, changed: Action
    ) -> None:
        super().__init__(parent)
        self.trouble: Trouble | None = None
        self._network, self._listener, self._changed = network, listener, changed
        self.used = False
        """Whether anyone has come this way."""
        self._offered: dict[str, _Line] = {}

    def use(self, network: Servers) -> None:
        self._network = network

    async def offer(self) -> Signal:
        """As the host, invite one guest."""
        if len(self._offered) >= MAX_OPEN_OFFERS:
            self._offered.pop(next(iter(self._offered))).close()
        ticket = crypto.randomUUID()[:TICKET_LENGTH]
        line = self._offered[ticket] = self._new_line()
        return await line.describe("offer", ticket)

    async def answered(self, offer: Signal) -> None:
        """Wait until an offer is used up."""
        if line := self._offered.get(offer.ticket):
            await line.answered.wait()

    async def answer(self, offer: Signal) -> Signal:
        """As a guest, take an invitation."""
        line = self._new_line()
        # Whoever begins the handshake gives up within four minutes, and a reply can take longer.
        await line.take(offer._replace(sdp=offer.sdp.replace("a=setup:actpass", "a=setup:active")))
        return await line.describe("answer", offer.ticket)

    async def accept(self, answer: Signal) -> None:
        """As the host, let in the guest who answered."""
        if (line := self._offered.pop(answer.ticket, None)) is None:
            raise UnknownTicket
        line.answered.set()
        self._report(None)
        # First, since a guest who has been waiting is through before `take` returns.
        verdict = line.after(NO_PATH_SECONDS, lambda: self._report("no_path"))
        line.on(line.channel, "open", lambda _: verdict.close())
        try:
            await line.take(answer)
        except BadCode:
            line.close()
            raise

    def _new_line(self) -> _Line:
        line = _Line(self, self._network)
        line.on(line.channel, "open", lambda _: self._carry(line), once=True)
        return line

    def _carry(self, line: _Line) -> None:
        peer = Peer((line.connection.localDescription.sdp, line.theirs), line.post)

        def received(event: DomEvent) -> None:
            if text := peer.hear(event.data):
                self._listener.received(peer, text)

        def check(_: DomEvent) -> None:
            if line.channel.readyState != "open" or line.connection.connectionState == "failed":
                line.close()
                self._listener.closed(peer)

        line.on(line.channel, "message", received)
        line.on(line.channel, "close", check)
        line.on(line.connection, "connectionstatechange", check)
        self.used = True
        self._report(None)
        self._listener.opened(peer)

    def _report(self, trouble: Trouble | None) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self._changed()
