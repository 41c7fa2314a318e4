"""All of a page's ways to the others at its table, as one."""

from collections.abc import Collection, Sequence
from random import SystemRandom
from typing import NamedTuple

from game.online.transport.discovery import Needs
from game.online.transport.peer_manager import PeerManager, Ports
from game.online.transport.ports import Listener
from game.online.transport.reach import Reach
from game.online.transport.servers import Servers
from web.browser.scope import Action, Scope
from web.browser.timing import milliseconds
from web.online.signing import SeatKeys
from web.online.transport.channels import RelayedChannels
from web.online.transport.direct import Direct
from web.online.transport.relay_client import RelayClient


class Credentials(NamedTuple):
    """This browser's keys, and the table's secret."""

    keys: SeatKeys
    secret: str


class Transport(Scope):
    """`changed` hears when `reach` or `direct.no_path` has."""

    def __init__(
        self,
        parent: Scope,
        credentials: Credentials,
        servers: Servers,
        needs: Needs,
        listener: Listener,
        changed: Action,
    ) -> None:
        super().__init__(parent)
        keys, secret = credentials
        self.direct = Direct(self, servers.ice(), listener, changed)
        self.relays = RelayClient(self, keys.nostr, servers.relays, self._note_reach)
        self._changed = changed
        self._channels = channels = RelayedChannels(self.relays, servers.ice())
        page = SystemRandom().randbytes(8).hex()
        self._manager = channels.manager = self.relays.runner = PeerManager(
            Ports(self.relays.pool, channels, self.relays.cipher, keys, page),
            secret,
            needs,
            listener,
            milliseconds(),
            play_over_relays=servers.play_over_relays,
        )
        self.reach: Reach = self._manager.reach

    def send(self, texts: Sequence[tuple[str, str]], urgent: Collection[str]) -> None:
        """Send by channel at once, and by relay at the next `flush`."""
        self.direct.send(texts)
        self._manager.send(texts, urgent, milliseconds())

    def flush(self) -> None:
        """Do what is due. The listener may hear of it before this returns."""
        self.relays.run()

    def follow(self, needs: Needs, servers: Servers) -> None:
        """Look for whom this page needs, and make channels through these servers from now on."""
        if (ice := servers.ice()) != self._channels.servers:
            self._channels.servers = self.direct.servers = ice
            self._manager.redial()
        self._manager.take_needs(needs, milliseconds())

    def _note_reach(self) -> None:
        if self.reach != self._manager.reach:
            self.reach = self._manager.reach
            self._changed()
