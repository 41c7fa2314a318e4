"""What a device has a right to show, worked out by the engine from the stored records."""

import json
from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from nostr_sdk import Keys

from game.match import Match
from game.online.save import TableSave
from game.record import as_record

_LAG = 3
"""Online, the screen may be so many moves behind the save."""


class VisibleCards(NamedTuple):
    match: Match
    seat: int | None
    """Whose device it is just now."""
    hands: list
    """That seat's latest hands."""
    partner_hands: Sequence = ()
    """Its partner's, which it may see too."""
    own_seats: Sequence = ()
    """All the seats that the device holds."""

    @property
    def is_shared(self):
        return len(self.own_seats) > 1


class Referee:
    """Follows every game of an outing. Online, it learns each seed from the host's storage."""

    def __init__(self):
        self._secrets = {}
        self._games = {}

    def overhear(self, sight):
        for save, _ in map(_table, sight.tables):
            if save.game and (secret := save.game.secret or save.game.revealed):
                self._secrets[save.game.roster.commitment] = secret

    def truth(self, device):
        """The game on a device's table, or None if it has none stored."""
        sight = device.sight
        record, seats = self._online(sight) if sight.online else _local(sight)
        if record is None:
            return None
        seat = _holder(sight, seats)
        match, hands = self._follow(device, record)
        partner = None if seat is None else match.view(seat).partner
        own, partners = (
            [() if whose is None else each[whose] for each in hands] for whose in (seat, partner)
        )
        return VisibleCards(match, seat, own, partners, seats)

    def _online(self, sight):
        for save, key in map(_table, sight.tables):
            game = save.game
            if game and game.seen_views and save.invitation.fragment in sight.fragment:
                secret = self._secrets.get(game.roster.commitment)
                return secret and game.record(secret), game.roster.seats_of(key)
        return None, None

    def _follow(self, device, record):
        match, hands = self._games.get(device, (None, None))
        known = len(match.record.moves) if match else 0
        if not match or match.record != record._replace(moves=record.moves[:known]):
            match, known = Match(record._replace(moves=())), 0
            hands = deque([match.hands], _LAG + 1 if device.sight.online else 1)
        for move in record.moves[known:]:
            match.push(move)
            hands.append(match.hands)
        self._games[device] = match, hands
        return match, hands


def _local(sight):
    if sight.guided or not sight.save:
        return None, None
    record = _record(sight.save)
    return record, [seat for seat, player in enumerate(record.players) if not player.bot]


def _holder(sight, seats):
    if len(seats) == 1:
        return seats[0]
    return sight.passed_to if sight.passed_to in seats and not sight.shows("passing") else None


@lru_cache(maxsize=1)
def _record(stored):
    return as_record(json.loads(stored)["value"]["data"])


@lru_cache(maxsize=64)
def _table(stored):
    """A table's save, and the key that the device is known by there."""
    kept = json.loads(stored)["value"]
    return TableSave.loads(kept["save"]), Keys.parse(kept["secret"]).public_key().to_hex()
