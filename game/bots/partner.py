"""What a move does for a partner, whose cards can be seen."""

from game.cards import Card, Suit, fitting
from game.view import View


def partner_features(view: View, top: Card, suit: Suit, *, next_: bool) -> dict[str, float]:
    """Describe the table that a move leaves, for the partner; `next_` if it is then their turn."""
    hand = view.partner_hand
    barred = view.rules.number_finish and len(hand) == 1 and not hand[0].is_number
    playable = [] if barred else [card for card in hand if card in fitting(top, suit)]
    follows = any(card.suit == suit for card in playable)
    need = 1 / len(hand)
    features = {"partner_follows": float(follows), "partner_follows_close": follows * need}
    if next_:
        features["to_partner"] = 1.0
        features["partner_plays"] = bool(playable) * need
        features["partner_out"] = float(bool(playable) and len(hand) == 1)
    return features
