"""Through a relay too the faster reaction wins, even when the host's events have to wait."""

import pytest

from game import Move
from game.online.commands import Play, StartGame, ToLobby
from game.online.save import GameCopy
from tests.game.online.transport.fake_internet import FakeInternet
from tests.positions import position

HOST, NEAR, FAR = range(3)
LEAD = 150
RACES = 100


def seat_three(monkeypatch, hands, turn, **options):
    """Round trips to the host: 20 ms by channel, and 700 ms by relay. Each leg varies by 20 %."""
    record = position(
        "clapout", " / ".join(hands), "R8", turn_seconds=0, elements=False, turn=turn, **options
    )

    def stacked(game, _secret):
        return record._replace(players=tuple(member.player for member in game.roster.seats))

    monkeypatch.setattr(GameCopy, "record", stacked)
    network = FakeInternet(jitter=0.2)
    network.without_webrtc.add("Cleo")
    tabs = network.lobby(3, record.rules)
    for tab, delay in zip(tabs, (0, 10, 350), strict=True):
        tab.delay = delay
    network.wait(30_000)
    return network, tabs


def race(network, tabs, player, reactions):
    """A player goes down to one card. Each seat reacts so long after it could first know."""
    games = tabs[HOST].status.lobby.games
    tabs[HOST].do(ToLobby())
    tabs[HOST].do(StartGame())
    network.until(
        lambda: all(
            tab.status.phase == "playing" and tab.status.lobby.games > games for tab in tabs
        )
    )
    network.wait(network.rng.uniform(0, 3000))

    def react(seat):
        if seat in reactions:
            delay, move = reactions.pop(seat)
            network.after(delay, tabs[seat].do, Play((Move.parse(f"{seat} {move}"),)))

    def watch(tab, output):
        if any(update.scene.view.top == "R1" for update in output.updates):
            react(tabs.index(tab))

    network.watch = watch
    react(player)
    tabs[player].do(Play((Move.parse(f"{player} play R1"),)))
    network.wait(5000)
    network.watch = lambda *_: None
    return tabs[HOST].view.history


@pytest.mark.parametrize(("faster", "slower"), [(FAR, NEAR), (NEAR, FAR)])
@pytest.mark.parametrize("kind", ["own clap", "clap that catches", "two catchers", "jump-in"])
def test_the_faster_reaction_wins(monkeypatch, kind, faster, slower):
    player = {"own clap": faster, "clap that catches": slower}.get(kind, HOST)
    hands = ["R1 B1" if seat == player else f"G{seat + 1} G{seat + 5}" for seat in range(3)]
    moves = dict.fromkeys((NEAR, FAR), "clap")
    if kind == "jump-in":
        hands, moves = ["R1 B1 B2", "R2 G1 G2", "R1 G3 G4"], {NEAR: "play R2", FAR: "play R1"}
    network, tabs = seat_three(monkeypatch, hands, player, jump_in=kind == "jump-in")
    won = 0
    for _ in range(RACES):
        delay = network.rng.uniform(200, 600)
        reactions = {faster: (delay, moves[faster]), slower: (delay + LEAD, moves[slower])}
        events = race(network, tabs, player, reactions)
        _, first, *_ = (event for event in events if event.kind in ("played", "clapped", "caught"))
        won += first.seat == faster
    assert won >= 0.99 * RACES
