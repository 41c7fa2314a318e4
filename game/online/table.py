"""One browser's online table, as guest or host: told what happens, it says what to do."""

from contextlib import suppress
from random import Random

from game.names import typed_name
from game.online import commands
from game.online.failover.election import Election
from game.online.failover.recovery import recovered
from game.online.guest.follower import Follower
from game.online.host.table_host import TableHost
from game.online.protocol import messages
from game.online.protocol.connections import BEAT, Connections
from game.online.protocol.invitation import Invitation
from game.online.protocol.lobby import Lobby
from game.online.protocol.signing import Keys
from game.online.protocol.validation import ProtocolError
from game.online.save import TableSave, TableState
from game.online.status import Ending, Output, TableStatus
from game.online.status_reporter import StatusReporter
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
        self._keys = keys
        self._rng = rng
        self._books = TableState(save._replace(visit=save.visit + 1))
        self._links = Connections(keys, rng, save.invitation, save.visit + 1)
        self._following = Follower(self._books, self._links, keys)
        self._election = Election(self._books, self._links, keys, self._following)
        self._reporter = StatusReporter(
            self._books, self._links, keys, self._following, self._election
        )
        self._hosting: TableHost | None = None
        self._term = self._books.term
        self._ending: Ending | None = save.ending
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
        return self._reporter.status(self._ending, self._now)

    @property
    def deadline(self) -> float | None:
        """When to call `tick` next."""
        if self._ending:
            return None
        due = self._hosting.deadline if self._hosting else None
        return self._origin + (self._beat_at if due is None else min(due, self._beat_at))

    def scene(self, now: float) -> Scene | None:
        """Return the game on the table, with its clock brought up to date."""
        return self._following.scene(now - self._origin)

    def public_record(self) -> str | None:
        """Return the game so far as JSON with no seed, for a bug report."""
        game = self._books.save.game
        return game.record("").dumps(secrets=False) if game else None

    def connected(self, peer: str, binding: str, now: float) -> Output:
        """Take a new connection. `binding` is the same at both its ends, and on no other."""
        self._advance(now)
        if self._ending is None or self._has_closed_it():
            self._links.open(peer, binding, self._now)
        return self._output()

    def disconnected(self, peer: str, now: float) -> Output:
        """Forget a connection."""
        self._advance(now)
        self._links.close(peer)
        return self._output()

    def received(self, peer: str, text: str, now: float) -> Output:
        """Take whatever a peer sent. A bad message is dropped."""
        self._advance(now)
        with suppress(ProtocolError):
            self._links.receive(peer, text, self._now)
        return self._output()

    def tick(self, now: float) -> Output:
        """Take the time."""
        self._advance(now)
        return self._output()

    def do(self, command: commands.Command, now: float) -> Output:
        """Take what the person does."""
        self._advance(now)
        if not self._ending:
            self._obey(command)
        return self._output()

    def _obey(self, command: commands.Command) -> None:
        match command:
            case commands.Join(name):
                self._books.save = self._books.save._replace(
                    name=typed_name(name) or self._books.save.name
                )
                self._following.knock()
            case commands.Play():
                self._following.play(command, self._now)
            case commands.React(reaction):
                self._links.send(self._books.host, messages.Reacting(reaction))
            case commands.Leave():
                self._leave()
            case commands.Yield():
                self._end("replaced")
            case _ if self._hosting:
                self._hosting.do(command)

    def _leave(self) -> None:
        if self._hosting and not self.status.can_hand_over:
            self._hosting.do(commands.Close())
        else:
            self._links.send(self._books.host, messages.Leaving())
            self._settle()
            self._end("left")

    def _end(self, ending: Ending) -> None:
        self._ending, self._hosting = ending, None
        if ending != "replaced":
            final = None if ending == "left" else ending
            self._books.save = self._books.save._replace(ending=final, lobby=None, game=None)

    def _has_closed_it(self) -> bool:
        return self._ending == "closed" and self._books.host == self._links.me

    def _advance(self, now: float) -> None:
        gap = now - self._origin - self._now
        if gap < SLEEP:
            self._now += max(0, gap)
            return
        self._now += 1
        self._origin = now - self._now
        if self._hosting:
            self._hosting.gather(self._expected(), self._now)
        else:
            self._following.fall_out_of_step()

    def _output(self) -> Output:
        self._settle()
        if self._now >= self._beat_at - 1 and not self._ending:
            self._beat()
            self._settle()
        links, following, save, status = self._links, self._following, self._books.save, self.status
        output = Output(
            None if save == self._stored or self._ending == "replaced" else save.dumps(),
            links.texts,
            None if status == self._shown else status,
            following.updates,
            following.reactions,
        )
        links.texts, following.updates, following.reactions = [], [], []
        self._stored, self._shown = save, status
        return output

    def _beat(self) -> None:
        self._beat_at = self._now + BEAT
        hosting = self._hosting is not None
        self._links.beat(asking=hosting or self._following.is_lost(self._now))
        if self._hosting:
            self._hosting.beat(self._now)
            self._following.keep_clock(self._now)
        self._election.beat(self._now, hosting=hosting)

    def _settle(self) -> None:
        """Handle every message, those that the host sends itself included."""
        inbox = self._links.inbox
        while True:
            self._take_up_role()
            if inbox:
                with suppress(ProtocolError):
                    self._route(*inbox.popleft())
                continue
            if self._hosting:
                self._hosting.run(self._now)
            if not inbox:
                break
        if not self._ending:
            self._following.watch(self._now)

    def _route(self, key: str, message: messages.Message | messages.Reconnected) -> None:
        """The one gate: who may say what."""
        from_host, now = key == self._books.host, self._now
        if isinstance(message, messages.Reconnected):
            self._meet(key)
        elif self._ending:
            return
        elif isinstance(message, messages.Dismissed) and (from_host or key == self._links.me):
            self._end(message.reason)
        elif isinstance(message, messages.Heartbeat) and from_host:
            self._following.pulse(message, now)
        elif isinstance(message, messages.Heartbeat):
            self._election.correct(key, message.term)
        elif isinstance(message, messages.FromHost) and from_host:
            self._following.hear(message, now)
        elif isinstance(message, messages.TableCopy) and self._books.host == self._links.me:
            self._recover(message)
        elif isinstance(message, messages.FromGuest) and self._hosting:
            self._hosting.hear(key, message, now)
        elif isinstance(message, messages.ForElection):
            self._election.hear(key, message, now, hosting=self._hosting is not None)

    def _recover(self, copy: messages.TableCopy) -> None:
        confirmed = self._hosting.confirmed if self._hosting else 0
        save = recovered(self._books.save, copy, self._keys, confirmed)
        if save == self._books.save or save.lobby is None:
            return
        self._books.save = save
        self._following.fall_out_of_step()
        if save.game and not save.game.secret:
            self._hosting = None
        elif self._hosting:
            self._hosting.start_again(save.lobby, self._now)

    def _meet(self, key: str) -> None:
        if self._hosting:
            self._hosting.pulse(key, self._now, feeding=False)
        elif self._has_closed_it():
            self._election.correct(key, 0)
            self._links.send(key, messages.Dismissed("closed"))
        elif key == self._books.host:
            self._following.fall_out_of_step()

    def _take_up_role(self) -> None:
        """Host if the books say that we are the host, and we have what it takes."""
        books = self._books
        lobby, game = books.save.lobby, books.save.game
        if self._ending or books.host != self._links.me or lobby is None:
            self._hosting = None
        elif self._hosting and self._term == books.term:
            return
        elif game is None or (game.secret and game.promised <= books.term):
            expected = self._expected()
            if self._term != books.term:
                # Just chosen: the host before us is not worth waiting for.
                expected = list(filter(self._links.reaches, expected))
            self._term = books.term
            self._hosting = self._hosting or TableHost(
                books, lobby, self._links, self._keys, self._rng
            )
            self._hosting.gather(expected, self._now)

    def _expected(self) -> list[str]:
        lobby = self._books.save.lobby
        return [member.key for member in lobby.here] if lobby else []
