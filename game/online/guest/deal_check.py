"""The check of a deal: note what was shown, and at the end replay the record against it."""

from collections import defaultdict

from game.match import Match
from game.online.protocol import format1
from game.online.protocol.device_views import PrivatePart, main_seat, private_parts
from game.online.protocol.game_copy import GameCopy, SeenView, push_if_legal
from game.online.protocol.signing import Keys, digest
from game.online.status import Verdict
from game.view import View

_EVENTS_NOTED = 16
_DIGITS_NOTED = 16


def note_view(
    view: View, moves: int, game_format: int = 2, parts: tuple[PrivatePart, ...] = ()
) -> SeenView:
    """Note a view. Of its history the latest events will do: the rest were noted as they came."""
    rest = view._replace(hand=(), history=view.history[-_EVENTS_NOTED:])
    digested = format1.by_position(rest, "view") if game_format == 1 else rest
    cards = (*view.hand, *(card for part in parts for card in part.hand))
    return SeenView(moves, " ".join(cards), digest("view", digested, *parts)[:_DIGITS_NOTED])


def check_deal(game: GameCopy, secret: str, keys: Keys) -> Verdict:
    """Judge a finished game by the secret that its host revealed."""
    roster, place = game.roster, game.roster.place_of(keys.public)
    if not roster.is_secret(secret):
        return Verdict("seed")
    salts = game.salts or ()
    mixed_in = None if place is None else salts[place]
    if mixed_in not in (None, game.salt) or not _are_the_guests(game, keys):
        return Verdict("randomness")
    left_out = place is not None and mixed_in is None and keys.public != roster.dealer
    fault = _replay(game, secret, roster.seats_of(keys.public))
    return fault or Verdict("unmixed" if left_out else "fair")


def _are_the_guests(game: GameCopy, keys: Keys) -> bool:
    # The dealer adds none: it could choose its own after seeing the others'.
    roster, signed = game.roster, game.roster.salt_digest()
    return all(
        key and key != roster.dealer and keys.verify(key, signed, salt)
        for key, salt in zip(roster.signers, game.salts or (), strict=True)
        if salt is not None
    )


def _replay(game: GameCopy, secret: str, seats: tuple[int, ...]) -> Verdict | None:
    record = game.record(secret)
    match, last = Match(record._replace(moves=())), len(record.moves)
    shown = defaultdict(list)
    for seen in game.seen_views:
        shown[min(seen.moves, last)].append(seen)
    for count in range(last + 1):
        if count and not push_if_legal(match, record.moves[count - 1]):
            return Verdict("move", count)
        for seen in shown[count]:
            view, parts = match.view(main_seat(seats)), private_parts(seats, match.view)
            true = note_view(view, count, game.roster.format, parts)
            if seen.hand != true.hand:
                return Verdict("hand", count, tuple(seen.hand.split()), tuple(true.hand.split()))
            if seen != true:
                return Verdict("table", count)
    return None if match.awaiting == "over" else Verdict("move", last)
