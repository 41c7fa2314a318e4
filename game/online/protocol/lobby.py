"""Who is at the table and what they will play: the host changes it, and every guest has a copy."""

from itertools import count
from typing import Annotated, Any, Literal, NamedTuple, get_args

from game.errors import FormatError
from game.formats.codec import at_most, matching, read, to_data
from game.names import MAX_NAME, one_line, told_apart
from game.online.protocol.signing import Keys, digest
from game.online.protocol.validation import Count, Hex
from game.players import BOT_NAMES, FACES, Face, HeadStart, Player, SeatHelps
from game.rules import MAX_SEATS, Rules
from game.seating import check_seating

MAX_ICE_SERVERS = 8
MAX_ON_DEVICE = 6
MAX_WATCHERS = 10
"""Besides a host with no seat."""
MAX_SIGNERS = MAX_SEATS + 1
"""One for each seat, and a host who has none."""
_KEY_DIGITS = 64
_GONE_KEPT = 32
_LONGEST_NAME = MAX_NAME + len(f" {MAX_SEATS}")

Reaction = Literal["nice", "wow", "oops", "laugh", "hurry", "good_game"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)

Name = Annotated[str, lambda name: len(name) <= _LONGEST_NAME and name == one_line(name)]
MemberKey = Annotated[str, matching("[0-9a-f]{64}(-[0-9]{1,2})?|bot-[0-9]{1,2}")]
"""A device's key for its first person, that key and a number for each added to it, or a bot's."""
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
    """A person or a bot."""

    key: MemberKey
    name: Name = ""
    bot: Annotated[str, BOT_NAMES.__contains__] | None = None
    wins: Count = 0
    away: bool = False
    stand_in: bool = False
    """The host has given up waiting for this person's device: a bot plays until it is back."""
    cards: HeadStart | None = None
    face: Face = ""
    helps: SeatHelps = ()
    watching: bool = False
    """Wants no seat in the next game."""
    on_break: bool = False
    """A bot plays until the person says that they are back, wherever their device is."""
    arrival: Count = 0
    """Is higher for whoever came later."""

    @property
    def device(self) -> str:
        """The key of the browser that this person is at."""
        return self.key[:_KEY_DIGITS]

    @property
    def is_added(self) -> bool:
        """Whether this person was added to another's device."""
        return self.key != self.device

    @property
    def bot_plays(self) -> bool:
        """Whether a bot plays this person's hand for now."""
        return self.stand_in or self.on_break

    @property
    def player(self) -> Player:
        """How a record names this member."""
        return Player(self.name, self.bot, self.cards, self.face, self.helps)


class Readiness(NamedTuple):
    """Who is ready for a long game's next round."""

    keys: Annotated[tuple[Hex, ...], at_most(MAX_SIGNERS)] = ()
    soon: bool = False
    """The rest have only a few more seconds."""


class Lobby(NamedTuple):
    """`members` have the next game's seats, in the order that they will sit."""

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
    watchers: Annotated[tuple[Member, ...], at_most(MAX_WATCHERS + 1)] = ()
    """Those with no seat in the next game. Whoever is not `watching` waits for one."""
    pause: Literal["leader", "anyone"] | None = None
    """Who may end the pause that the game is in."""
    table_code: Annotated[str, matching("[0-9A-Z]{0,8}")] = ""

    @property
    def stage(self) -> tuple[int, bool, int]:
        """How far the table has got. It only rises."""
        return self.games, not self.in_game, self.tallied

    @property
    def tally(self) -> list[Member]:
        """Everyone who has won a game, most wins first."""
        winners = (member for member in (*self.everyone, *self.former) if member.wins)
        return sorted(winners, key=lambda member: -member.wins)

    @property
    def everyone(self) -> tuple[Member, ...]:
        """The members and the watchers."""
        return self.members + self.watchers

    @property
    def devices_here(self) -> list[str]:
        """The keys of the devices that are not away."""
        here = (each.device for each in self.everyone if not (each.bot or each.away))
        return list(dict.fromkeys(here))

    @property
    def free_faces(self) -> list[str]:
        """The faces that nobody at the table has."""
        taken = {member.face for member in self.everyone}
        return [face for face in FACES if face not in taken]

    @property
    def here(self) -> tuple[Member, ...]:
        """Those who would be dealt in now."""
        return tuple(member for member in self.members if not member.away)

    @property
    def awaited(self) -> list[str]:
        """The keys of the devices that are away, and that the host has not given up."""
        return [each.device for each in self.everyone if each.away and not each.stand_in]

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
        """Whether a seat is free."""
        return len(self.members) < self.rules.max_seats

    @property
    def is_sound(self) -> bool:
        """Whether each member has a seat, and a key of its own kind that no other has."""
        everyone = self.everyone
        return (
            len({member.key for member in everyone}) == len(everyone)
            and len(self.members) <= self.rules.max_seats
            and all(bool(member.bot) == member.key.startswith("bot-") for member in everyone)
        )

    def sealed(self, term: int, keys: Keys) -> "Lobby":
        """Return the lobby as the host of this term sends it."""
        return self._replace(seal=keys.derive(digest("lobby", term, self._replace(seal=None))))

    def is_playing(self, number: int) -> bool:
        """Tell whether the game with this number, or its results, are on the table."""
        return self.in_game and self.games == number

    def may_add(self, device: str) -> bool:
        """Tell whether one more person can be added to a device."""
        has_place = self.has_room or len(self.watchers) < MAX_WATCHERS
        return has_place and len(self.on_device(device)) < MAX_ON_DEVICE

    def leader(self, host: str) -> str:
        """Return the device that runs the table: the host, or if it has no seat the first phone."""
        seated = [member for member in self.members if not member.bot]
        if any(member.device == host for member in seated):
            return host
        here = (member for member in seated if not member.away)
        return min(here, key=lambda member: member.arrival, default=Member(host)).device

    def member(self, key: str) -> Member | None:
        """Return the member or the watcher with this key."""
        return next((member for member in self.everyone if member.key == key), None)

    def is_watcher(self, key: str) -> bool:
        """Tell whether this person is at the table, but has no seat in the next game."""
        return any(watcher.key == key for watcher in self.watchers)

    def ever_member(self, key: str) -> Member | None:
        """Return whoever has this key, though they may have left."""
        return self.member(key) or next((each for each in self.former if each.key == key), None)

    def on_device(self, device: str) -> list[Member]:
        """Return a device's people."""
        return [member for member in self.everyone if member.device == device]

    def with_member(self, member: Member) -> "Lobby":
        """Replace the member or the watcher with the same key, or else seat a new member."""
        if not self.member(member.key):
            return self.unlisted(member.key)._replace(members=(*self.members, member))
        members, watchers = (
            tuple(member if other.key == member.key else other for other in listed)
            for listed in (self.members, self.watchers)
        )
        return self._replace(members=members, watchers=watchers)

    def with_watcher(self, watcher: Member) -> "Lobby":
        """Add someone who has no seat."""
        return self.unlisted(watcher.key)._replace(watchers=(*self.watchers, watcher))

    def with_device(self, device: str, **changes: Any) -> "Lobby":
        """Change all of a device's people alike."""
        lobby = self
        for member in self.on_device(device):
            lobby = lobby.with_member(member._replace(**changes))
        return lobby

    def with_name(self, key: str, name: str) -> "Lobby":
        """Rename a person, with a number if another has that name."""
        member = self.member(key)
        others = (other.name for other in self.everyone if other.key != key and not other.bot)
        name = told_apart([*others, name])[-1]
        return self.with_member(member._replace(name=name)) if member else self

    def with_bot(self, bot: str) -> "Lobby":
        """Add a bot, if there is room."""
        key = next(key for number in count() if not self.ever_member(key := f"bot-{number}"))
        member = next((each for each in self.former if each.bot == bot), Member(key, bot=bot))
        return self.with_member(member) if self.has_room else self

    def with_seats_swapped(self, key: str, other: str) -> "Lobby":
        """Let two members change places, which under `teams` changes the partners."""
        seated = {member.key: member for member in self.members}
        swapped = {key: seated.get(other), other: seated.get(key)}
        members = tuple(swapped.get(member.key) or member for member in self.members)
        return self._replace(members=members)

    def with_ice_servers(self, servers: tuple[IceServer, ...]) -> "Lobby":
        """Pass on those of the servers that a guest would accept."""
        usable = tuple(server for server in servers if server.is_valid)
        return self._replace(ice_servers=usable[:MAX_ICE_SERVERS])

    def with_win(self, winner: Member) -> "Lobby":
        """Count a winner of the last game dealt, who may have left the table since."""
        winner = self.ever_member(winner.key) or winner
        lobby = self._replace(tallied=self.games).with_member(winner._replace(wins=winner.wins + 1))
        return lobby if self.member(winner.key) else lobby.without(winner.key)

    def without(self, key: str, *, for_good: bool = False) -> "Lobby":
        """Take out an added person, or a device with all its people; `for_good` bars the device."""
        going = [member for member in self.everyone if key in (member.key, member.device)]
        lobby = self.unlisted(*(member.key for member in going))
        if for_good:
            return lobby._replace(removed=(*self.removed, key)[-_GONE_KEPT:])
        winners = (member._replace(on_break=False) for member in going if member.wins)
        return lobby._replace(former=(*lobby.former, *winners)[-_GONE_KEPT:])

    def unlisted(self, *keys: str) -> "Lobby":
        """Return the lobby with these keys in none of its lists of people."""
        members, watchers, former = (
            tuple(member for member in listed if member.key not in keys)
            for listed in (self.members, self.watchers, self.former)
        )
        return self._replace(members=members, watchers=watchers, former=former)
