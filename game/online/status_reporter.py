"""The status that the screens show, read off the books and the links."""

from game.online.failover.election import Election
from game.online.guest.deal_check import check_deal
from game.online.guest.follower import Follower
from game.online.protocol import messages
from game.online.protocol.connections import Connections
from game.online.protocol.signing import Keys
from game.online.save import GameCopy, TableState
from game.online.status import Ending, Phase, TableStatus, TableTrouble, Verdict
from game.record import Record


class StatusReporter:
    """It changes nothing, and checks each finished game once."""

    def __init__(
        self,
        books: TableState,
        links: Connections,
        keys: Keys,
        following: Follower,
        election: Election,
    ) -> None:
        self._books = books
        self._links = links
        self._keys = keys
        self._following = following
        self._election = election
        self._audited: GameCopy | None = None
        self._result: tuple[Verdict | None, Record | None] = (None, None)

    def status(self, ending: Ending | None, now: float) -> TableStatus:
        """Return how things stand."""
        save, links = self._books.save, self._links
        seats = save.game.roster.seats if save.game else ()
        lost = self._following.is_lost(now)
        waiting_for = [] if ending else self._waiting_for(now, lost=lost)
        verdict, record = self._results()
        return TableStatus(
            phase=self._phase(),
            ending=ending,
            trouble=None if ending else self._trouble(lost=lost, outvoted=bool(waiting_for)),
            me=links.me,
            name=save.name,
            host=self._books.host,
            lobby=save.lobby,
            seats=tuple(member.key for member in seats),
            waiting_for=tuple(member.name for member in seats if member.key in waiting_for),
            can_hand_over=self._can_hand_over(),
            newer_peer=max(links.foreign.values(), default=0) > messages.PROTOCOL,
            verdict=verdict,
            record=record,
        )

    def _phase(self) -> Phase:
        lobby, game = self._books.save.lobby, self._books.save.game
        if lobby is None or (lobby.in_game and not self._following.was_let_in):
            return "outside"
        if not lobby.in_game:
            return "lobby"
        if game is None or not self._following.has_scene:
            return "dealing"
        return "over" if game.revealed else "playing"

    def _trouble(self, *, lost: bool, outvoted: bool) -> TableTrouble | None:
        protocol = self._links.foreign.get(self._books.host)
        if protocol is not None:
            return "outdated" if protocol > messages.PROTOCOL else "host_outdated"
        if outvoted:
            return "no_majority"
        if lost:
            return "no_host"
        return "full" if self._following.turned_away else None

    def _waiting_for(self, now: float, *, lost: bool) -> list[str]:
        lobby, game = self._books.save.lobby, self._books.save.game
        if lobby is None or game is None or game.revealed:
            return []
        if lost:
            return self._election.missing(now)
        return lobby.awaited if game.roster.could_outvote(lobby, set(lobby.awaited)) else []

    def _can_hand_over(self) -> bool:
        lobby, game = self._books.save.lobby, self._books.save.game
        if lobby is None or game is None or self._books.host != self._links.me:
            return False
        others = {member.key for member in lobby.here} - {self._links.me}
        return len(others.intersection(game.roster.people)) >= game.roster.majority

    def _results(self) -> tuple[Verdict | None, Record | None]:
        game = self._books.save.game
        if game is None or game.revealed is None:
            return None, None
        if game != self._audited:
            self._audited = game
            self._result = check_deal(game, game.revealed, self._keys), game.record(game.revealed)
        return self._result
