"""What the commands that only change the lobby do to it. They have been allowed already."""

from random import Random

from game.names import typed_name
from game.online import commands
from game.online.host.admission import Admission
from game.online.protocol.lobby import Lobby, Member
from game.players import SEAT_HELPS


def changed(
    lobby: Lobby, command: commands.Request, device: str, admission: Admission, rng: Random
) -> Lobby:
    """Return the lobby after a device's command."""
    match command:
        case commands.SetRules(rules):
            return admission.set_rules(lobby, rules)
        case commands.AddBot(bot):
            return lobby.with_bot(bot)
        case commands.AddPerson(name, face) if typed_name(name):
            return admission.add_person(lobby, device, typed_name(name), face)
        case commands.ShuffleSeats():
            return lobby._replace(members=_shuffled(lobby.members, rng))
        case _ if isinstance(command, commands.AboutOne) and (member := lobby.member(command.key)):
            return _moved(lobby, command, member, admission)
    return lobby


def _shuffled(members: tuple[Member, ...], rng: Random) -> tuple[Member, ...]:
    """Never the same order, which would look as if the button had done nothing."""
    order = members
    while order == members and len(members) > 1:
        order = tuple(rng.sample(members, len(members)))
    return order


def _moved(lobby: Lobby, command: commands.AboutOne, member: Member, admission: Admission) -> Lobby:
    match command:
        case commands.SwapSeats(key, other):
            return lobby.with_seats_swapped(key, other)
        case commands.MoveSeat(place=place) if member in lobby.members:
            others = lobby.unlisted(member.key).members
            return lobby._replace(members=(*others[:place], member, *others[place:]))
        case commands.SetWatching(watching=watching):
            return admission.set_watching(lobby, member, watching=watching)
        case commands.Rename(key, name) if typed_name(name):
            return lobby.with_name(key, typed_name(name))
    return lobby.with_member(_altered(member, command, lobby))


def _altered(member: Member, command: commands.AboutOne, lobby: Lobby) -> Member:
    match command:
        case commands.SetHeadStart(cards=cards):
            return member._replace(cards=cards)
        case commands.SetFace(face=face) if not face or face in lobby.free_faces:
            return member._replace(face=face)
        case commands.SetHelps(helps=helps):
            return member._replace(helps=tuple(each for each in SEAT_HELPS if each in helps))
        case commands.StepAway() | commands.HandToBot():
            return member._replace(on_break=True)
        case commands.ComeBack():
            return member._replace(on_break=False)
    return member
