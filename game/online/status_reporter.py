"""Works out the status that the screens show."""

from game.online.failover.election import Election
from game.online.guest.deal_check import check_deal
from game.online.guest.follower import Follower
from game.online.protocol import messages
from game.online.protocol.connections import Connections
from game.online.protocol.game_copy import GameCopy
from game.online.state import TableState
from game.online.status import Phase, Silence, TableStatus, TableTrouble, Verdict
from game.record import Record

_LONG, _VERY_LONG = 4000, 60_000


class StatusReporter:
    """Reads the other parts of a table and changes none. It checks each finished game once."""

    def __init__(
        self, state: TableState, peers: Connections, follower: Follower, election: Election
    ) -> None:
        self._state = state
        self._peers = peers
        self._follower = follower
        self._election = election
        self._checked: GameCopy | None = None
        self._result: tuple[Verdict | None, Record | None] = (None, None)

    def status(self, now: float) -> TableStatus:
        """Return how things stand."""
        save, ending, peers = self._state.save, self._state.ending, self._peers
        seats = save.game.roster.seats if save.game else ()
        lost = self._follower.is_lost(now)
        waiting_for = [] if ending else self._waiting_for(now, lost=lost)
        verdict, record = self._results()
        lobby, last = save.lobby, save.chain[-1] if save.chain else None
        host = lobby.member(self._state.host) if lobby else None
        return TableStatus(
            phase=self._phase(),
            ending=ending,
            trouble=None if ending else self._trouble(lost=lost, outvoted=bool(waiting_for)),
            me=peers.me,
            name=save.name,
            host=self._state.host,
            lobby=lobby,
            seats=tuple(member.key for member in seats),
            waiting_for=tuple(
                member.name
                for member in (lobby.everyone if lobby else ())
                if member.device in waiting_for and member.name
            ),
            can_hand_over=self._can_hand_over(),
            newer_peer=max(peers.foreign.values(), default=0) > messages.PROTOCOL,
            verdict=verdict,
            record=record,
            own_seats=save.game.roster.seats_of(peers.me) if save.game else (),
            has_vote=bool(save.game and peers.me in save.game.roster.devices),
            host_name=host.name if host else self._follower.host_name,
            silence=self._silence(now) if lost else "brief",
            can_start_over=self._election.can_restart(now)
            or (self._state.role == "host" and bool(waiting_for)),
            restarted=bool(last and last.restart and lobby and lobby.games == last.roster.number),
        )

    def _silence(self, now: float) -> Silence:
        unheard = now - self._follower.heard_at
        return "brief" if unheard < _LONG else "long" if unheard < _VERY_LONG else "very_long"

    def _phase(self) -> Phase:
        lobby, game = self._state.save.lobby, self._state.save.game
        if lobby is None or (lobby.in_game and not self._follower.was_let_in):
            return "outside"
        if not lobby.in_game:
            return "lobby"
        if game is None or not self._follower.has_scene:
            return "dealing"
        return "over" if game.revealed else "playing"

    def _trouble(self, *, lost: bool, outvoted: bool) -> TableTrouble | None:
        protocol = self._peers.foreign.get(self._state.host)
        if protocol is not None:
            return "outdated" if protocol > messages.PROTOCOL else "host_outdated"
        if outvoted:
            return "no_majority"
        if lost:
            return "no_host"
        return "full" if self._follower.contact == "turned_away" else None

    def _waiting_for(self, now: float, *, lost: bool) -> list[str]:
        lobby, game = self._state.save.lobby, self._state.save.game
        if lobby is None or game is None or game.revealed:
            return []
        if lost:
            return self._election.missing(now)
        awaited = [key for key in lobby.awaited if key in game.roster.devices]
        return awaited if game.voters.could_outvote(lobby, set(awaited)) else []

    def _can_hand_over(self) -> bool:
        lobby, game = self._state.save.lobby, self._state.save.game
        if lobby is None or game is None or self._state.host != self._state.me:
            return False
        if game.salts is None:  # Until the cards are dealt, the guests may lack their shares.
            return False
        others = {*lobby.devices_here} - {self._peers.me}
        return len(others.intersection(game.voters.keys)) >= game.voters.majority

    def _results(self) -> tuple[Verdict | None, Record | None]:
        game = self._state.save.game
        if game is None or game.revealed is None:
            return None, None
        if game != self._checked:
            self._checked, secret = game, game.revealed
            self._result = check_deal(game, secret, self._state.keys), game.record(secret)
        return self._result
