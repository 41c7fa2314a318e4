"""Who gets a seat, who watches, and who is turned away."""

from collections.abc import Container
from itertools import count

from game.names import told_apart
from game.online.protocol.lobby import MAX_WATCHERS, Lobby, Member
from game.rules import Rules


class Admission:
    """Changes a lobby's people. `playing` has the keys of the devices and seats of a game in play.

    Those devices never have to make room, and those keys go to nobody new.
    """

    def __init__(self, host: str, playing: Container[str] = ()) -> None:
        self._host = host
        self._playing = playing

    def let_in(self, lobby: Lobby, asking: Member) -> Lobby | None:
        """Let a device in, or back in with all its people; None if the table is full."""
        if lobby.member(asking.key):
            admitted: Lobby | None = lobby.with_name(asking.key, asking.name)
        else:
            admitted = self._add(lobby, asking)
        return admitted and admitted.with_device(asking.key, away=False, stand_in=False)

    def add_person(self, lobby: Lobby, device: str, name: str, face: str) -> Lobby:
        """Add a person to a device, if there is room. One who was here before keeps their wins."""
        if not lobby.may_add(device):
            return lobby
        known = {each.key for each in (*lobby.everyone, *lobby.former)}
        keys = (f"{device}-{number}" for number in count(1))
        key = next(key for key in keys if key not in known and key not in self._playing)
        for former in lobby.former:
            if former.is_added and (former.device, former.name) == (device, name):
                key = former.key
        return self._add(lobby, Member(key, name, face=face)) or lobby

    def set_watching(self, lobby: Lobby, member: Member, *, watching: bool) -> Lobby:
        """Give up a seat in the next game, or ask for one."""
        if watching == member.watching:
            return lobby
        member = member._replace(watching=watching)
        return self._place(lobby.unlisted(member.key), member) or lobby

    def set_rules(self, lobby: Lobby, rules: Rules) -> Lobby:
        """Change the game, if the people here fit."""
        changed = self._free_seats(lobby._replace(rules=rules), 0)
        return (changed and self._trim_watchers(changed)) or lobby

    def fill_seats(self, lobby: Lobby) -> Lobby:
        """Seat those who wait, longest first, and give a face to everyone seated."""
        for watcher in lobby.watchers:
            if not (watcher.watching or watcher.away) and (roomy := self._one_more_seat(lobby)):
                lobby = roomy.unlisted(watcher.key).with_member(watcher)
        for member in lobby.members:
            if not (member.bot or member.face):
                lobby = _with_a_face(lobby, member)
        return lobby

    def _add(self, lobby: Lobby, asking: Member) -> Lobby | None:
        former = lobby.ever_member(asking.key) or asking
        names = (other.name for other in lobby.everyone if not other.bot)
        wishes = (asking.face, former.face)
        member = former._replace(
            name=told_apart([*names, asking.name])[-1],
            face=next((face for face in wishes if face in lobby.free_faces), ""),
            watching=asking.watching,
            away=False,
            stand_in=False,
            arrival=1 + max((other.arrival for other in lobby.everyone), default=-1),
        )
        return self._place(lobby, member)

    def _place(self, lobby: Lobby, member: Member) -> Lobby | None:
        return self._trim_watchers(self.fill_seats(lobby.with_watcher(member)))

    def _one_more_seat(self, lobby: Lobby) -> Lobby | None:
        """One person more than the game has seats for makes it a big table."""
        big = lobby._replace(rules=lobby.rules._replace(big_table=True))
        return self._free_seats(lobby, 1) or self._free_seats(big, 1)

    def _free_seats(self, lobby: Lobby, wanted: int) -> Lobby | None:
        """Make room in the seats. People who are away go first, then bots."""
        spare = [member for member in lobby.members if member.bot]
        spare += [member for member in lobby.members if self._is_spare(member)]
        while len(lobby.members) + wanted > lobby.rules.max_seats:
            if not spare:
                return None
            member = spare.pop()
            if len(lobby.on_device(member.device)) > 1:
                # Their device may be back at any moment, with the others still seated.
                lobby = lobby.unlisted(member.key).with_watcher(member)
            else:
                lobby = lobby.without(member.key)
        return lobby

    def _trim_watchers(self, lobby: Lobby) -> Lobby | None:
        while sum(each.key != self._host for each in lobby.watchers) > MAX_WATCHERS:
            spare = next(filter(self._is_spare, lobby.watchers), None)
            if spare is None:
                return None
            lobby = lobby.without(spare.key)
        return lobby

    def _is_spare(self, member: Member) -> bool:
        return member.away and member.device not in self._playing


def _with_a_face(lobby: Lobby, member: Member) -> Lobby:
    if not lobby.free_faces:
        giver = next(each for each in reversed(lobby.watchers) if each.face)
        lobby = lobby.with_member(giver._replace(face=""))
    return lobby.with_member(member._replace(face=lobby.free_faces[0]))
