"""Who is at the table and what they will play: the host changes it, and every guest has a copy."""

from collections.abc import Container
from itertools import count
from typing import Annotated, Literal, NamedTuple, get_args

from game.errors import FormatError
from game.formats.codec import at_most, matching, read, to_data
from game.names import MAX_NAME, one_line, told_apart
from game.online.protocol.signing import Keys, digest
from game.online.protocol.validation import Count, Hex
from game.players import BOT_NAMES, HeadStart, Player
from game.rules import MAX_SEATS, PRESETS, Rules
from game.seating import check_seating

MAX_ICE_SERVERS = 8
_GONE_KEPT = 32
_LONGEST_NAME = MAX_NAME + len(f" {MAX_SEATS}")

Reaction = Literal["nice", "wow", "oops", "laugh", "hurry", "good_game"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)

Name = Annotated[str, lambda name: len(name) <= _LONGEST_NAME and name == one_line(name)]
IceUrl = Annotated[str, matching(r"(?:stun|turn)s?:[!-~]{1,250}")]


class IceServer(NamedTuple):
    """A STUN or TURN server, as in `RTCIceServer`."""

    urls: Annotated[tuple[IceUrl, ...], at_most(8)]
    username: Annotated[str, at_most(512)] = ""
    credential: Annotated[str, at_most(512)] = ""

    @property
    def is_valid(self) -> bool:
        """Whether a guest would accept it."""
        try:
            return bool(read(IceServer, to_data(self)))
        except FormatError:
            return False


class Member(NamedTuple):
    """A person, known by their browser's key, or a bot."""

    key: Annotated[str, matching("[0-9a-f]{64}|bot-[0-9]{1,2}")]
    name: Name = ""
    bot: Annotated[str, BOT_NAMES.__contains__] | None = None
    wins: Count = 0
    away: bool = False
    stand_in: bool = False
    """A bot plays this person's hand until they are back."""
    cards: HeadStart | None = None

    @property
    def player(self) -> Player:
        """How a record names this member."""
        return Player(self.name, self.bot, self.cards)


class Readiness(NamedTuple):
    """Who is ready for a long game's next round."""

    keys: Annotated[tuple[Hex, ...], at_most(MAX_SEATS)] = ()
    soon: bool = False
    """The rest have only a few more seconds."""


class Lobby(NamedTuple):
    """The members, in the order that they will sit."""

    rules: Rules
    members: Annotated[tuple[Member, ...], at_most(MAX_SEATS)] = ()
    games: Count = 0
    """How many have been dealt."""
    tallied: Count = 0
    """The last game whose winner is in the tally."""
    in_game: bool = False
    """Whether the last game dealt, or its results, are still on the table."""
    removed: Annotated[tuple[Hex, ...], at_most(_GONE_KEPT)] = ()
    ice_servers: Annotated[tuple[IceServer, ...], at_most(MAX_ICE_SERVERS)] = ()
    former: Annotated[tuple[Member, ...], at_most(_GONE_KEPT)] = ()
    """Winners who have left or made room. They stay in the tally, and may come back."""
    seal: Hex | None = None
    """Lets the host that sent this lobby know it for its own."""
    ready: Readiness = Readiness()

    @property
    def stage(self) -> tuple[int, bool, int]:
        """How far the table has got. It only rises."""
        return self.games, not self.in_game, self.tallied

    @property
    def tally(self) -> list[Member]:
        """Everyone who has won a game, most wins first."""
        winners = (member for member in (*self.members, *self.former) if member.wins)
        return sorted(winners, key=lambda member: -member.wins)

    @property
    def here(self) -> tuple[Member, ...]:
        """Those who would be dealt in now."""
        return tuple(member for member in self.members if not member.away)

    @property
    def awaited(self) -> list[str]:
        """The keys of those who are away, and for whom no bot plays."""
        return [member.key for member in self.members if member.away and not member.stand_in]

    @property
    def seating_fault(self) -> FormatError | None:
        """Why those who are here cannot be dealt in under these rules."""
        try:
            check_seating(self.rules, [member.player for member in self.here])
        except FormatError as fault:
            return fault
        return None

    @property
    def can_deal(self) -> bool:
        """Whether those who are here make a game."""
        return self.seating_fault is None

    @property
    def has_room(self) -> bool:
        """Whether a seat is free for a bot."""
        return len(self.members) < self.rules.max_seats

    @property
    def is_sound(self) -> bool:
        """Whether each member has a seat, and a key of its own kind that no other has."""
        keys = {member.key for member in self.members}
        return len(keys) == len(self.members) <= self.rules.max_seats and all(
            bool(member.bot) == member.key.startswith("bot-") for member in self.members
        )

    def sealed(self, term: int, keys: Keys) -> "Lobby":
        """Return the lobby as the host of this term sends it."""
        return self._replace(seal=keys.derive(digest("lobby", term, self._replace(seal=None))))

    def is_playing(self, number: int) -> bool:
        """Tell whether the game with this number, or its results, are on the table."""
        return self.in_game and self.games == number

    def fits(self, preset: str) -> bool:
        """Tell whether a game has seats for all the people here."""
        return sum(not member.bot for member in self.here) <= PRESETS[preset].max_seats

    def member(self, key: str) -> Member | None:
        """Return the member with this key."""
        return next((member for member in self.members if member.key == key), None)

    def with_member(self, member: Member) -> "Lobby":
        """Add a member, or replace the one with the same key."""
        if not self.member(member.key):
            former = tuple(other for other in self.former if other.key != member.key)
            return self._replace(members=(*self.members, member), former=former)
        members = (member if other.key == member.key else other for other in self.members)
        return self._replace(members=tuple(members))

    def with_person(self, key: str, name: str, playing: Container[str]) -> "Lobby | None":
        """Let a person in, or back in; None if the table is full."""
        member = self._ever_member(key) or Member(key)
        others = (other.name for other in self.members if other.key != key and not other.bot)
        name = told_apart([*others, name])[-1]
        member = member._replace(name=name, away=False, stand_in=False)
        return self.with_member(member)._trimmed(playing)

    def with_bot(self, bot: str) -> "Lobby":
        """Add a bot, if there is room."""
        key = next(key for number in count() if not self._ever_member(key := f"bot-{number}"))
        member = next((each for each in self.former if each.bot == bot), Member(key, bot=bot))
        return self.with_member(member) if self.has_room else self

    def with_seats_swapped(self, key: str, other: str) -> "Lobby":
        """Let two members change places, which under `teams` changes the partners."""
        swapped = {key: self.member(other), other: self.member(key)}
        members = tuple(swapped.get(member.key) or member for member in self.members)
        return self._replace(members=members)

    def with_rules(self, rules: Rules) -> "Lobby":
        """Change the game, if the people here fit."""
        return self._replace(rules=rules)._trimmed(()) or self

    def with_ice_servers(self, servers: tuple[IceServer, ...]) -> "Lobby":
        """Pass on those of the servers that a guest would accept."""
        usable = tuple(server for server in servers if server.is_valid)
        return self._replace(ice_servers=usable[:MAX_ICE_SERVERS])

    def with_win(self, winner: Member) -> "Lobby":
        """Count a winner of the last game dealt, who may have left the table since."""
        winner = self._ever_member(winner.key) or winner
        lobby = self._replace(tallied=self.games).with_member(winner._replace(wins=winner.wins + 1))
        return lobby if self.member(winner.key) else lobby.without(winner.key)

    def without(self, key: str, *, for_good: bool = False) -> "Lobby":
        """Take a member out; `for_good` keeps that key from coming back."""
        members = tuple(member for member in self.members if member.key != key)
        if for_good:
            return self._replace(members=members, removed=(*self.removed, key)[-_GONE_KEPT:])
        winners = (member for member in self.members if member.key == key and member.wins)
        return self._replace(members=members, former=(*self.former, *winners)[-_GONE_KEPT:])

    def _ever_member(self, key: str) -> Member | None:
        return next((each for each in (*self.members, *self.former) if each.key == key), None)

    def _trimmed(self, playing: Container[str]) -> "Lobby | None":
        """Make the members fit the seats. People who are away go first, then bots."""
        spare = [member for member in self.members if member.bot]
        spare += [member for member in self.members if member.away and member.key not in playing]
        lobby = self
        while len(lobby.members) > self.rules.max_seats:
            if not spare:
                return None
            lobby = lobby.without(spare.pop().key)
        return lobby
