"""The shape of a hand: its suits, the faces that join them, and how fast it can be played."""

from collections.abc import Sequence

from game.cards import SUITS, Card, Suit, fitting
from game.elements import clash
from game.rules import Rules

_LONGEST_CHAIN = 6


class HandShape:
    """The cards that a seat holds, or would hold after a move."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = cards
        self.in_suit: dict[Suit, int] = dict.fromkeys(SUITS, 0)
        self.suits_of: dict[str, list[Suit]] = {}
        """The suits in which each face is held."""
        self.wilds = 0
        for card in cards:
            if card.suit is None:
                self.wilds += 1
                continue
            self.in_suit[card.suit] += 1
            suits = self.suits_of.setdefault(card.face, [])
            if card.suit not in suits:
                suits.append(card.suit)

    def answers(self, suit: Suit, face: str) -> bool:
        """Tell whether a suited card fits on a face, with a suit in force."""
        return self.in_suit[suit] > 0 or face in self.suits_of

    def islands(self) -> int:
        """Count the groups of suits that no shared face leads between."""
        island = {suit: suit for suit in SUITS if self.in_suit[suit]}
        for suits in self.suits_of.values():
            for joined in suits[1:]:
                old, new = island[joined], island[suits[0]]
                island = {suit: new if home == old else home for suit, home in island.items()}
        return len(set(island.values()))


def without(cards: Sequence[Card], card: Card) -> list[Card]:
    """Return the cards less one."""
    rest = list(cards)
    rest.remove(card)
    return rest


def strikes(card: Card) -> bool:
    """Tell whether a card costs the victim its turn at a table of two."""
    return not card.is_number and card.face != "W"


def runs_out(cards: Sequence[Card], top: Card, suit: Suit, rules: Rules) -> bool:
    """Tell whether, at a table of two, the cards can all go down in one chain of attacks."""
    if len(cards) > _LONGEST_CHAIN or turns_needed([c for c in cards if not strikes(c)], rules) > 1:
        return False
    fits = fitting(top, suit)
    if turns_needed(cards, rules) == 1:
        may_end = cards[0].is_number or not rules.number_finish
        return may_end and any(card in fits and go_down(card, cards, suit, rules) for card in cards)
    return any(
        runs_out(without(cards, card), card, named, rules)
        for card in dict.fromkeys(cards)
        if card in fits and strikes(card) and not _fizzles(card, suit, rules)
        for named in ([card.suit] if card.suit else SUITS)
    )


def turns_needed(cards: Sequence[Card], rules: Rules) -> int:
    """Count the cards, with equal numbers as one where they go down together."""
    if not rules.multi_play:
        return len(cards)
    numbers = [card.face for card in cards if card.is_number]
    return len(cards) - len(numbers) + len(set(numbers))


def go_down(first: Card, cards: Sequence[Card], suit: Suit | None, rules: Rules) -> bool:
    """Tell whether a hand of equal numbers can be played out from `first` with no fizzle."""
    if not (rest := without(cards, first)):
        return True
    onward = (go_down(card, rest, first.suit, rules) for card in dict.fromkeys(rest))
    return not _fizzles(first, suit, rules) and any(onward)


def _fizzles(card: Card, suit: Suit | None, rules: Rules) -> bool:
    return rules.elements and clash(card, suit) == "fizzled"
