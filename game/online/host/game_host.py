"""One game as its host runs it: gather the guests' randomness, play, then reveal the secret."""

from random import Random

from game.moves import DEAL
from game.online.host.next_round import NextRound
from game.online.protocol import messages
from game.online.protocol.connections import Connections
from game.online.protocol.game_copy import GameCopy
from game.online.protocol.game_updates import make_update
from game.online.protocol.lobby import Lobby, Member
from game.online.protocol.secret_sharing import share_of
from game.online.protocol.signing import Keys
from game.online.protocol.validation import require
from game.online.protocol.voters import Voters
from game.rules import PRESETS
from game.table.host import Host
from game.table.messages import Intent, Letter, Refusal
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
        self._outvoted = False
        self._catching_up = True
        """Until the guests are back, one of them may hold moves that this copy lacks."""
        self._entries_sent = dict.fromkeys(self.roster.people, 0)

    @property
    def deadline(self) -> float | None:
        """When it next needs to `run`."""
        return self._host.deadline if self._host else self._deal_at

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
        left = self._host.view.left
        return [
            key
            for key in self._voters.keys
            if not (member := lobby.member(key))
            or (member.away and self.roster.seat_of(key) in left)
        ]

    def feed(self, key: str) -> None:
        """Start sending the game to a guest, from its beginning."""
        seat = self.roster.seat_of(key)
        share = None if seat is None else share_of(self._secret, seat, self.roster.majority)
        salts = self._game.salts
        salt = salts[seat] if salts and seat is not None else self._salts.get(key)
        self._peers.send(key, messages.DealNotice(self.roster, share, self._game.nonce, salt))
        self._feeds[key] = _Feed()

    def hear(
        self, key: str, message: messages.Salt | messages.HasLastMove | Intent, now: float
    ) -> None:
        """Take a guest's part in the game. Its seat comes from its key."""
        seat = self.roster.seat_of(key)
        match message:
            case messages.Salt() if seat is not None and not self._host and key not in self._salts:
                signed = self.roster.salt_digest()
                require(self._keys.verify(key, signed, message.signature), "a false salt")
                if key != self.roster.dealer:
                    self._salts[key] = message.signature
            case messages.HasLastMove() if (
                self.winners and message.commitment == self.roster.commitment
            ):
                self._holders.add(key)
            case Intent() if seat is not None and self._host and key in self._feeds:
                if self._outvoted or self._catching_up:
                    self._feeds[key].behind = True
                elif any(move.verb == "deal" for move in message.moves):
                    self.next_round.press(key)
                else:
                    self._post(self._host.receive(seat, message, now))

    def run(
        self, lobby: Lobby, voters: Voters, trips: dict[str, float], now: float, *, gathering: bool
    ) -> None:
        """Do what is due, given the guests in touch and their round trips."""
        self._feeds = {key: feed for key, feed in self._feeds.items() if key in trips}
        self._voters = voters
        self._outvoted = voters.could_outvote(lobby, {*self.roster.people} - {*trips})
        self._catching_up &= gathering
        paused = gathering or self._outvoted
        self._host = host = self._host or self._deal(now, paused=paused)
        if host is None:
            return
        self._seat_people(host, lobby, trips, now)
        self._post(host.hold("play" if paused and not self.winners else None, now))
        self._deal_next_round(host, trips, now, paused=paused)
        if (deadline := host.deadline) is not None and deadline <= now:
            self._post(host.tick(now))
        # While a majority lacks the last move, it could yet play on under another host.
        lacking = {*self.roster.people} - self._holders
        if self.winners and not voters.could_outvote(lobby, lacking):
            self.revealed = True
        self._publish(host, trips, now)

    def _deal(self, now: float, *, paused: bool) -> Host | None:
        if self._game.salts is None:
            wait = SALT_WAIT * self._peers.patience(*self._feeds)
            self._deal_at = None if paused else self._deal_at or now + wait
            awaited = {*self._feeds} & {*self.roster.people} - {self.roster.dealer, *self._salts}
            if self._deal_at is None or (awaited and now < self._deal_at):
                return None
            salts = tuple(self._salts.get(member.key) for member in self.roster.seats)
            self._game = self._game._replace(salts=salts)
        record = self._game.legal_record(self._secret)
        self._game = self._game._replace(moves=self._game.moves[: len(record.moves)])
        rng, game = Random(self._rng.getrandbits(128)), self._game
        return Host(record, rng, now, clock=game.clock, round_clock=game.round_clock)

    def _deal_next_round(
        self, host: Host, trips: dict[str, float], now: float, *, paused: bool
    ) -> None:
        view = host.view
        if view.awaiting == "deal":
            players = {key for key in trips if self.roster.seat_of(key) not in (None, *view.left)}
            if paused or not self.next_round.is_due(players, now):
                return
            seat = self.roster.seat_of(self.next_round.readiness.keys[0]) or 0
            self._post(host.receive(seat, Intent((DEAL,), view.decision), now))
        self.next_round = NextRound(self._peers.me)

    def _seat_people(self, host: Host, lobby: Lobby, trips: dict[str, float], now: float) -> None:
        away, round_trips = [], {}
        for seat, seated in enumerate(self.roster.seats):
            if seated.bot:
                continue
            member = lobby.member(key := seated.key)
            if member is None:
                if not self._catching_up:
                    host.dismiss(seat, now)
                continue
            stand_in = PRESETS[self.roster.rules.preset].bots[0] if member.stand_in else None
            host.stand_in(seat, stand_in, now)
            if key not in trips:
                away.append(seat)
            elif key != self._peers.me:
                round_trips[seat] = trips[key]
        host.race.round_trips = round_trips
        host.race.relayed = [
            seat for seat in round_trips if self._peers.relay_trip(self.roster.seats[seat].key)
        ]
        host.mark_away(tuple(away))

    def _post(self, letters: list[Letter]) -> None:
        for seat, message in letters:
            if isinstance(message, Refusal) and seat is not None:
                self._peers.send(self.roster.seats[seat].key, messages.Refused(*message))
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
                scene = host.scene(self.roster.seat_of(key), now + trips[key] / 2)
                self._peers.send(key, make_update(self._game, seal, scene, feed.view, feed.moves))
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
        voters, seat = self._voters, self.roster.seat_of(key) or 0
        steps = (step for step in voters.steps[1:] if key in step.keys)
        shares = tuple(step.share(self._secret, seat) for step in steps)
        self._peers.send(key, messages.Retired(self.roster.commitment, voters.retirements, shares))
