"""One WebRTC connection with one data channel, however its offer and answer are carried."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from js import window
from pyodide.ffi import JsException

from web.browser.dom import DomEvent, plain
from web.browser.scope import Action, Scope
from web.online.transport.codes import SignalKind

GATHER_SECONDS = 2
"""With no internet, a STUN server never answers; the local addresses come at once."""

IceServers = list[dict[str, object]]


class NoWebRtc(Exception):
    """The browser has none, or refuses a connection."""


class BadDescription(Exception):
    """An offer or an answer that the browser does not take."""


@cache
def has_webrtc() -> bool:
    """Privacy settings and extensions remove the constructor, or leave one that throws."""
    try:
        DataChannel(Scope(), []).close()
    except NoWebRtc:
        return False
    return True


class DataChannel(Scope):
    """Closing it tells nothing."""

    def __init__(self, parent: Scope, servers: IceServers) -> None:
        try:
            self._connection = window.RTCPeerConnection.new(plain({"iceServers": servers}))
            options = plain({"negotiated": True, "id": 0})
            self._channel = self._connection.createDataChannel("table", options)
        except (AttributeError, JsException) as error:
            raise NoWebRtc from error
        super().__init__(parent)
        self.ours = self.theirs = ""
        """The descriptions. Chrome may open the channel before the connection shows theirs."""
        self.defer(self._connection.close)

    def watch(self, opened: Action, heard: Callable[[str], object], closed: Action) -> None:
        def receive(event: DomEvent) -> None:
            if isinstance(event.data, str):
                heard(event.data)

        def check(_: DomEvent) -> None:
            if self._connection.connectionState in ("failed", "closed"):
                closed()

        self.on(self._channel, "open", lambda _: opened(), once=True)
        self.on(self._channel, "message", receive)
        self.on(self._channel, "close", lambda _: closed())
        self.on(self._connection, "connectionstatechange", check)

    def send(self, text: str) -> None:
        with suppress(JsException):  # It has just closed, which we will hear of.
            self._channel.send(text)

    async def describe(self) -> str:
        """Our offer or answer with all our addresses in it, so that none need follow."""
        gathered = asyncio.Event()

        def note(_: DomEvent) -> None:
            if self._connection.iceGatheringState == "complete":
                gathered.set()

        self.on(self._connection, "icegatheringstatechange", note)
        try:
            await self._connection.setLocalDescription()
        except JsException as error:
            raise NoWebRtc from error
        with suppress(TimeoutError):
            await asyncio.wait_for(gathered.wait(), GATHER_SECONDS)
        self.ours = str(self._connection.localDescription.sdp)
        return self.ours

    async def take(self, kind: SignalKind, description: str) -> None:
        self.theirs = description
        try:
            await self._connection.setRemoteDescription(plain({"type": kind, "sdp": description}))
        except JsException as error:
            raise BadDescription from error
