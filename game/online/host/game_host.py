"""One game as its host runs it: gather the guests' randomness, play, then reveal the secret."""

from random import Random

from game.moves import DEAL, SHOUTS
from game.online.commands import Nudge, PickUp
from game.online.host.next_round import NextRound
from game.online.host.turn_wait import TurnWait
from game.online.protocol import messages
from game.online.protocol.connections import Connections
from game.online.protocol.device_views import main_seat, private_parts
from game.online.protocol.game_copy import GameCopy
from game.online.protocol.game_updates import make_update
from game.online.protocol.lobby import Lobby, Member
from game.online.protocol.secret_sharing import share_of
from game.online.protocol.signing import Keys
from game.online.protocol.validation import require
from game.online.protocol.voters import Voters
from game.rules import PRESETS
from game.table.host import Host
from game.table.messages import Hold, Intent, Letter, Refusal
from game.view import View

SALT_WAIT = 3000
"""How long the deal waits for a guest who sends no randomness."""


class _Feed:
    """How much of the game one guest has been sent."""

    def __init__(self) -> None:
        self.view: View | None = None
        self.moves = 0
        self.behind = True
        self.has_secret = False
        self.retirements = 0


class GameHost:
    """Runs a game whose secret is known, from any copy of it, however far that has got."""

    def __init__(
        self, game: GameCopy, secret: str, peers: Connections, keys: Keys, rng: Random
    ) -> None:
        self.roster = game.roster
        self.revealed = game.revealed is not None
        self.next_round = NextRound(peers.me)
        self._voters = game.voters
        self._game = game
        self._secret = secret
        self._peers = peers
        self._keys = keys
        self._rng = rng
        self._host: Host | None = None
        self._deal_at: float | None = None
        self._salts: dict[str, str] = {}
        self._holders: set[str] = set()
        self._feeds: dict[str, _Feed] = {}
        self._wait = TurnWait(self.roster)
        self._wait_shown: object = (None, 0)
        self._takes_moves = False
        self._catching_up = True
        """Until the guests are back, one of them may hold moves that this copy lacks."""
        self._entries_sent = dict.fromkeys(self.roster.devices, 0)

    @property
    def deadline(self) -> float | None:
        """When it next needs to `run`."""
        if self._host is None:
            return self._deal_at
        times = (self._host.deadline, self._wait.deadline)
        return min((time for time in times if time is not None), default=None)

    @property
    def overdue(self) -> str | None:
        """The person who has held the game up for so long that a bot may play."""
        turn = self._wait.turn if self._wait.overdue == "bot" else None
        return None if turn is None else self.roster.seats[turn].key

    @property
    def confirmed(self) -> int:
        """How many of the game's entries a majority has been sent."""
        return sorted(self._entries_sent[key] for key in self._voters.keys)[-self._voters.majority]

    @property
    def winners(self) -> list[Member]:
        """Whoever won the game: under `teams`, two."""
        return [self.roster.seats[seat] for seat in self._host.winners] if self._host else []

    def gone(self, lobby: Lobby) -> list[str]:
        """Return the voters who have left the table, or are both away and out of the game."""
        if self._host is None or self._catching_up:
            return []
        left, seats_of = {*self._host.view.left}, self.roster.seats_of
        return [
            key
            for key in self._voters.keys
            if not (member := lobby.member(key))
            or (member.away and seats_of(key) and left.issuperset(seats_of(key)))
        ]

    def feed(self, key: str) -> None:
        """Start sending the game to a guest, from its beginning."""
        place = self.roster.place_of(key)
        share = None if place is None else share_of(self._secret, place, self.roster.majority)
        salts = self._game.salts
        salt = salts[place] if salts and place is not None else self._salts.get(key)
        self._peers.send(key, messages.DealNotice(self.roster, share, self._game.nonce, salt))
        self._feeds[key] = _Feed()

    def hear(self, key: str, message: messages.ForGameHost, now: float) -> None:
        """Take a device's part in the game."""
        has_part = key in self.roster.devices
        match message:
            case messages.Salt() if has_part and not self._host and key not in self._salts:
                signed = self.roster.salt_digest()
                require(self._keys.verify(key, signed, message.signature), "a false salt")
                if key != self.roster.dealer:
                    self._salts[key] = message.signature
            case messages.HasLastMove() if (
                self.winners and message.commitment == self.roster.commitment
            ):
                self._holders.add(key)
            case Intent() if has_part and self._host and key in self._feeds:
                if not self._takes_moves:
                    self._feeds[key].behind = True
                elif any(move.verb == "deal" for move in message.moves):
                    self.next_round.press(key)
                else:
                    self._take_moves(self._host, key, message, now)

    def do(self, key: str, command: Nudge | PickUp, now: float) -> None:
        """Carry out a device's command."""
        if isinstance(command, Nudge):
            self._wait.nudge(now)
        elif command.seat in self.roster.seats_of(key):
            self._wait.pick_up(command.seat)

    def run(
        self, lobby: Lobby, voters: Voters, trips: dict[str, float], now: float, *, gathering: bool
    ) -> None:
        """Do what is due, given the guests in touch and their round trips."""
        self._feeds = {key: feed for key, feed in self._feeds.items() if key in trips}
        self._voters = voters
        outvoted = voters.could_outvote(lobby, {*self.roster.devices} - {*trips})
        self._catching_up &= gathering
        self._takes_moves = not (outvoted or self._catching_up or lobby.pause)
        paused = gathering or outvoted or bool(lobby.pause)
        self._host = host = self._host or self._deal(now, paused=paused)
        if host is None:
            return
        self._seat_people(host, lobby, trips, now)
        self._keep_time(host, now, paused=paused)
        self._deal_next_round(host, trips, now, paused=paused)
        if (deadline := host.deadline) is not None and deadline <= now:
            self._post(host.tick(now))
        self._keep_time(host, now, paused=paused)
        # While a majority lacks the last move, it could yet play on under another host.
        lacking = {*self.roster.devices} - self._holders
        if self.winners and not voters.could_outvote(lobby, lacking):
            self.revealed = True
        self._publish(host, trips, now)

    def _take_moves(self, host: Host, key: str, intent: Intent, now: float) -> None:
        """The seat comes from the key. A move chooses only among the seats of a shared device."""
        seats = self.roster.seats_of(key)
        seat = intent.moves[0].seat if intent.moves and len(seats) > 1 else min(seats, default=0)
        require(seat in seats or not intent.moves, "another's move")
        if seat == host.view.turn and any(move.verb not in SHOUTS for move in intent.moves):
            self._wait.pick_up(seat)
        self._post(host.receive(seat, intent, now))

    def _keep_time(self, host: Host, now: float, *, paused: bool) -> None:
        wait, scene = self._wait, host.scene(None, now)
        wait.follow(scene, now, paused=paused)
        hold: Hold | None = "clock" if wait.passing else None
        self._post(host.hold("play" if paused and not self.winners else hold, now))
        if self._wait_shown != (shown := (wait.overdue, wait.nudges)):
            self._wait_shown = shown
            self._post([Letter(None, scene)])

    def _deal(self, now: float, *, paused: bool) -> Host | None:
        if self._game.salts is None:
            wait = SALT_WAIT * self._peers.patience(*self._feeds)
            self._deal_at = None if paused else self._deal_at or now + wait
            awaited = {*self._feeds} & {*self.roster.devices} - {self.roster.dealer, *self._salts}
            if self._deal_at is None or (awaited and now < self._deal_at):
                return None
            salts = tuple(self._salts.get(key or "") for key in self.roster.signers)
            self._game = self._game._replace(salts=salts)
        record = self._game.legal_record(self._secret)
        self._game = self._game._replace(moves=self._game.moves[: len(record.moves)])
        rng, game = Random(self._rng.getrandbits(128)), self._game
        host = Host(record, rng, now, clock=game.clock, round_clock=game.round_clock)
        host.sharing = self.roster.sharing
        return host

    def _deal_next_round(
        self, host: Host, trips: dict[str, float], now: float, *, paused: bool
    ) -> None:
        view = host.view
        if view.awaiting == "deal":
            people = {*host.people} - {*view.left}
            players = {key for key in trips if people.intersection(self.roster.seats_of(key))}
            if paused or not self.next_round.is_due(players, now):
                return
            seat = min(self.roster.seats_of(self.next_round.readiness.keys[0]), default=0)
            self._post(host.receive(seat, Intent((DEAL,), view.decision), now))
        self.next_round = NextRound(self._peers.me)

    def _seat_people(self, host: Host, lobby: Lobby, trips: dict[str, float], now: float) -> None:
        away, round_trips = [], {}
        for seat, seated in enumerate(self.roster.seats):
            if seated.bot:
                continue
            member, key = lobby.member(seated.key), seated.device
            if member is None:
                if not self._catching_up:
                    host.dismiss(seat, now)
                continue
            stand_in = PRESETS[self.roster.rules.preset].bots[0] if member.bot_plays else None
            host.stand_in(seat, stand_in, now)
            if key not in trips:
                away.append(seat)
            elif key != self._peers.me:
                round_trips[seat] = trips[key]
        host.race.round_trips = round_trips
        host.race.relayed = [
            seat for seat in round_trips if self._peers.relay_trip(self.roster.seats[seat].device)
        ]
        host.mark_away(tuple(away))

    def _post(self, letters: list[Letter]) -> None:
        for seat, message in letters:
            if isinstance(message, Refusal) and seat is not None:
                self._peers.send(self.roster.seats[seat].device, messages.Refused(*message))
            elif seat is None:
                for feed in self._feeds.values():
                    feed.behind = True

    def _publish(self, host: Host, trips: dict[str, float], now: float) -> None:
        if any(feed.behind for feed in self._feeds.values()):
            known = self._game.moves
            news = tuple(map(str, host.record.moves[len(known) :]))
            self._game = self._game._replace(moves=known + news)
            seal = self._game.seal_with(self._secret)
        for key, feed in self._feeds.items():
            if feed.behind:
                # The clock as it will stand when the update arrives, so that all screens agree.
                seats = self.roster.seats_of(key)
                scene = host.scene(main_seat(seats), now + trips[key] / 2)
                scene = scene._replace(overdue=self._wait.overdue, nudges=self._wait.nudges)
                update = make_update(self._game, seal, scene, feed.view, feed.moves)
                parts = private_parts(seats, lambda seat: host.scene(seat, now).view)
                self._peers.send(key, update._replace(parts=parts))
                feed.view, feed.moves, feed.behind = scene.view, len(self._game.moves), False
                if key in self._entries_sent:
                    self._entries_sent[key] = self._game.progress.entries
            if feed.retirements < len(self._voters.retirements):
                self._send_retirements(key)
                feed.retirements = len(self._voters.retirements)
            if self.revealed and not feed.has_secret:
                self._peers.send(key, messages.Reveal(self._secret))
                feed.has_secret = True

    def _send_retirements(self, key: str) -> None:
        voters, place = self._voters, self.roster.place_of(key) or 0
        steps = (step for step in voters.steps[1:] if key in step.keys)
        shares = tuple(step.share(self._secret, place) for step in steps)
        self._peers.send(key, messages.Retired(self.roster.commitment, voters.retirements, shares))
