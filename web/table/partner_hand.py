"""The partner's cards, face up in front of their seat."""

from game.cards import Card
from game.view import View
from web.browser.dom import el, fill
from web.table import card_art, prompts
from web.table.cached_element import CachedElement


class PartnerHand(CachedElement):
    """Every seat has one, which is empty and hidden unless the viewer is that seat's partner."""

    def __init__(self) -> None:
        super().__init__(el("div.partner-hand", role="img"))

    def show(self, view: View, seat: int) -> None:
        cards: tuple[Card, ...] = view.partner_hand if seat == view.partner else ()
        if self.changed("cards", cards):
            self.set(hidden=not cards, aria_label=prompts.partner_holds(view) if cards else None)
            self.style(f"--count:{len(cards)}")
            fill(self.element, *(card_art.card(view.rules.preset, card) for card in cards))
