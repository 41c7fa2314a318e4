"""Connections with no relay: people carry the host's offers and the guests' answers themselves."""

import asyncio
from collections.abc import Iterable

from js import crypto

from game.online.transport.channel_setup import NO_PATH_AFTER
from game.online.transport.ports import Listener
from web.browser.scope import Action, Scope
from web.online.transport.codes import TICKET_LENGTH, BadCode, Signal, binding
from web.online.transport.pieces import Assembler, pieces
from web.online.transport.webrtc import BadDescription, DataChannel, IceServers

MAX_OPEN_OFFERS = 12
_REPLY_SECONDS = 20
"""Time to carry a reply to the host. A browser with no address to try never reports a failure."""


class UnknownTicket(Exception):
    """An answer to an invitation that is used up, or that another page made."""


class Direct(Scope):
    """From a host to each guest whom it has invited. Offers and answers may raise `NoWebRtc`."""

    def __init__(
        self, parent: Scope, servers: IceServers, listener: Listener, changed: Action
    ) -> None:
        super().__init__(parent)
        self.servers = servers
        self.no_path = False
        """Whether the last connection has failed to open. `changed` hears of it."""
        self.used = False
        """Whether anyone has come this way."""
        self._listener, self._changed = listener, changed
        self._offered: dict[str, tuple[DataChannel, asyncio.Event]] = {}
        self._open: dict[str, DataChannel] = {}

    def send(self, texts: Iterable[tuple[str, str]]) -> None:
        """Send those of the texts that are for peers of ours."""
        for peer, text in texts:
            if channel := self._open.get(peer):
                for piece in pieces(text):
                    channel.send(piece)

    async def offer(self) -> Signal:
        """As the host, invite one guest."""
        if len(self._offered) >= MAX_OPEN_OFFERS:
            self._offered.pop(next(iter(self._offered)))[0].close()
        ticket = crypto.randomUUID()[:TICKET_LENGTH]
        channel = self._new_channel()
        self._offered[ticket] = channel, asyncio.Event()
        return Signal("offer", ticket, await channel.describe())

    async def answered(self, offer: Signal) -> None:
        """Wait until an offer is used up."""
        if offer.ticket in self._offered:
            await self._offered[offer.ticket][1].wait()

    async def answer(self, offer: Signal) -> Signal:
        """As a guest, take an invitation."""
        channel = self._new_channel()
        # Whoever begins the handshake gives up within four minutes, and a reply can take longer.
        sdp = offer.sdp.replace("a=setup:actpass", "a=setup:active")
        await self._take(channel, offer._replace(sdp=sdp))
        description = await channel.describe()
        self._expect_open(channel, _REPLY_SECONDS)
        return Signal("answer", offer.ticket, description)

    async def accept(self, answer: Signal) -> None:
        """As the host, let in the guest who answered."""
        if answer.ticket not in self._offered:
            raise UnknownTicket
        channel, answered = self._offered.pop(answer.ticket)
        answered.set()
        self._report(no_path=False)
        self._expect_open(channel, NO_PATH_AFTER / 1000)
        await self._take(channel, answer)

    def _expect_open(self, channel: DataChannel, seconds: float) -> None:
        def judge() -> None:
            if channel not in self._open.values():
                self._report(no_path=True)

        channel.after(seconds, judge)

    async def _take(self, channel: DataChannel, signal: Signal) -> None:
        try:
            await channel.take(signal.kind, signal.sdp)
        except BadDescription as error:
            channel.close()
            raise BadCode from error

    def _new_channel(self) -> DataChannel:
        channel, assembler = DataChannel(self, self.servers), Assembler()
        peer = str(crypto.randomUUID())

        def opened() -> None:
            self._open[peer], self.used = channel, True
            self._report(no_path=False)
            self._listener.opened(peer, binding(channel.ours, channel.theirs))

        def heard(piece: str) -> None:
            if text := assembler.take(piece):
                self._listener.received(peer, text)

        def closed() -> None:
            if self._open.pop(peer, None):
                channel.close()
                self._listener.closed(peer)
            elif channel.theirs:  # It is kept: the host may yet open the guest's reply.
                self._report(no_path=True)

        channel.watch(opened, heard, closed)
        return channel

    def _report(self, *, no_path: bool) -> None:
        if no_path != self.no_path:
            self.no_path = no_path
            self._changed()
