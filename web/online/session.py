"""Drives an `OnlineTable` with the browser's transport, timers and storage."""

from js import document

from game.online.commands import Command, Yield
from game.online.protocol.device_views import main_seat
from game.online.protocol.lobby import Reaction
from game.online.status import Output, TableStatus
from game.online.table import OnlineTable
from game.online.transport.discovery import Needs
from game.online.transport.servers import Servers, is_usable
from game.table.guest import Update
from game.table.messages import Scene
from web.browser import screen
from web.browser.observers import Observers
from web.browser.scope import Scope
from web.browser.timing import milliseconds
from web.online.invite_link import InviteLink
from web.online.signing import SeatKeys
from web.online.table_store import TableStore
from web.online.transport.transport import Credentials, Transport
from web.storage import history_store, store

FLUSH_SECONDS = 3
"""Long enough for a goodbye that must wait for the relays' budget."""
CLOSED_SIGN_SECONDS = 600
"""How long a host who has closed the table goes on telling latecomers so."""


class Session:
    """This browser's stay at one table."""

    def __init__(
        self,
        table: OnlineTable,
        saved: TableStore,
        address: InviteLink,
        site: Servers,
        keys: SeatKeys,
    ) -> None:
        self._table, self._site = table, site
        self.saved, self.keys = saved, keys
        self._address = address._replace(offer=None)
        self._scope = Scope(screen.page)  # It outlasts the screen, to say goodbye.
        self._timer, self._closing = Scope(self._scope), Scope(self._scope)
        self.changed: Observers[[]] = Observers()
        """Told when the status has changed, or a link's trouble."""
        self.updated: Observers[[Update]] = Observers()
        self.reacted: Observers[[str, Reaction]] = Observers()
        self.has_relays = bool(site.relays) and not address.direct
        credentials, needs = Credentials(keys, address.invitation.secret), Needs.of(table.status)
        self.transport = Transport(
            self._scope, credentials, self._servers(), needs, self, self.changed.notify
        )
        self._scope.on(document, "visibilitychange", lambda _: self._tick())
        saved.on_taken(self._scope, lambda: self.do(Yield()))

    @property
    def status(self) -> TableStatus:
        return self._table.status

    @property
    def scene(self) -> Scene | None:
        """This device's only view; the public one if it has several seats, or none."""
        return self.scene_of(None)

    @property
    def address(self) -> InviteLink:
        """The way back to this table, with the TURN server that its host has now."""
        if (lobby := self.status.lobby) is None:
            return self._address
        return self._address._replace(turn=tuple(filter(is_usable, lobby.ice_servers)))

    def scene_of(self, seat: int | None) -> Scene | None:
        """The table as one of this device's seats sees it."""
        return self._table.scene(milliseconds(), seat)

    def public_record(self) -> str | None:
        """The moves so far, with no seed; None in the lobby."""
        return self._table.public_record()

    def start(self) -> None:
        self._tick()
        self._follow(self.status)
        self.transport.flush()

    def stop(self) -> None:
        """Drop the connections, unless they are still telling the others of an ending."""
        if not self.status.ending:
            self._scope.close()

    def do(self, command: Command) -> None:
        self._carry_out(self._table.do(command, milliseconds()))

    def opened(self, peer: str, binding: str) -> None:
        self._carry_out(self._table.connected(peer, binding, milliseconds()))

    def received(self, peer: str, text: str) -> None:
        self._carry_out(self._table.received(peer, text, milliseconds()))

    def rerouted(self, peer: str, round_trip: float | None) -> None:
        self._carry_out(self._table.rerouted(peer, round_trip, milliseconds()))

    def closed(self, peer: str) -> None:
        self._carry_out(self._table.disconnected(peer, milliseconds()))

    def _tick(self) -> None:
        self._carry_out(self._table.tick(milliseconds()))

    def _carry_out(self, output: Output) -> None:
        if output.save is not None:
            self.saved.keep(output.save)
        self.transport.send(output.texts, output.urgent)
        self._timer.clear()
        self._timer.at(self._table.deadline, self._tick)
        if output.status:
            self._follow(output.status)
        elif output.updates and output.updates[-1].scene.view.rules.target:
            self._list(self.status)  # For its round and totals.
        for update in output.updates:
            self.updated.notify(update)
        for key, reaction in output.reactions:
            self.reacted.notify(key, reaction)
        self.transport.flush()

    def _follow(self, status: TableStatus) -> None:
        if status.record and status.phase == "over":
            seat = main_seat(status.own_seats)
            history_store.keep(store, status.record, seat)
        if status.ending:
            self._end(status)
        self._list(status)
        self.transport.follow(Needs.of(status), self._servers())
        self.changed.notify()

    def _list(self, status: TableStatus) -> None:
        if status.lobby and status.name and not status.ending:
            self.saved.offer(self.address, status.lobby, self.scene)

    def _servers(self) -> Servers:
        servers = self._site.plus(self.address.turn)
        return servers if self.has_relays else servers._replace(relays=())

    def _end(self, status: TableStatus) -> None:
        if status.ending != "replaced":
            self.saved.withdraw()
        closed_here = status.hosting and status.ending == "closed"
        self._closing.clear()
        self._closing.after(
            CLOSED_SIGN_SECONDS if closed_here else FLUSH_SECONDS, self._scope.close
        )
