"""A table on one device: a host, its guests, and a link in memory."""

import sys

from game.match import Match
from game.moves import Move
from game.record import Record
from game.table.guest import Guest, Update
from game.table.host import Host
from game.table.messages import Hold, Letter

Updates = list[tuple[int | None, Update]]
"""What each person's seat, and the watcher (None), has just been told, in order."""


def without_removal(record: Record) -> Record:
    """Return the same game so far, under rules that remove nobody: removal is an online rule."""
    if not (record.rules.turn_seconds and record.rules.remove_after):
        return record
    match, moves = Match(record._replace(moves=())), []
    for move in record.moves:
        match.push(move)
        removed = move.verb == "timeout" and move.seat in match.view(since=sys.maxsize).left
        moves.append(Move(move.seat, "leave") if removed else move)
    return record._replace(rules=record.rules._replace(remove_after=0), moves=tuple(moves))


class LocalTable:
    """Joins a host to one guest for each person, and one that sees no hand."""

    def __init__(self, host: Host, now: float) -> None:
        self.host = host
        host.tick(now)
        self.guests = {seat: Guest(host.scene(seat, now), now) for seat in (*host.people, None)}

    def act(
        self, seat: int, moves: tuple[Move, ...], now: float, *, onset: float | None = None
    ) -> Updates:
        """Send the host what a person does. A heard clap has an `onset`, and only ever saves."""
        heard = onset is not None
        intent = self.guests[seat].intend(moves, now if onset is None else onset, saves_only=heard)
        return self._deliver(self.host.receive(seat, intent, now), now)

    def tick(self, now: float) -> Updates:
        """Tell the host the time. Call it at `host.deadline`."""
        return self._deliver(self.host.tick(now), now)

    def hold(self, what: Hold | None, now: float) -> Updates:
        """Stop the clock or all play, or go on."""
        return self._deliver(self.host.hold(what, now), now)

    def _deliver(self, letters: list[Letter], now: float) -> Updates:
        return [(seat, self.guests[seat].hear(message, now)) for seat, message in letters]
