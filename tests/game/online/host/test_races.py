"""The faster reaction wins, not the better connection."""

from itertools import permutations

import pytest

from game import Move
from game.online.commands import Play, StartGame, ToLobby
from game.online.protocol.game_copy import GameCopy
from game.table.race import HEARING
from tests.game.online.fake_network import FakeNetwork
from tests.positions import position

HOST, NEAR, FAR = range(3)
ROUND_TRIPS = {HOST: 0, NEAR: 20, FAR: 300}
LEAD = 80
RACES = 50
SPARE = ("G1 G2", "G3 G4", "G5 G6")


class Track:
    """A table of three and a fourth who sets each race off, on a network with jitter."""

    def __init__(self, monkeypatch, record):
        def stacked(game, _secret):
            return record._replace(players=tuple(member.player for member in game.roster.seats))

        monkeypatch.setattr(GameCopy, "record", stacked)
        self.network = FakeNetwork(jitter=0.2)
        self.tabs = self.network.lobby(len(record.players), record.rules)
        for seat, tab in enumerate(self.tabs):
            tab.delay = ROUND_TRIPS.get(seat, 20) / 2
        self.network.wait(6000)

    def race(self, opening, cue, reactions, **options):
        """Each seat moves so long after its own screen shows the cue. Return the events."""
        network, host = self.network, self.tabs[HOST]
        host.do(ToLobby())
        host.do(StartGame())
        network.wait(700)
        waiting = dict(reactions)

        def react(seat):
            delay, move = waiting.pop(seat)
            network.after(
                delay,
                self.tabs[seat].do,
                Play((Move.parse(f"{seat} {move}"),), **options.get(str(seat), {})),
            )

        def watch(tab, output):
            seat = self.tabs.index(tab)
            if seat in waiting and any(cue(update.scene.view) for update in output.updates):
                react(seat)

        network.watch = watch
        for move in map(Move.parse, opening):
            self.tabs[move.seat].do(Play((move,)))
            if move.verb == "play" and waiting.get(move.seat, (0, ""))[1] == "clap":
                react(move.seat)
            network.wait(200)
        network.wait(1600)
        return host.view.history

    def wins(self, faster, slower, opening, cue, moves, judge):
        """Count the races that go to the seat which is `LEAD` faster."""
        won = 0
        for _ in range(RACES):
            delay = self.network.rng.uniform(200, 600)
            reactions = {faster: (delay, moves[faster]), slower: (delay + LEAD, moves[slower])}
            events = self.race(opening, cue, reactions)
            won += next(event.seat for event in events if judge(event)) == faster
        return won


def clapout(hands, **options):
    return position("clapout", " / ".join(hands), "R8", turn_seconds=0, elements=False, **options)


def is_shout(event):
    return event.kind in ("clapped", "caught")


@pytest.mark.parametrize(("faster", "slower"), list(permutations(ROUND_TRIPS, 2)))
@pytest.mark.parametrize("kind", ["own clap", "clap that catches", "catch", "jump-in"])
def test_the_faster_reaction_wins(monkeypatch, kind, faster, slower):
    pair = (faster, slower)
    if kind in ("own clap", "clap that catches"):
        player = faster if kind == "own clap" else slower
        hands = ["R1 B1" if seat == player else SPARE[seat] for seat in ROUND_TRIPS]
        track = Track(monkeypatch, clapout(hands, turn=player))
        race = [f"{player} play R1"], lambda view: view.open, dict.fromkeys(pair, "clap"), is_shout
    elif kind == "catch":
        track = Track(monkeypatch, clapout([*SPARE, "R1 B1"], turn=3))
        opening = ["3 play R1", "0 draw", "0 pass"]
        race = opening, lambda view: view.catchable, dict.fromkeys(pair, "catch 3"), is_shout
    else:
        # Only one twin exists, so a jump-in races the move of the seat on turn.
        jumper = max(pair)
        hands = [f"{'R1' if seat == jumper else f'R{seat + 2}'} {SPARE[seat]}" for seat in range(3)]
        hands.insert(3, "R1 B1 B2" if min(pair) == HOST else "B1 B2 B3")
        moves = {jumper: "play R1", min(pair): f"play R{min(pair) + 2}"}
        if min(pair) != HOST:
            hands[HOST] = "R1 G1 G2"
        starter = 3 if min(pair) == HOST else HOST
        track = Track(monkeypatch, clapout(hands, turn=starter, jump_in=True))
        race = (
            [f"{starter} play R1"],
            lambda view: view.top == "R1",
            moves,
            lambda event: event.kind == "played" and event.seat != starter,
        )
    assert track.wins(faster, slower, *race) >= 0.99 * RACES


def test_a_heard_clap_counts_from_its_onset(monkeypatch):
    track = Track(monkeypatch, clapout(["R1 B1", "G3 G4"]))
    late = HEARING - 20
    reactions = {HOST: (300 + late, "clap"), NEAR: (330, "clap")}
    heard = {"0": {"saves_only": True, "ago": late}}
    events = track.race(["0 play R1"], lambda view: view.open, reactions, **heard)
    assert [event.kind for event in events if is_shout(event)] == ["clapped"]
