"""Records in short form, for tests."""

from collections import Counter

from game import Match
from game.cards import DECK
from game.record import as_record

_USUAL_DRAW = "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y0 Y1 Y2 Y3 Y4"
POSITION_KEYS = ("turn", "direction", "suit", "scores", "dealer")


def position(preset, hands, pile, *moves, draw=None, **options):
    """Make a record. Slashes part the hands, and `options` are rules or keys of the position."""
    held, discard = [hand.split() for hand in hands.split("/")], pile.split()
    cards = _usual_draw(discard, *held) if draw is None else draw.split()
    table = {key: options.pop(key) for key in POSITION_KEYS if key in options}
    return as_record(
        {
            "format": 1,
            "preset": preset,
            "rules": options,
            "seats": len(held),
            "seed": "0",
            "position": {"hands": held, "discard": discard, "draw": cards, **table},
            "moves": list(moves),
        }
    )


def played(preset, hands, *moves, pile="R8", **options):
    """Make a match from a position, and play these moves in it."""
    return Match(position(preset, hands, pile, *moves, **options))


def _usual_draw(*in_play):
    spare = Counter(DECK) - Counter(card for cards in in_play for card in cards)
    draw = []
    for card in _USUAL_DRAW.split():
        if draw.count(card) < spare[card]:
            draw.append(card)
    return draw
