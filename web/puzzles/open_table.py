"""A table on which every hand, and the next cards of the pile, lie face up."""

from collections.abc import Callable, Sequence

from js import document

from game.cards import Card
from game.events import Event
from game.puzzles.attempt import PuzzleAttempt
from game.puzzles.solver import YOU
from game.view import View
from web.browser.dom import DomEvent, Element, el, fill, update
from web.browser.scope import Scope
from web.i18n.words import listing, say
from web.puzzles.card_rows import CardRow, rearrange
from web.table import card_art
from web.table.display_names import card_name, player_name, suit_name
from web.table.element_wheel import ElementWheel
from web.table.keyboard import STEPS
from web.table.moods import Mood
from web.table.prompts import in_force


class OpenTable:
    """Draws one attempt, and calls `play` with any card that is tapped in the hand."""

    def __init__(self, scope: Scope, attempt: PuzzleAttempt, play: Callable[[Card], None]) -> None:
        self._attempt, self._players = attempt, attempt.puzzle.record.players
        self._game = attempt.puzzle.record.rules.preset
        self.faces = [card_art.seat_avatar(self._players, s) for s in range(len(self._players))]
        own = el("div.own-cards", role="toolbar", aria_label=say("table.hand"))
        self._hands = [
            CardRow(own, self._button),
            *(self._row("rival-cards") for _ in self.faces[1:]),
        ]
        self._pile, self._played = self._row("coming"), self._row("played")
        self._wheel = ElementWheel(scope)
        self._suit = el("div.suit-now", role="img")
        self._order = el("span.play-order", role="img", data_icon="back")
        self._debt = el("span.owed", aria_hidden=True)
        self._seats = [own, *map(self._rival, range(1, len(self.faces)))]
        rivals = el("ul", *self._seats[1:], role="list", aria_label=say("table.players"))
        pile = el("div.pile-row", el("span", say("puzzles.pile"), aria_hidden=True))
        pile.append(self._pile.element)
        middle = el("div.middle", self._wheel.element, self.top, self._debt, self._suit)
        self.element = el(
            "div.open-table",
            el("div.opponents", rivals, self._order if len(self.faces) > 2 else None),
            el("div.mat", middle, pile),
        )
        self.hand = own
        scope.on(own, "click", lambda event: self._on_click(event, play))
        scope.on(own, "keydown", self._on_key)

    @property
    def top(self) -> Element:
        return self._played.element

    def show(self, view: View, events: Sequence[Event]) -> None:
        hands, coming = self._attempt.match.hands, self._attempt.next_cards
        rows = dict(zip(self._hands, hands, strict=True))
        rearrange(rows | {self._pile: coming, self._played: view.discards()})
        for row, hand in zip(self._hands[1:], hands[1:], strict=True):
            update(row.element, aria_label=self._names(hand) or say("table.cards", count=0))
        update(self._pile.element, aria_label=say("puzzles.next_cards", cards=self._names(coming)))
        update(self.top, aria_label=say("table.top_card", card=card_name(self._game, view.top)))
        self._show_middle(view)
        self._show_seats(view, events)
        playable = {move.card for move in view.legal if self._attempt.stage == "choosing"}
        for card, button in self._hands[YOU].laid:
            update(button, aria_disabled=card not in playable)

    def button_of(self, card: Card | None) -> Element | None:
        return next((button for held, button in self._hands[YOU].laid if held == card), None)

    def _row(self, kind: str) -> CardRow:
        return CardRow(el(f"div.{kind}", role="img"), lambda card: card_art.card(self._game, card))

    def _button(self, card: Card) -> Element:
        picture, name = card_art.card(self._game, card), card_name(self._game, card)
        return el("button", picture, type="button", value=str(card), aria_label=name)

    def _rival(self, seat: int) -> Element:
        name = el("bdi", player_name(self._players, seat))
        return el("li", el("div.rival-name", self.faces[seat], name), self._hands[seat].element)

    def _names(self, cards: Sequence[Card]) -> str:
        return listing(card_name(self._game, card) for card in cards)

    def _show_middle(self, view: View) -> None:
        self._wheel.show(view)
        self._debt.textContent, self._debt.hidden = f"+{view.debt}", not view.debt
        update(self.element, data_suit=view.suit)
        update(self._suit, aria_label=in_force(view), hidden=not view.suit)
        if suit := view.suit:
            fill(self._suit, card_art.suit_tile(self._game, suit), suit_name(self._game, suit))
        following = say("puzzles.after_you", name=player_name(self._players, view.after(YOU)))
        update(self._order, data_direction=view.direction, aria_label=following, title=following)

    def _show_seats(self, view: View, events: Sequence[Event]) -> None:
        hit = {event.seat for event in events if event.kind == "drew" and event.cause != "turn"}
        for seat, (place, face) in enumerate(zip(self._seats, self.faces, strict=True)):
            mood: Mood | None = "hit" if seat in hit else None
            if self._attempt.stage in ("failed", "solved"):
                mood = "smug" if self._attempt.stage == "failed" else "caught"
            update(face, data_mood=mood)
            update(place, data_turn=view.turn == seat and self._attempt.stage != "failed")

    def _on_click(self, event: DomEvent, play: Callable[[Card], None]) -> None:
        if button := event.target.closest("button"):
            play(Card(button.value))

    def _on_key(self, event: DomEvent) -> None:
        buttons = [button for _, button in self._hands[YOU].laid]
        if event.key in STEPS and document.activeElement in buttons:
            event.preventDefault()
            place = buttons.index(document.activeElement) + STEPS[event.key]
            buttons[place % len(buttons)].focus()
