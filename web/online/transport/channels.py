"""The peer manager's `Channels`: data channels whose offers and answers go through the relays."""

from functools import partial

from game.online.transport.peer_manager import PeerManager
from web.online.transport.relay_client import RelayClient
from web.online.transport.webrtc import (
    BadDescription,
    DataChannel,
    IceServers,
    NoWebRtc,
    has_webrtc,
)


class RelayedChannels:
    """Set `manager` before one is opened."""

    manager: PeerManager

    def __init__(self, client: RelayClient, servers: IceServers) -> None:
        self.servers = servers
        self._client = client

    @property
    def available(self) -> bool:
        return has_webrtc()

    def open(self, offer: str | None) -> "_RelayedChannel | None":
        try:
            return _RelayedChannel(self._client, self.manager, self.servers, offer)
        except NoWebRtc:
            return None


class _RelayedChannel(DataChannel):
    def __init__(
        self, client: RelayClient, manager: PeerManager, servers: IceServers, offer: str | None
    ) -> None:
        super().__init__(client, servers)
        self._described = partial(client.tell, manager.described, self)
        self._failed = partial(client.tell, manager.channel_closed, self)
        opened = partial(client.tell, manager.channel_opened, self)
        self.watch(opened, partial(client.tell, manager.channel_heard, self), self._failed)
        self.spawn(self._introduce(offer))

    def accept(self, answer: str) -> None:
        self.spawn(self._accept(answer))

    async def _introduce(self, offer: str | None) -> None:
        try:
            if offer is not None:
                await self.take("offer", offer)
            self._described(await self.describe())
        except (BadDescription, NoWebRtc):
            self._failed()

    async def _accept(self, answer: str) -> None:
        try:
            await self.take("answer", answer)
        except BadDescription:
            self._failed()
