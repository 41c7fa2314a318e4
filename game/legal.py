"""The one function that says what is legal. The gate, the bots and the lifted cards use it."""

from collections.abc import Container

from game.cards import CARDS, SUITS, Card, Suit, fitting
from game.moves import Move
from game.round import Round
from game.rules import MAX_SEATS, Rules

# Moves are made once: building them is most of the cost of a search.
_PLAYS = [[Move(seat, "play", card) for card in CARDS] for seat in range(MAX_SEATS)]
_DRAWS = [Move(seat, "draw") for seat in range(MAX_SEATS)]
_PASSES = [Move(seat, "pass") for seat in range(MAX_SEATS)]
_NAMES = [[Move(seat, "name", suit=suit) for suit in SUITS] for seat in range(MAX_SEATS)]

_TWOS = frozenset(card for card in CARDS if card.face == "+2")
_FOURS = frozenset([Card("W+4")])
_DEFLECTORS = frozenset(card for card in CARDS if card.face in ("skip", "rev"))
_STACKS = {
    ("same", "+2"): _TWOS,
    ("same", "W+4"): _FOURS,
    ("upward", "+2"): _TWOS | _FOURS,
    ("upward", "W+4"): _FOURS,
    ("any", "+2"): _TWOS | _FOURS,
    ("any", "W+4"): _TWOS | _FOURS,
}
"""The cards that answer a debt, by the `stacking` option and the face that last raised it."""


def legal_moves(round_: Round, seat: int) -> list[Move]:
    """List the seat's distinct play, draw, pass, name, swap and challenge moves."""
    rules, awaiting = round_.rules, round_.awaiting
    if seat != round_.turn:
        may_jump = rules.jump_in and awaiting == "turn" and round_.top.suit
        return _plays(round_, seat, [round_.top]) if may_jump else []
    match awaiting:
        case "turn":
            moves = _plays(round_, seat, fitting(round_.piles.discard[-1], round_.suit))
            if not (moves and rules.must_play):
                moves.append(_DRAWS[seat])
        case "drawn":
            moves = _plays(round_, seat, [round_.drawn])
            if not rules.must_play:
                moves.append(_PASSES[seat])
        case "debt":
            moves = _answers(round_, seat)
        case "name":
            moves = _NAMES[seat].copy()
        case "swap":
            moves = [Move(seat, "swap", target=other) for other in round_.playing if other != seat]
        case "surge":
            moves = [*_plays(round_, seat, round_.sheddable()), _PASSES[seat]]
        case "more":
            moves = [*_plays(round_, seat, round_.equal_numbers()), _PASSES[seat]]
        case _:
            moves = []
    return moves


def debt_answers(rules: Rules, raised_by: Card, top: Card, suit: Suit | None) -> frozenset[Card]:
    """Return the cards that stack on a debt or deflect it."""
    stacks = _STACKS.get((rules.stacking, raised_by.face), frozenset())
    return stacks | (_DEFLECTORS & fitting(top, suit)) if rules.deflect else stacks


def _answers(round_: Round, seat: int) -> list[Move]:
    cards = debt_answers(round_.rules, round_.raised_by, round_.top, round_.suit)
    challenges = [] if round_.suspect is None else [Move(seat, "challenge")]
    return [*_plays(round_, seat, cards), _DRAWS[seat], *challenges]


def _plays(round_: Round, seat: int, allowed: Container[Card | None]) -> list[Move]:
    hand = round_.hands.cards[seat]
    if round_.rules.number_finish and len(hand) == 1 and not hand[0].is_number:
        return []
    plays, last = [], None
    # A hand is sorted, so twins lie side by side.
    for card in hand:
        if card in allowed and card is not last:
            plays.append(_PLAYS[seat][card.rank])
            last = card
    return plays
