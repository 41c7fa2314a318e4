"""A game record: a seed and the moves, as JSON."""

import json
from collections import Counter
from collections.abc import Iterable
from itertools import cycle, islice
from typing import Annotated, NamedTuple

from game.cards import DECK, SUITS, Card
from game.deal import Position, StackedDeck
from game.errors import FormatError
from game.formats.codec import at_most, read, to_data
from game.formats.json_text import load_json
from game.formats.values import (
    as_choice,
    as_fields,
    as_int,
    as_list,
    as_string,
    fold,
    quote,
    required,
    whole,
)
from game.moves import Move
from game.players import Player, as_player
from game.rules import MAX_SEATS, MAX_TARGET, MIN_SEATS, OPTIONS, PRESETS, Rules, as_rules
from game.seating import check_seating

FORMAT = 2
"""Only a record with a head start needs it: a reader of format 1 would skip `cards`."""
MAX_BYTES = 4_000_000
MAX_MOVES = 100_000
MAX_SEED = 256

_KEYS = ("format", "preset", "rules", "seats", "seed", "players", "deal", "position", "moves")
_FOLDED_OPTIONS = frozenset(map(fold, OPTIONS))
_Moves = Annotated[tuple[Move, ...], at_most(MAX_MOVES)]
_Cards = Annotated[tuple[Card, ...], at_most(len(DECK))]


class Record(NamedTuple):
    """All that determines a game."""

    rules: Rules
    players: tuple[Player, ...]
    seed: str
    start: StackedDeck | Position | None = None
    """Replaces the seeded deal of the first round."""
    moves: tuple[Move, ...] = ()

    @staticmethod
    def loads(data: bytes | str) -> "Record":
        """Read a record's JSON, or raise `FormatError`. Its moves may yet prove illegal."""
        return as_record(load_json(data, max_bytes=MAX_BYTES))

    def dumps(self, *, secrets: bool = True) -> str:
        """Write the record as JSON; without `secrets`, nothing in it tells a hidden card."""
        return json.dumps(self.to_data(secrets=secrets))

    def to_data(self, *, secrets: bool = True) -> dict[str, object]:
        """Return what `dumps` writes, to embed in other JSON."""
        data: dict[str, object] = {
            "format": FORMAT if any(player.cards for player in self.players) else 1,
            "preset": self.rules.preset,
            "rules": self.rules.changes(),
            "seats": len(self.players),
            "players": to_data(self.players),
        }
        if secrets:
            data["seed"] = self.seed
            if self.start:
                data["deal" if isinstance(self.start, StackedDeck) else "position"] = (
                    self.start._asdict()
                )
        return data | {"moves": [str(move) for move in self.moves]}


def as_record(value: object) -> Record:
    """Read a record that has been parsed from JSON."""
    if not isinstance(value, dict):
        raise FormatError("not_object", place="record", value=quote(value))
    _check_format(value)
    _check_no_loose_option(value)
    fields = as_fields(value, "record", _KEYS, allow_others=True)
    required(fields, "format")
    rules = as_rules(required(fields, "preset"), fields.get("rules", {}))
    seats = as_int(required(fields, "seats"), "seats", MIN_SEATS, rules.max_seats)
    if "seed" not in fields:
        raise FormatError("no_seed")
    players = _players(fields.get("players"), rules, seats)
    check_seating(rules, players)
    return Record(
        rules,
        players,
        as_string(fields["seed"], "seed", MAX_SEED),
        _start(fields, seats),
        read(_Moves, fields.get("moves", []), "moves"),
    )


def default_players(rules: Rules, seats: int) -> tuple[Player, ...]:
    """Seat a person first, and the game's usual bots after, over again at a big table."""
    bots = islice(cycle(PRESETS[rules.preset].bots), seats - 1)
    return (Player(), *(Player(bot=bot) for bot in bots))


def _check_format(value: dict[str, object]) -> None:
    # Checked before the other keys, which a newer format may have changed.
    version = as_fields(value, "record", ["format"], allow_others=True).get("format", FORMAT)
    if (whole(version) or 0) > FORMAT:
        raise FormatError("newer_format", value=quote(version))
    as_choice(version, "format", range(1, FORMAT + 1))


def _check_no_loose_option(value: dict[str, object]) -> None:
    # Skipped like any other strange key, it would quietly make another game.
    for key in value:
        if fold(key) in _FOLDED_OPTIONS:
            raise FormatError("loose_option", value=quote(key), place="rules")


def _players(value: object, rules: Rules, seats: int) -> tuple[Player, ...]:
    if value is None:
        return default_players(rules, seats)
    return tuple(as_player(*entry) for entry in _per_seat(value, "players", seats))


def _start(fields: dict[str, object], seats: int) -> StackedDeck | Position | None:
    if "deal" in fields and "position" in fields:
        raise FormatError("deal_and_position")
    if "deal" in fields:
        return _deal(as_fields(fields["deal"], "deal", StackedDeck._fields), seats)
    if "position" in fields:
        return _position(as_fields(fields["position"], "position", Position._fields), seats)
    return None


def _deal(fields: dict[str, object], seats: int) -> StackedDeck:
    deck = _cards(fields.get("deck", []), "deal.deck", may_be_empty=True)
    _check_copies(deck, "deal.deck")
    return StackedDeck(
        as_int(required(fields, "dealer", "deal"), "deal.dealer", 0, seats - 1), deck
    )


def _position(fields: dict[str, object], seats: int) -> Position:
    listed = _per_seat(required(fields, "hands", "position"), "position.hands", seats)
    hands = tuple(_cards(*entry) for entry in listed)
    discard = _cards(required(fields, "discard", "position"), "position.discard")
    draw = _cards(required(fields, "draw", "position"), "position.draw", may_be_empty=True)
    _check_copies(sum(hands, discard + draw), "position")
    scores = _per_seat(fields.get("scores", [0] * seats), "position.scores", seats)
    suit = fields.get("suit")
    return Position(
        hands,
        discard,
        draw,
        turn=as_int(fields.get("turn", 0), "position.turn", 0, seats - 1),
        direction=as_choice(fields.get("direction", 1), "position.direction", (1, -1)),
        suit=discard[-1].suit if suit is None else as_choice(suit, "position.suit", SUITS),
        scores=tuple(as_int(score, place, 0, MAX_TARGET) for score, place in scores),
        dealer=as_int(fields.get("dealer", seats - 1), "position.dealer", 0, seats - 1),
    )


def _per_seat(value: object, place: str, seats: int) -> list[tuple[object, str]]:
    """Return a list's entries, one for each seat, each with its place."""
    entries = as_list(value, place, MAX_SEATS)
    if len(entries) != seats:
        raise FormatError("one_per_seat", place=place, seats=seats)
    return [(entry, f"{place}[{seat}]") for seat, entry in enumerate(entries)]


def _cards(value: object, place: str, *, may_be_empty: bool = False) -> tuple[Card, ...]:
    cards: tuple[Card, ...] = read(_Cards, value, place)
    if not cards and not may_be_empty:
        raise FormatError("no_cards", place=place)
    return cards


def _check_copies(cards: Iterable[Card], place: str) -> None:
    if surplus := Counter(cards) - Counter(DECK):
        raise FormatError("too_many_copies", place=place, value=next(iter(surplus)))
