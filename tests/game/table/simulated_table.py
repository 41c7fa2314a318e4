"""A host and its guests, joined in memory and run on a made-up clock."""

from random import Random

from game import Move, Player
from game.table.host import Host
from game.table.local import LocalTable
from game.table.messages import Intent
from tests.positions import position


class SimulatedTable:
    """A local table, and the time."""

    def __init__(self, record, *bots, rng=None, scripts=None, now=0):
        seats = bots or [None] * len(record.players)
        record = record._replace(players=tuple(Player(bot=bot) for bot in seats))
        self.now = now
        self.host = Host(record, rng or Random(0), now, scripts)
        self.table = LocalTable(self.host, now)

    @property
    def moves(self):
        return [str(move) for move in self.host.record.moves]

    def scene(self, seat=None):
        return self.table.guests[seat].scene(self.now)

    def act(self, *moves, **options):
        moves = tuple(map(Move.parse, moves))
        return self.table.act(max(moves[0].seat, 0), moves, self.now, **options)

    def send(self, move, decision, reaction=0):
        move = Move.parse(move)
        return self.host.receive(move.seat, Intent((move,), decision, reaction), self.now)

    def hold(self, what):
        self.table.hold(what, self.now)

    def tell(self):
        """Have the host tell of what has changed, and return what each seat is told."""
        return dict(self.table.tick(self.now))

    def wait(self, time):
        end, stalls = self.now + time, 0
        while (deadline := self.host.deadline) is not None and deadline <= end:
            stalls = stalls + 1 if deadline <= self.now else 0
            assert stalls < 500, "the host keeps asking for a tick, and time stands still"
            self.now = max(self.now, deadline)
            self.table.tick(self.now)
        self.now = end


def clapout(hands="R1 G3 / R2 B1 B2 / R5 B3 B4", *moves, **rules):
    return position("clapout", hands, "R8", *moves, **{"turn_seconds": 0} | rules)
