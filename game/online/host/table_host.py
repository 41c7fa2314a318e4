"""The host's side of the table: who is let in, who is in touch, the lobby and its games."""

from collections import deque
from collections.abc import Iterable
from functools import reduce
from random import Random

from game.names import typed_name
from game.online import commands
from game.online.host import lobby_changes
from game.online.host.admission import Admission
from game.online.host.game_host import GameHost
from game.online.host.permissions import Situation, is_allowed
from game.online.protocol import messages
from game.online.protocol.connections import Connections
from game.online.protocol.game_copy import GameCopy
from game.online.protocol.lobby import Lobby, Member, Readiness
from game.online.protocol.roster import new_roster
from game.online.protocol.secret_sharing import secret_for
from game.online.protocol.validation import require
from game.online.state import TableState

GATHERING = 10_000
"""How long play waits, after the host was away, for those who were there before."""
MAX_ROUND_TRIP = 400
"""A slower link is given no more allowance in a race, so lagging on purpose gains little."""
REACTION_GAP = 1000
LEADERS_PAUSE = 300_000
"""After this long any player may end a pause, so that nobody can hold the table up with one."""
_TRIPS_KEPT = 5


class _Attendee:
    """A guest who has been let in and is in touch."""

    def __init__(self) -> None:
        self.trips: deque[float] = deque(maxlen=_TRIPS_KEPT)
        self.round_trip = 0.0
        self.reacts_from = 0.0
        self.lobby: Lobby | None = None
        """As last sent; None if the guest needs everything."""

    def measure(self, trip: float) -> None:
        self.trips.append(min(max(0, trip), MAX_ROUND_TRIP))
        self.round_trip = sorted(self.trips)[len(self.trips) // 2]


class TableHost:
    """Starts from the save, and adds to it by sending to its own browser as to any guest."""

    def __init__(self, state: TableState, lobby: Lobby, peers: Connections, rng: Random) -> None:
        self._state = state
        self._peers = peers
        self._rng = rng
        self._attendees: dict[str, _Attendee] = {}
        self._awaited: set[str] = set()
        self._back_at = self._unpaused_at = 0.0
        self._game_host: GameHost | None = None
        self._lobby = lobby
        self._start(lobby)

    @property
    def confirmed(self) -> int:
        """How many entries of the game a majority has been sent."""
        return self._game_host.confirmed if self._game_host else 0

    @property
    def deadline(self) -> float | None:
        """When it next needs to `run`, beats aside."""
        return self._game_host.deadline if self._game_host else None

    @property
    def in_touch(self) -> list[str]:
        """The keys of those who have been let in, and still answer."""
        return list(self._attendees)

    @property
    def gone(self) -> list[str]:
        """The game's voters who have gone for good."""
        return self._game_host.gone(self._lobby) if self._game_host else []

    def gather(self, keys: Iterable[str], now: float) -> None:
        """Hold play until these people have answered, or have had time to."""
        self._awaited, self._back_at = set(keys), now
        self.beat(now)

    def start_again(self, lobby: Lobby, now: float) -> None:
        """Go on from a better copy of the table, which is now in the save."""
        self._start(lobby)
        here = {*lobby.devices_here}
        self._attendees = {key: each for key, each in self._attendees.items() if key in here}
        for attendee in self._attendees.values():
            attendee.lobby = None
        self.gather(self._awaited | here - {*self._attendees}, now)

    def beat(self, now: float) -> None:
        """Send everyone a heartbeat."""
        for key in (self._peers.me, *self._peers.others):
            self.send_heartbeat(key, now, feeding=key in self._attendees)

    def send_heartbeat(self, key: str, now: float, *, feeding: bool) -> None:
        """Send one heartbeat, with our mandate for anyone who may not have seen it."""
        if self._state.save.chain and not feeding:
            self._peers.send(key, messages.Mandates(self._state.save.chain))
        name = "" if feeding else self._state.save.name
        self._peers.send(
            key, messages.Heartbeat(self._state.term, self._commitment, round(now), feeding, name)
        )

    def hear(self, key: str, message: messages.FromGuest, now: float) -> None:
        """Take a message from a guest."""
        attendee = self._attendees.get(key)
        match message:
            case messages.JoinRequest():
                self._let_in(key, message)
            case messages.Leaving():
                self._lobby = self._lobby.without(key)
            case messages.HeartbeatReply() if attendee and message.stamp >= round(self._back_at):
                self._awaited.discard(key)
                if key != self._peers.me and self._peers.relay_trip(key) is None:
                    attendee.measure(now - message.stamp)
            case messages.Reacting() if attendee and now >= attendee.reacts_from:
                attendee.reacts_from = now + REACTION_GAP
                person = self._lobby.member(message.key or key)
                require(person and person.device == key, "another's reaction")
                for other in self._attendees:
                    self._peers.send(other, messages.Reacted(message.key or key, message.reaction))
            case messages.CommandRequest() if attendee or key == self._peers.me:
                self._request(key, commands.from_message(message), now)
            case _ if isinstance(message, messages.ForGameHost) and self._game_host:
                self._game_host.hear(key, message, now)

    def do(self, command: commands.HostCommand) -> None:
        """Carry out what only the host's own person can want."""
        if isinstance(command, commands.SetIceServers):
            self._lobby = self._lobby.with_ice_servers(command.servers)
        elif isinstance(command, commands.SetTableCode):
            self._lobby = self._lobby._replace(table_code=command.code)
        else:
            for key in (*self._peers.others, self._peers.me):
                self._peers.send(key, messages.Dismissed("closed"))

    def run(self, now: float) -> None:
        """Do what is due, and send each guest what it lacks."""
        if now >= self._back_at + GATHERING:
            self._awaited = set()
        self._mark_absent()
        self._end_breaks(now)
        self._lobby = self._admission.fill_seats(self._lobby)._replace(ready=self._readiness)
        for key, attendee in self._attendees.items():
            if attendee.lobby is None:
                self._peers.send(key, messages.Welcome(self._state.term, self._commitment))
            if attendee.lobby != self._lobby:
                self._peers.send(key, self._lobby.sealed(self._state.term, self._state.keys))
                is_new = not attendee.lobby or attendee.lobby.games != self._lobby.games
                if self._game_host and is_new:
                    self._game_host.feed(key)
                attendee.lobby = self._lobby
        if (game_host := self._game_host) and (game := self._state.save.game):
            trips = {
                key: self._peers.relay_trip(key) or attendee.round_trip
                for key, attendee in self._attendees.items()
            }
            gathering = not self._awaited.isdisjoint(game_host.roster.devices)
            game_host.run(self._lobby, game.voters, trips, now, gathering=gathering)
            winners = game_host.winners if game_host.revealed else []
            if winners and self._lobby.tallied < game_host.roster.number:
                self._lobby = reduce(Lobby.with_win, winners, self._lobby)
                self.run(now)
            elif self._lobby.ready != self._readiness:
                self.run(now)

    @property
    def _playing(self) -> list[str]:
        """The devices of the game in play; none between games."""
        game_host = self._game_host
        return game_host.roster.devices if game_host and not game_host.revealed else []

    @property
    def _admission(self) -> Admission:
        devices = self._playing
        seats = self._game_host.roster.seats if devices and self._game_host else ()
        return Admission(self._peers.me, [*devices, *(member.key for member in seats)])

    @property
    def _readiness(self) -> Readiness:
        return self._game_host.next_round.readiness if self._game_host else Readiness()

    @property
    def _commitment(self) -> str | None:
        return self._game_host.roster.commitment if self._game_host else None

    def _start(self, lobby: Lobby) -> None:
        game, self._game_host = self._state.save.game, None
        if game and game.secret:
            self._game_host = GameHost(game, game.secret, self._peers, self._state.keys, self._rng)
        self._lobby = lobby._replace(in_game=self._game_host is not None)

    def _request(self, device: str, command: commands.Request, now: float) -> None:
        lobby, game_host, me = self._lobby, self._game_host, self._peers.me
        situation = Situation(lobby, me, self._playing, game_host.overdue if game_host else None)
        if not is_allowed(device, command, situation):
            return
        match command:
            case commands.StartGame() if lobby.can_deal:
                self._deal()
            case commands.ToLobby():
                self._lobby, self._game_host = lobby._replace(in_game=False), None
            case commands.Pause(paused):
                self._lobby = lobby._replace(pause=(lobby.pause or "leader") if paused else None)
            case commands.Nudge() | commands.PickUp() if game_host:
                game_host.do(device, command, now)
            case commands.Remove(key) if member := lobby.member(key):
                self._lobby = lobby.without(key, for_good=not (member.bot or member.is_added))
                self._peers.send(key, messages.Dismissed("removed"))
            case commands.HandToBot(key) if (member := lobby.member(key)) and member.away:
                self._lobby = lobby.with_device(member.device, stand_in=True)
            case _:
                self._lobby = lobby_changes.changed(
                    lobby, command, device, self._admission, self._rng
                )

    def _let_in(self, key: str, request: messages.JoinRequest) -> None:
        name = request.name
        known = self._lobby.member(key)  # Its name may be from before today's rule.
        is_own = known and known.name.startswith(name)
        require(name and (name == typed_name(name) or is_own), "not a name")
        asking = Member(key, name, face=request.face, watching=request.watching)
        if key in self._lobby.removed:
            self._peers.send(key, messages.Dismissed("removed"))
        elif lobby := self._admission.let_in(self._lobby, asking):
            self._lobby = lobby
            self._attendees.setdefault(key, _Attendee()).lobby = None
            self._awaited.discard(key)
        else:
            self._peers.send(key, messages.Full())

    def _mark_absent(self) -> None:
        """Let go of guests who are silent or out, and show who is away."""
        for key in list(self._attendees):
            if not (self._peers.reaches(key) and self._lobby.member(key)):
                del self._attendees[key]
        here = {*self._attendees, *filter(self._peers.reaches, self._awaited)}
        for device in self._lobby.devices_here:
            if device not in here:
                self._lobby = self._lobby.with_device(device, away=True)

    def _end_breaks(self, now: float) -> None:
        """No pause or break outlasts its game, and a long pause is anyone's to end."""
        lobby = self._lobby
        if not self._playing:
            for member in lobby.everyone:
                if member.on_break:
                    lobby = lobby.with_member(member._replace(on_break=False))
            lobby = lobby._replace(pause=None)
        if not lobby.pause:
            self._unpaused_at = now
        elif now >= self._unpaused_at + LEADERS_PAUSE:
            lobby = lobby._replace(pause="anyone")
        self._lobby = lobby

    def _deal(self) -> None:
        nonce = self._rng.randbytes(32).hex()
        secret = secret_for(nonce, self._state.keys)
        roster = new_roster(self._lobby, secret, self._state.save.invitation, self._state.keys)
        game = GameCopy(roster, nonce=nonce).with_secret(secret, self._peers.me)
        self._lobby = self._lobby._replace(games=roster.number, in_game=True)
        self._state.take_lobby(self._lobby)
        self._state.begin_game(game)
        self._game_host = GameHost(game, secret, self._peers, self._state.keys, self._rng)
        self._awaited = set()
