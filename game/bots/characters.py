"""Nana, Rocket and Chaos: each plays to its taste, and counts no cards."""

from collections.abc import Callable
from random import Random

from game.bots.bot import Choice
from game.cards import Card
from game.moves import Move
from game.view import View

_NEVER = -100.0
_CLEARLY = 20.0


def nana(view: View, rng: Random) -> Choice:
    """Play gently: an attack comes last, and she takes everyone's word."""

    def liking(move: Move) -> float:
        if move.card:
            return 1 - _harm(view, move.card)
        if move.target is not None:
            return view.sizes[move.target]
        if move.suit:
            return min(_held(view, move), 1)
        # She would sooner pay a debt than pass it on.
        return 0 if move.verb == "draw" and view.debt else _NEVER - (move.verb == "challenge")

    return _favourite(view, liking, rng, whim=0.9)


def rocket(view: View, rng: Random) -> Choice:
    """Hit as hard and as soon as can be, but with no bluff that could be called."""

    def liking(move: Move) -> float:
        if move.card:
            if _bluffs(view, move.card) and view.rules.challenge:
                return 0
            spends_wild = move.card.face == "W"
            return 2 + 2 * _harm(view, move.card) + _held(view, move) / 4 - 1.5 * spends_wild
        if move.target is not None:
            return -view.sizes[move.target]
        if move.verb == "challenge" and view.suspect is not None:
            # The more cards in a hand, the likelier that one of them fitted.
            return _NEVER + (1 if view.sizes[view.suspect] > 4 else -1)
        return _held(view, move) if move.suit else _NEVER

    return _favourite(view, liking, rng, whim=0.1)


def chaos(view: View, rng: Random) -> Choice:
    """Stir things up: reverse, swap, bluff, challenge and change the suit."""

    def liking(move: Move) -> float:
        card = move.card
        if move.suit:
            return 0 if _held(view, move) else _NEVER
        if card is None:
            return _NEVER if move.target is None else 0
        swaps = view.rules.seven_zero and card.face in ("7", "0")
        stirs = card.face == "rev" or swaps or _bluffs(view, card)
        return 2 * stirs + 0.3 * (card.suit != view.suit)

    return _favourite(view, liking, rng, whim=1.5)


def _favourite(view: View, liking: Callable[[Move], float], rng: Random, whim: float) -> Choice:
    def appeal(move: Move) -> float:
        return liking(move) + whim * rng.random() + _good_sense(view, move)

    return Choice(max(view.legal, key=appeal))


def _good_sense(view: View, move: Move) -> float:
    """Score what every character minds: its partner, and a number to finish on."""
    card, partner = move.card, view.partner
    numbers = sum(held.is_number for held in view.hand)
    strands = view.rules.number_finish and card and card.is_number and numbers == 1
    score = -_CLEARLY if strands else 0.0
    if partner is not None:
        suit = card.suit if card else move.suit
        score += any(held.suit == suit for held in view.partner_hand if suit) / view.sizes[partner]
        at_partner = card and card.face != "rev" and view.after(move.seat) == partner
        if move.target == partner or (card and at_partner and _harm(view, card)):
            score -= _CLEARLY
    return score


def _harm(view: View, card: Card) -> int:
    """Return what the card costs the next seat: a point for each card, and for a lost turn."""
    lone_rival = len(view.playing) == 2
    stops = card.face == "skip" or card.debt > 0 or (card.face == "rev" and lone_rival)
    return (card.debt or view.debt) + stops + (view.preview(card) == "overpowered")


def _bluffs(view: View, card: Card) -> bool:
    holds_suit = view.suit is not None and any(held.suit == view.suit for held in view.hand)
    return card.face == "W+4" and holds_suit and not view.debt


def _held(view: View, move: Move) -> int:
    """Count the cards held in the suit that the move names or plays."""
    suit = move.card.suit if move.card else move.suit
    return sum(card.suit == suit for card in view.hand) if suit else 0
