"""The order of the seats, each person's face, and help for one seat."""

from itertools import pairwise

from game import Rules
from game.online.commands import (
    AddPerson,
    MoveSeat,
    SetFace,
    SetHelps,
    ShuffleSeats,
    StartGame,
)
from game.online.host.admission import Admission
from game.online.protocol import messages
from game.online.protocol.lobby import Lobby, Member
from game.players import FACES
from tests.game.online.fake_players import play_out


def order(tab):
    return "".join(member.name[0] for member in tab.status.lobby.members)


def faces(tab):
    return [member.face for member in tab.status.lobby.members]


def test_the_host_moves_and_shuffles_seats_and_a_guest_does_not(network):
    ana, ben, _, dev = network.lobby(4)
    ana.do(MoveSeat(dev.key, 1))
    ben.do(MoveSeat(ben.key, 0))
    network.wait(200)
    assert order(ben) == "ADBC"
    orders = [ana.do(ShuffleSeats()) or order(ana) for _ in range(100)]
    assert all(before != after for before, after in pairwise(orders))
    assert {"".join(sorted(each)) for each in orders} == {"ABCD"}


def test_a_face_is_ones_own_to_choose_while_it_is_free_and_lasts_from_game_to_game(network):
    ana, ben = network.lobby(2)
    cleo, dev = network.guest("Cleo", face="moon"), network.guest("Dev", face="circle")
    network.wait(1000)
    ben.do(SetFace(ben.key, "moon"))
    ben.do(SetFace(ana.key, "fish"))
    ana.do(SetFace(ana.key, "cat"))
    network.wait(200)
    assert faces(ben) == ["cat", "triangle", "moon", "square"]
    ana.do(StartGame())
    tabs = [ana.reload(), ben, cleo.reload(), dev]
    play_out(network, tabs)
    assert [player.face for player in dev.status.record.players] == faces(dev)
    assert faces(dev) == ["cat", "triangle", "moon", "square"]


def test_everyone_seated_has_a_face_though_the_watchers_took_them_first():
    lobby, admission = Lobby(Rules.of("last-card", big_table=True)), Admission("0" * 64)
    for number in range(20):
        asking = Member(f"{number + 1:064}", "A", face=FACES[number % 16], watching=number < 10)
        lobby = admission.let_in(lobby, asking)
    assert all(member.face for member in lobby.members)
    assert sorted(each.face for each in lobby.everyone if each.face) == sorted(FACES)


def test_help_is_set_by_the_host_or_ones_own_device_and_shown_to_all(network):
    ana, ben, cleo = network.lobby(3)
    ben.do(AddPerson("Mia"))
    ben.do(SetHelps(f"{ben.key}-1", ("read_aloud", "hints", "hints")))
    ben.do(SetHelps(cleo.key, ("hints",)))
    ana.do(SetHelps(ben.key, ("no_clock",)))
    network.wait(200)
    ana.do(StartGame())
    network.wait(500)
    helps = [player.helps for player in cleo.scene.players]
    assert helps == [(), ("no_clock",), (), ("hints", "read_aloud")]


def test_a_command_that_makes_no_sense_changes_nothing(network):
    ana, ben = network.lobby(2)
    before = ana.status.lobby
    for command, fields in (
        ("Close", {}),
        ("SetFace", {"key": ben.key, "face": "teapot"}),
        ("SetHelps", {"key": ben.key, "helps": ["wings"]}),
        ("SetWatching", {"key": "nobody", "watching": True}),
        ("AddPerson", ["Mia"]),
    ):
        ben.say(ana, messages.CommandRequest(command, fields))
    network.wait(200)
    assert ana.status.lobby == before
