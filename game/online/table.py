"""One browser's online table, as guest or host: told what happens, it says what to do."""

from contextlib import suppress
from random import Random

from game.names import typed_name
from game.online import commands
from game.online.failover.election import Election
from game.online.failover.recovery import recovered
from game.online.failover.retiring import Retiring
from game.online.guest.follower import Follower
from game.online.host.table_host import TableHost
from game.online.protocol import messages
from game.online.protocol.connections import BEAT, Connections
from game.online.protocol.invitation import Invitation
from game.online.protocol.lobby import Lobby
from game.online.protocol.signing import Keys
from game.online.protocol.validation import ProtocolError
from game.online.save import TableSave
from game.online.state import TableState
from game.online.status import Output, TableStatus
from game.online.status_reporter import StatusReporter
from game.players import FACES
from game.rules import Rules
from game.table.messages import Scene

SLEEP = 2500
"""We ask for a tick every beat, so a gap this long means that the page was not running."""


class OnlineTable:
    """Times are milliseconds on the caller's clock. `rng` must be fit for secrets.

    Inside, time passes only while the page runs, so a host's sleep costs nobody a turn.
    """

    def __init__(self, keys: Keys, rng: Random, now: float, save: TableSave) -> None:
        self.invitation = save.invitation
        self._rng = rng
        self._state = TableState(save, keys)
        self._peers = Connections(keys, rng, save.invitation, self._state.save.visit)
        self._follower = Follower(self._state, self._peers)
        self._election = Election(self._state, self._peers, self._follower)
        self._retiring = Retiring(self._state, self._peers, self._follower)
        self._reporter = StatusReporter(self._state, self._peers, self._follower, self._election)
        self._table_host: TableHost | None = None
        self._term = self._state.term
        self._origin = now
        self._now = self._beat_at = 0.0
        self._stored = save
        self._shown: TableStatus | None = None

    @staticmethod
    def open(keys: Keys, rng: Random, now: float, name: str, rules: Rules) -> "OnlineTable":
        """Open a new table, as its host."""
        if not typed_name(name):
            raise ValueError("a host needs a name")
        save = TableSave(Invitation.new(keys.public, rng), typed_name(name), lobby=Lobby(rules))
        return OnlineTable(keys, rng, now, save)

    @staticmethod
    def visit(keys: Keys, rng: Random, now: float, invitation: Invitation) -> "OnlineTable":
        """Come to a table for the first time."""
        return OnlineTable(keys, rng, now, TableSave(invitation))

    @staticmethod
    def resume(keys: Keys, rng: Random, now: float, save: str, date: int = 0) -> "OnlineTable":
        """Come back to a table, or raise `ProtocolError` if the save cannot be read.

        `date`, in milliseconds, shows that this tab is the latest even if its save is not.
        """
        saved = TableSave.loads(save)
        return OnlineTable(keys, rng, now, saved._replace(visit=max(saved.visit, date)))

    @property
    def status(self) -> TableStatus:
        """How things stand."""
        return self._reporter.status(self._now)

    @property
    def deadline(self) -> float | None:
        """When to call `tick` next."""
        if self._state.ending:
            return None
        due = self._table_host.deadline if self._table_host else None
        return self._origin + (self._beat_at if due is None else min(due, self._beat_at))

    def scene(self, now: float, seat: int | None = None) -> Scene | None:
        """Return the game as one of our seats sees it, with its clock brought up to date.

        With no `seat`: the device's only view, or the public one if it has several seats or none.
        """
        return self._follower.scene(now - self._origin, seat)

    def public_record(self) -> str | None:
        """Return the game so far as JSON with no seed, for a bug report."""
        game = self._state.save.game
        return game.record("").dumps(secrets=False) if game else None

    def connected(self, peer: str, binding: str, now: float) -> Output:
        """Take a new connection. `binding` is the same at both its ends, and on no other."""
        self._advance(now)
        if self._state.ending is None or self._has_closed_it():
            self._peers.open(peer, binding, self._now)
        return self._output()

    def disconnected(self, peer: str, now: float) -> Output:
        """Forget a connection."""
        self._advance(now)
        self._peers.close(peer)
        return self._output()

    def received(self, peer: str, text: str, now: float) -> Output:
        """Take whatever a peer sent. A bad message is dropped."""
        self._advance(now)
        with suppress(ProtocolError):
            self._peers.receive(peer, text, self._now)
        return self._output()

    def rerouted(self, peer: str, relay_trip: float | None, now: float) -> Output:
        """Take a connection's round trip through a relay, or None if it has a channel."""
        self._advance(now)
        self._peers.reroute(peer, relay_trip)
        return self._output()

    def tick(self, now: float) -> Output:
        """Take the time."""
        self._advance(now)
        return self._output()

    def do(self, command: commands.Command, now: float) -> Output:
        """Take what the person does."""
        self._advance(now)
        if not self._state.ending:
            self._obey(command)
        return self._output()

    def _obey(self, command: commands.Command) -> None:
        match command:
            case commands.Join(name, face, watching):
                self._state.rename(typed_name(name) or self._state.save.name)
                if not (self._state.save.lobby and self._state.save.lobby.member(self._peers.me)):
                    self._state.choose_entry(face if face in FACES else "", watching=watching)
                self._follower.ask_to_join()
            case commands.Play():
                self._follower.play(command, self._now)
            case commands.React(reaction, key):
                self._peers.send(self._state.host, messages.Reacting(reaction, key))
            case commands.Leave():
                self._leave()
            case commands.StartOver():
                self._start_over()
            case commands.Yield():
                self._state.end("replaced")
            case _ if isinstance(command, commands.Request):
                self._peers.send(self._state.host, commands.as_message(command))
            case _ if isinstance(command, commands.HostCommand) and self._table_host:
                self._table_host.do(command)

    def _leave(self) -> None:
        if self._table_host and not self.status.can_hand_over:
            self._table_host.do(commands.Close())
        else:
            self._peers.send(self._state.host, messages.Leaving())
            self._settle()
            self._state.end("left")

    def _start_over(self) -> None:
        if self._table_host:
            self._obey(commands.ToLobby())
        else:
            self._election.restart(self._now)

    def _has_closed_it(self) -> bool:
        return self._state.ending == "closed" and self._state.host == self._peers.me

    def _advance(self, now: float) -> None:
        gap = now - self._origin - self._now
        if gap < SLEEP:
            self._now += max(0, gap)
            return
        self._now += 1
        self._origin = now - self._now
        if self._table_host:
            self._table_host.gather(self._expected(), self._now)
        else:
            self._follower.resync()

    def _output(self) -> Output:
        self._settle()
        if self._now >= self._beat_at - 1 and not self._state.ending:
            self._beat()
            self._settle()
        peers, follower = self._peers, self._follower
        save, status = self._state.save, self.status
        output = Output(
            None if save == self._stored or self._state.ending == "replaced" else save.dumps(),
            peers.texts,
            peers.urgent,
            None if status == self._shown else status,
            follower.updates,
            follower.reactions,
        )
        peers.texts, follower.updates, follower.reactions = [], [], []
        peers.urgent = set()
        self._stored, self._shown = save, status
        return output

    def _beat(self) -> None:
        self._beat_at = self._now + BEAT
        self._peers.beat(asking=self._state.role == "host" or self._follower.is_lost(self._now))
        if self._table_host:
            self._table_host.beat(self._now)
            self._follower.keep_clock(self._now)
        self._election.beat(self._now)

    def _settle(self) -> None:
        """Handle every message, those that the host sends itself included."""
        inbox = self._peers.inbox
        while True:
            self._take_up_role()
            if inbox:
                with suppress(ProtocolError):
                    self._route(*inbox.popleft())
                continue
            if self._table_host:
                self._table_host.run(self._now)
                self._retiring.propose(self._table_host.gone, self._table_host.in_touch, self._now)
            if not inbox:
                break
        if not self._state.ending:
            self._follower.watch(self._now)

    def _route(self, key: str, message: messages.Message | messages.Reconnected) -> None:
        """The one gate: who may say what."""
        from_host, now = key == self._state.host, self._now
        if isinstance(message, messages.Reconnected):
            self._meet(key)
        elif self._state.ending:
            return
        elif isinstance(message, messages.Dismissed) and (from_host or key == self._peers.me):
            self._state.end(message.reason)
        elif isinstance(message, messages.Heartbeat):
            self._hear_heartbeat(key, message)
        elif isinstance(message, messages.FromHost) and from_host:
            self._follower.hear(message, now)
        elif isinstance(message, messages.TableCopy) and self._state.host == self._peers.me:
            self._recover(message)
        elif isinstance(message, messages.FromGuest) and self._table_host:
            self._table_host.hear(key, message, now)
        elif isinstance(message, messages.ForElection):
            self._election.hear(key, message, now)
        elif isinstance(message, messages.ForRetiring):
            self._retiring.hear(key, message)

    def _hear_heartbeat(self, key: str, heartbeat: messages.Heartbeat) -> None:
        if key != self._state.host:
            self._election.correct(key, heartbeat.term)
            if heartbeat.term == 0:  # Any later host sends its mandates too.
                self._election.hear_other_host(key, (), self._now)
        elif heartbeat.term < self._state.term:  # It was chosen again, and has lost that save.
            self._election.correct(key, heartbeat.term)
        else:
            self._follower.answer(heartbeat, self._now)

    def _recover(self, copy: messages.TableCopy) -> None:
        confirmed = self._table_host.confirmed if self._table_host else 0
        save = recovered(self._state.save, copy, self._state.keys, confirmed)
        if save.lobby and save != self._state.save:
            self._state.recover(save.lobby, save.game)
            self._follower.resync()
            if self._table_host and self._state.role == "host":
                self._table_host.start_again(save.lobby, self._now)

    def _meet(self, key: str) -> None:
        if self._table_host:
            self._table_host.send_heartbeat(key, self._now, feeding=False)
        elif self._has_closed_it():
            self._election.correct(key, 0)
            self._peers.send(key, messages.Dismissed("closed"))
        elif key == self._state.host:
            self._follower.resync()

    def _take_up_role(self) -> None:
        """Start or stop hosting, as the state's role has it."""
        state, lobby = self._state, self._state.save.lobby
        if state.role != "host" or lobby is None:
            self._table_host = None
        elif not self._table_host or self._term != state.term:
            expected = self._expected()
            if self._term != state.term:
                # Just chosen: the host before us is not worth waiting for.
                expected = list(filter(self._peers.reaches, expected))
            self._term = state.term
            self._table_host = self._table_host or TableHost(state, lobby, self._peers, self._rng)
            self._table_host.gather(expected, self._now)

    def _expected(self) -> list[str]:
        lobby = self._state.save.lobby
        return lobby.devices_here if lobby else []
