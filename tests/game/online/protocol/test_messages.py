"""What goes over a link, and what is done with anything else."""

import json
from random import Random

import pytest

from game import Move, Rules
from game.online.commands import Play, React
from game.online.protocol import connections, messages
from game.online.protocol.game_copy import GameCopy
from game.online.protocol.lobby import Member
from game.online.protocol.roster import roster_digest
from game.online.protocol.validation import ProtocolError
from game.table.messages import Intent
from tests.game.online.fake_network import FakeNetwork, kind_of
from tests.game.online.fake_players import play, play_decisions, play_once, play_out
from tests.positions import position

ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    5,
    99,
    2**60,
    0.5,
    float("nan"),
    "",
    "R7",
    "\ud800",
    [],
    [[]],
    {},
]


@pytest.fixture
def network():
    return FakeNetwork()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "[" * 100_000,
        "9" * 5000,
        '[1,"Reconnected",{}]',
        '[1,["JoinRequest"],{"name":"Ben"}]',
        '[true,"JoinRequest",{"name":"Ben"}]',
        '[1,"JoinRequest",["Ben"]]',
        '[1,"JoinRequest",{"name":"Ben","age":0}]',
        '[1,"JoinRequest",{"name":"Ben\\n"}]',
        f'[1,"JoinRequest",{{"name":"{"x" * 20}"}}]',
        '[1,"Hello",[2]]',
        '[1,"Reacting",{"reaction":"free chat"}]',
        '[1,"Intent",{"moves":["0 play"],"decision":0}]',
        '[1,"Intent",{"moves":[],"decision":0,"reaction":NaN}]',
        '[1,"Intent",{"moves":[],"decision":0,"reaction":-1}]',
        messages.encode(1, Intent((Move(0, "draw"),) * 5, 0)),
        '[1,"Leaving",{}]' + " " * messages.MAX_TEXT,
    ],
    ids=lambda text: text[:60],
)
def test_a_bad_message_raises_our_own_error(text):
    with pytest.raises(ProtocolError):
        messages.decode(text)


def mangled(value, rng):
    if isinstance(value, dict):
        pairs = mangled([*value.values()], rng)
        return dict(zip(value, pairs, strict=False)) if isinstance(pairs, list) else pairs
    if not isinstance(value, list) or not value or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    place = rng.randrange(len(value))
    return [*value[:place], *[mangled(value[place], rng)][: rng.randrange(8)], *value[place + 1 :]]


@pytest.mark.parametrize("seed", range(6))
def test_no_mangled_message_raises_anything(seed):
    network, rng = FakeNetwork(seed), Random(seed)

    def mangle(_sender, _receiver, text):
        number, kind, fields = json.loads(text)
        return json.dumps([number, kind, mangled(fields, rng)]) if rng.random() < 0.15 else text

    host, *guests = network.game(4, Rules.of("clapout", jump_in=True))
    network.tamper = mangle
    for second in range(80):
        if second == 20:
            host.close()
        for tab in network.tabs:
            play_once(tab)
            tab.do(React("wow"))
        network.wait(1000)
    assert [guest.status.ending for guest in guests] == [None] * 3


def test_after_a_bad_message_in_either_direction_the_game_goes_on(network):
    tabs = network.game(3)
    network.tamper = lambda _, __, text: text[:-1] if network.rng.random() < 0.1 else text
    play_out(network, tabs)
    assert {tab.status.verdict.finding for tab in tabs} == {"fair"}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("seat", 0),
        ("turn", 4),
        ("turn", None),
        ("sizes", [1]),
        ("sizes", [9999, 1]),
        ("left", [0, 1]),
        ("direction", 0),
        ("history", [{"kind": "played", "seat": 0}]),
    ],
)
def test_a_scene_that_no_screen_could_show_is_dropped(network, field, value):
    host, ben = network.game(2)
    before = ben.view

    def spoil(_sender, _receiver, text):
        message = json.loads(text)
        if message[1] == "GameUpdate":
            message[2]["scene"]["view"][field] = value
        return json.dumps(message)

    network.tamper = spoil
    play_decisions(network, host, 1)
    assert ben.view == before


@pytest.mark.parametrize(
    "extra",
    [
        lambda lobby: lobby.members[:1],
        lambda _: (Member("bot-0", "Not a bot"),),
        lambda _: (Member("0" * 64, bot="sly"),),
        lambda _: tuple(Member(f"bot-{number}", bot="sly") for number in range(3)),
    ],
    ids=["a key twice", "a person with no key", "a bot with a key", "more than the seats"],
)
def test_a_lobby_that_no_screen_could_show_is_dropped(network, extra):
    host, ben = network.lobby(2, Rules.of("color-clash"))
    lobby = ben.status.lobby
    shown = set()
    network.watch = lambda *_: shown.add(ben.status.lobby)
    host.say(ben, lobby._replace(members=lobby.members + extra(lobby)))
    network.wait(2000)
    assert shown == {lobby}


def test_a_host_who_swaps_the_roster_under_one_commitment_breaks_no_election(network):
    host, ben, cleo = network.game(3)
    lobby, game = ben.save.lobby, ben.save.game
    roster = game.roster._replace(seats=(*game.roster.seats[:2], Member("bot-0", bot="sly")))
    roster = roster._replace(signature=host.keys.sign(roster_digest(roster, network.invitation)))
    cleo.say(ben, messages.HostLost(0, True, roster.commitment))
    host.say(ben, lobby.without(host.key))
    host.say(ben, messages.DealNotice(roster, game.share))
    network.until(lambda: ben.save.game.roster == roster)
    host.close(noticed_after=0)
    cleo.close()
    network.wait(2000)
    assert not ben.status.hosting


def test_a_guest_believes_only_the_host(network):
    host, ben, cleo = network.game(3)
    status, updates = cleo.status, len(cleo.updates)
    step = next(text for to, text in host.sent if to is cleo and kind_of(text) == "GameUpdate")
    for message in (
        messages.Dismissed("closed"),
        messages.Dismissed("replaced"),
        messages.Full(),
        messages.Reveal("0" * 64),
        status.lobby._replace(in_game=False),
        messages.decode(step)[1],
    ):
        ben.say(cleo, message)
        ben.say(host, message)
    network.wait(100)
    assert (cleo.status, len(cleo.updates), host.status.ending) == (status, updates, None)


def test_a_move_is_made_for_the_seat_of_the_key_that_sent_it(network):
    host, ben = network.game(2)
    watcher = network.guest("Cleo")
    play(network, lambda: watcher.scene and ben.view.turn == 0)
    for tab in (ben, watcher):
        tab.do(Play((Move(0, "draw"),)))
    network.wait(100)
    assert (ben.updates[-1].refusal.reason, host.view.turn) == ("not_your_turn", 0)


@pytest.mark.parametrize(("bindings", "let_in"), [("aa", True), ("ab", False)])
def test_a_proof_is_good_only_on_the_connection_that_it_was_made_for(network, bindings, let_in):
    network.may_connect = lambda *_: False
    host, ben = network.host(), network.guest("Ben")
    network.connect(host, ben, bindings)
    network.wait(3000)
    assert (len(host.status.lobby.members), ben.status.trouble) == (
        (2, None) if let_in else (1, "no_host")
    )


def test_a_key_cannot_be_claimed_without_its_signature(network):
    host, ben = network.game(2)
    ben.close()
    thief = network.guest("Gus")
    network.tamper = lambda _, __, text: text.replace(thief.key, ben.key)
    network.wait(3000)
    assert {kind_of(text) for to, text in host.sent if to is thief} == {"Hello", "Proof"}


def test_a_flood_is_cut_to_the_stated_rate_and_the_game_goes_on(network):
    host, ben = tabs = network.game(2)
    for _ in range(2000):
        ben.do(Play((Move(1, "challenge"),)))
    network.wait(100)
    assert 0 < sum(kind_of(text) == "Refused" for _, text in host.sent) <= connections.BURST
    play_out(network, tabs)


def test_a_step_holds_only_what_is_new(network):
    host, ben = tabs = network.game(2, Rules.of("last-card", hand_size=10))
    play_out(network, tabs)
    steps = [messages.decode(text)[1] for _, text in host.sent if kind_of(text) == "GameUpdate"]
    assert sum(len(step.scene.view.history) for step in steps) == len(ben.view.history)
    assert sum(len(step.moves) for step in steps) == len(ben.status.record.moves)


def test_games_that_differ_only_in_hidden_cards_send_a_guest_the_same_bytes(monkeypatch):
    def sent_to_ben(hands, draw):
        table = position("clapout", hands, "R8", draw=draw, jump_in=True, challenge=True)

        def record(game, _secret):
            players = tuple(member.player for member in game.roster.seats)
            return table._replace(players=players)

        monkeypatch.setattr(GameCopy, "record", record)
        network = FakeNetwork()
        tabs = network.game(3, table.rules)
        for move in map(Move.parse, ("0 play R1", "1 play R2", "2 draw", "0 play W+4", "0 name B")):
            tabs[move.seat].do(Play((move,)))
            network.wait(1000)
        assert (tabs[1].view.awaiting, tabs[1].view.debt) == ("debt", 4)
        return [text for tab in tabs for to, text in tab.sent if to is tabs[1]]

    # In the second, Ana's wild +4 is a bluff, and Cleo holds twins to jump in with.
    first = sent_to_ben("R1 W+4 G3 G4 / R2 B1 B2 / Y5 Y6 Y7", "G9 Y1 Y2")
    assert first == sent_to_ben("R1 W+4 R3 B9 / R2 B1 B2 / R1 R2 W", "B7 G1 G2")
    assert first != sent_to_ben("R1 W+4 G3 G4 / R2 B1 B3 / Y5 Y6 Y7", "G9 Y1 Y2")
