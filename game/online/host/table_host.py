"""The host's side of the table: who is let in, who is in touch, the lobby and its games."""

from collections import deque
from collections.abc import Iterable
from random import Random

from game.names import typed_name
from game.online import commands
from game.online.failover.recovery import lobby_seal
from game.online.host.game_host import GameHost
from game.online.protocol import messages
from game.online.protocol.connections import Connections
from game.online.protocol.lobby import Lobby
from game.online.protocol.roster import new_roster
from game.online.protocol.secret_sharing import secret_for
from game.online.protocol.signing import Keys
from game.online.protocol.validation import require
from game.online.save import GameCopy, TableState
from game.players import BOT_NAMES
from game.table.messages import Intent

GATHERING = 10_000
"""How long play waits, after the host was away, for those who were there before."""
MAX_ROUND_TRIP = 400
"""A slower link is given no more allowance in a race, so lagging on purpose gains little."""
REACTION_GAP = 1000
_TRIPS_KEPT = 5


class _Visitor:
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
    """It starts from the books, and writes to them by sending to itself as to any guest."""

    def __init__(
        self, books: TableState, lobby: Lobby, links: Connections, keys: Keys, rng: Random
    ) -> None:
        self._books = books
        self._links = links
        self._keys = keys
        self._rng = rng
        self._visitors: dict[str, _Visitor] = {}
        self._awaited: set[str] = set()
        self._back_at = 0.0
        self._dealer: GameHost | None = None
        self._lobby = lobby
        self._start(lobby)

    @property
    def confirmed(self) -> int:
        """How many steps of the game a majority has been sent."""
        return self._dealer.confirmed if self._dealer else 0

    @property
    def deadline(self) -> float | None:
        """When it next needs to `run`, beats aside."""
        return self._dealer.deadline if self._dealer else None

    def gather(self, keys: Iterable[str], now: float) -> None:
        """Hold play until these people have answered, or have had time to."""
        self._awaited, self._back_at = set(keys), now
        self.beat(now)

    def start_again(self, lobby: Lobby, now: float) -> None:
        """Go on from a better copy of the table, which is now in the books."""
        self._start(lobby)
        here = {member.key for member in lobby.here}
        self._visitors = {key: each for key, each in self._visitors.items() if key in here}
        for visitor in self._visitors.values():
            visitor.lobby = None
        self.gather(self._awaited | here - {*self._visitors}, now)

    def beat(self, now: float) -> None:
        """Send everyone a pulse."""
        for key in (self._links.me, *self._links.others):
            self.pulse(key, now, feeding=key in self._visitors)

    def pulse(self, key: str, now: float, *, feeding: bool) -> None:
        """Send one pulse, with our mandate for anyone who may not have seen it."""
        if self._books.save.chain and not feeding:
            self._links.send(key, messages.Mandates(self._books.save.chain))
        self._links.send(key, messages.Heartbeat(self._books.term, self._game, round(now), feeding))

    def hear(self, key: str, message: messages.FromGuest, now: float) -> None:
        """Take a message from a guest."""
        visitor = self._visitors.get(key)
        match message:
            case messages.JoinRequest():
                self._let_in(key, message.name)
            case messages.Leaving():
                self._lobby = self._lobby.without(key)
            case messages.HeartbeatReply() if visitor and message.stamp >= round(self._back_at):
                self._awaited.discard(key)
                if key != self._links.me:
                    visitor.measure(now - message.stamp)
            case messages.Reacting() if visitor and now >= visitor.reacts_from:
                visitor.reacts_from = now + REACTION_GAP
                for other in self._visitors:
                    self._links.send(other, messages.Reacted(key, message.reaction))
            case messages.Salt() | messages.HasLastMove() | Intent() if self._dealer:
                self._dealer.hear(key, message, now)

    def do(self, command: commands.HostCommand) -> None:
        """Carry out what the host's person wants."""
        lobby, between_games = self._lobby, not self._dealer or self._dealer.revealed
        match command:
            case commands.SetRules(rules) if between_games:
                self._lobby = lobby.with_rules(rules)
            case commands.SetIceServers(servers):
                self._lobby = lobby.with_ice_servers(servers)
            case commands.AddBot(bot) if between_games and bot in BOT_NAMES:
                self._lobby = lobby.with_bot(bot)
            case commands.Remove(key) if key != self._links.me and (member := lobby.member(key)):
                self._lobby = lobby.without(key, for_good=not member.bot)
                self._links.send(key, messages.Dismissed("removed"))
            case commands.HandToBot(key) if (member := lobby.member(key)) and member.away:
                self._lobby = lobby.with_member(member._replace(stand_in=True))
            case commands.StartGame() if between_games and lobby.can_deal:
                self._deal()
            case commands.ToLobby():
                self._lobby, self._dealer = lobby._replace(in_game=False), None
            case commands.Close():
                for key in (*self._links.others, self._links.me):
                    self._links.send(key, messages.Dismissed("closed"))

    def run(self, now: float) -> None:
        """Do what is due, and send each guest what it lacks."""
        if now >= self._back_at + GATHERING:
            self._awaited = set()
        self._call_the_roll()
        for key, visitor in self._visitors.items():
            if visitor.lobby is None:
                self._links.send(key, messages.Welcome(self._books.term, self._game))
            if visitor.lobby != self._lobby:
                seal = lobby_seal(self._lobby, self._books.term, self._keys)
                self._links.send(key, self._lobby._replace(seal=seal))
                if self._dealer and (not visitor.lobby or visitor.lobby.games != self._lobby.games):
                    self._dealer.feed(key)
                visitor.lobby = self._lobby
        if dealer := self._dealer:
            trips = {key: visitor.round_trip for key, visitor in self._visitors.items()}
            gathering = not self._awaited.isdisjoint(dealer.roster.people)
            dealer.run(self._lobby, trips, now, gathering=gathering)
            if dealer.revealed and dealer.winner and self._lobby.tallied < dealer.roster.game:
                self._lobby = self._lobby.with_win(dealer.winner)
                self.run(now)

    @property
    def _game(self) -> str | None:
        return self._dealer.roster.commitment if self._dealer else None

    def _start(self, lobby: Lobby) -> None:
        game, self._dealer = self._books.save.game, None
        if game and game.secret:
            self._dealer = GameHost(game, game.secret, self._links, self._keys, self._rng)
        self._lobby = lobby._replace(in_game=self._dealer is not None)

    def _let_in(self, key: str, name: str) -> None:
        known = self._lobby.member(key)  # Its name may be from before today's rule.
        is_own = known and known.name.startswith(name)
        require(name and (name == typed_name(name) or is_own), "not a name")
        playing = self._dealer.roster.people if self._dealer and not self._dealer.revealed else ()
        if key in self._lobby.removed:
            self._links.send(key, messages.Dismissed("removed"))
        elif lobby := self._lobby.with_person(key, name, playing):
            self._lobby = lobby
            self._visitors.setdefault(key, _Visitor()).lobby = None
            self._awaited.discard(key)
        else:
            self._links.send(key, messages.Full())

    def _call_the_roll(self) -> None:
        """Let go of guests who are silent or out, and show who is away."""
        for key in list(self._visitors):
            if not (self._links.reaches(key) and self._lobby.member(key)):
                del self._visitors[key]
        here = {*self._visitors, *filter(self._links.reaches, self._awaited)}
        for member in self._lobby.here:
            if not member.bot and member.key not in here:
                self._lobby = self._lobby.with_member(member._replace(away=True))

    def _deal(self) -> None:
        nonce = self._rng.randbytes(32).hex()
        secret = secret_for(nonce, self._keys)
        roster = new_roster(self._lobby, secret, self._books.save.invitation, self._keys)
        game = GameCopy(roster, nonce=nonce).with_secret(secret, self._links.me)
        self._lobby = self._lobby._replace(games=roster.game, in_game=True)
        self._books.save = self._books.save._replace(lobby=self._lobby, game=game)
        self._dealer = GameHost(game, secret, self._links, self._keys, self._rng)
        self._awaited = set()
