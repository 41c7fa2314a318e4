"""Gives each event its motion and sound, one after another, so a turn can be followed."""

from collections.abc import Sequence
from functools import cached_property

from game.events import Event
from game.view import View
from web.browser.dom import Element, el
from web.i18n.words import say
from web.storage.settings import paced
from web.table import card_art, sound
from web.table.animation_layer import FLIGHT, AnimationLayer, Spot, particles, spot
from web.table.debt import MOST_CARDS, lean
from web.table.display_names import idiom, suit_name
from web.table.piles import TableCentre
from web.table.seats import Seat

_BEAT = 0.3
_STAGGER = 0.07
_MOST_FLIGHTS = 6
_DEBT_STAGGER = 0.11


class EventEffects:
    """One batch of events, shown over a table that already shows their outcome."""

    def __init__(
        self, layer: AnimationLayer, piles: TableCentre, seats: Sequence[Seat], view: View
    ) -> None:
        self._layer, self._piles, self._seats, self._view = layer, piles, seats, view
        self._game = view.rules.preset
        self._time = 0.0
        self._new_suit = piles.suit.is_new
        self._held: list[tuple[Element, Spot]] = []
        self._discards: list[Element] = []

    def run(self, events: Sequence[Event], held: list[Element], discards: list[Element]) -> None:
        """Show `events`. `held` and `discards` are the cards that they added to those places."""
        self._held = [(picture, spot(picture)) for picture in held]
        self._discards = discards
        for event in events:
            self._move_cards(event)
            self._mark_suit(event)
            self._mark_table(event)
            self._mark_seat(event)
        if self._view.legal and self._view.awaiting in ("turn", "debt"):
            self._sound("turn", self._view.seat)

    def _move_cards(self, event: Event) -> None:
        view = self._view
        match event:
            case Event(kind="dealt"):
                self._deal()
            case Event(kind="turned") if self._discards:
                self._layer.arrive(self._discards.pop(0), self._pile, self._top, self._time)
                self._time += FLIGHT
            case Event(kind="played", seat=int(seat)):
                # The player's own card set off, and sounded, when it was tapped.
                if self._discards:
                    picture = self._discards.pop(0)
                    self._layer.arrive(picture, self._seat(seat), self._top, self._time)
                    self._sound("play")
                self._time += FLIGHT * 0.6
            case Event(kind="drew", seat=int(seat), cause="debt" | "bluffed" | "honest"):
                self._land_debt(seat, event.amount)
            case Event(kind="drew", seat=int(seat), amount=amount) if amount:
                self._draw(seat, amount, forced=event.cause != "turn")
            case Event(kind="swapped", seat=int(seat), target=int(target)):
                self._hand_over({seat: target, target: seat})
            case Event(kind="rotated"):
                self._hand_over({seat: view.after(seat) for seat in view.playing})
            case Event(kind="deflected", seat=int(seat), target=int(target)):
                self._deflect(seat, target, event.amount)
            case Event(kind="reshuffled"):
                self._send(self._top, self._pile, _MOST_FLIGHTS)
                self._announce("reshuffled", "shuffle")

    def _mark_suit(self, event: Event) -> None:
        """A new suit floods out from the pile to the rim: brightly, if a wild has named it."""
        piles, named = self._piles, event.kind == "named"
        if named and piles.named_wild is not None:
            self._layer.appear(piles.named_wild, self._time, size=1.7)
        if named or (event.card and event.card.suit and event.kind == "played" and self._new_suit):
            self._layer.flood(piles.suit.flood.element, 0.9 if named else 0.4, self._time)
            if self._new_suit:
                self._layer.appear(piles.suit.rim.element, self._time + FLIGHT)
            self._new_suit = False

    def _mark_table(self, event: Event) -> None:
        elements = idiom(self._game) == "elements"
        match event:
            case Event(kind="played", cause="jump_in"):
                self._announce("jump_in", "overpower")
            case Event(kind="reversed"):
                self._announce("rewound" if elements else "reversed", "reverse")
            case Event(kind="named", suit=str(suit)):
                self._banner(suit_name(self._game, suit), "name", suit)
            case Event(kind="overpowered", card=card) if card and card.suit:
                self._burst("sparks", card.suit)
                self._announce(card.suit if elements else "overpowered", "overpower", card.suit)
            case Event(kind="fizzled", card=card) if card and card.suit:
                self._layer.shake(self._piles.discards.element, self._time)
                self._burst("ashes", card.suit)
                self._announce("fizzled", "fizzle")
            case Event(kind="surged", suit=str(suit)):
                self._burst("ripple", suit)
                self._burst("sparks", suit)
                self._announce("surged", "surge", suit)
            case Event(kind="debt") if self._view.debt:
                self._raise_debt()
                sound.play("debt", paced(self._time), step=event.amount // 2 - 1)
            case Event(kind="bluffed" | "honest" | "swapped" | "rotated"):
                self._announce(event.kind, "caught" if event.kind == "bluffed" else "swap")
            case Event(kind="one_left") if self._view.rules.last_card == "sign":
                sign = el("span.big-sign", data_text=say("table.last_card"))
                self._layer.word(sign, self._middle, self._time)
                self._sound("warn", self._view.seat)
            case Event(kind="stopped", cause="time"):
                self._announce("time_up", "warn")
            case Event(kind="won", seat=int(seat)):
                self._burst("ripple", self._view.suit or "Y")
                won = self._view.seat in (*self._view.team(seat), None)
                self._sound("win" if won else "lose", self._view.seat if won else None)

    def _mark_seat(self, event: Event) -> None:
        match event:
            case Event(kind="skipped", seat=int(seat)):
                self._layer.word(el("span.stamp"), self._seat(seat), self._time)
                self._sound("skip", seat)
            case Event(kind="one_left", seat=int(seat)):
                self._layer.bump(self._seats[seat].portrait, self._time)
            case Event(kind="went_out", seat=int(seat)):
                self._layer.bump(self._seats[seat].portrait, self._time)
                self._bubble(seat, say("table.moment.went_out"), "safe")
            case Event(kind="called", seat=int(seat)):
                self._bubble(seat, say("table.last_card"), "warn")
            case Event(kind="clapped", seat=int(seat)):
                self._bubble(seat, say("table.clap"), "safe")
            case Event(kind="caught", target=int(target)):
                self._layer.shake(self._seats[target].portrait, self._time)
                self._bubble(target, say("table.moment.caught"), "caught")
            case Event(kind="timed_out", seat=int(seat)):
                self._bubble(seat, say("table.moment.timed_out"), "refuse")
            case Event(kind="drew", cause="no_call"):
                self._announce("no_call", "caught")

    def _deal(self) -> None:
        self._sound("deal")
        # Every place is measured before any card is added, so that the page is laid out once.
        others = [self._seat(seat) for seat in range(len(self._seats)) if seat != self._view.seat]
        for face in others:
            self._send(self._pile, face, min(3, max(1, _MOST_FLIGHTS // len(others))))
        self._receive(self._pile, len(self._held))
        self._time += FLIGHT

    def _draw(self, seat: int, amount: int, *, forced: bool) -> None:
        self._sound("penalty" if forced else "draw", seat)
        if seat == self._view.seat:
            self._receive(self._pile, amount)
        else:
            self._send(self._pile, self._seat(seat), amount)
        if forced or amount > 1:
            penalty = el("span.penalty", data_text=f"+{amount}")
            self._layer.word(penalty, self._seat(seat), self._time + FLIGHT / 2)
        self._time += _BEAT

    def _raise_debt(self) -> None:
        """The debt swings from its last victim, or rises from the pile, and swells as it lands."""
        debt = self._piles.debt
        if debt.spot:
            self._layer.swing(debt.element, debt.came_from or self._top, debt.spot, self._time)

    def _land_debt(self, seat: int, amount: int) -> None:
        """Each card falls into the seat's fan, and is heard, by itself."""
        hanging, end = self._piles.debt.came_from, spot(self._seats[seat].fan.element)
        face = self._seat(seat)
        origin, count = hanging or self._pile, min(amount, MOST_CARDS)
        stagger = min(_DEBT_STAGGER, 2 * FLIGHT / max(count, 1))
        if seat == self._view.seat:
            self._receive(origin, amount, stagger * count / max(amount, 1))
        for index in range(count):
            delay = self._time + index * stagger
            if seat != self._view.seat:
                back = card_art.card(self._game, None)
                self._layer.fly(back, origin, end, delay, lean(index, count) if hanging else None)
            sound.play("land", paced(delay + FLIGHT / 2), step=index)
        if amount:
            self._time += count * stagger
            self._layer.word(el("span.penalty", data_text=f"+{amount}"), face, self._time)
            self._layer.shake(self._seats[seat].portrait, self._time)
            self._sound("penalty", seat)

    def _deflect(self, seat: int, target: int, amount: int) -> None:
        """The debt bounces off one seat and lands on another."""
        origin, end = self._seat(seat), self._seat(target)
        debt = self._piles.debt
        if debt.spot:
            self._layer.swing(debt.element, debt.came_from or origin, debt.spot, self._time)
        else:
            self._layer.fly(card_art.card(self._game, None), origin, end, self._time)
        self._announce("deflected", "debt")
        self._time += 2 * FLIGHT
        self._layer.shake(self._seats[target].portrait, self._time)

    def _hand_over(self, takers: dict[int, int]) -> None:
        for giver, taker in takers.items():
            if taker == self._view.seat:
                self._receive(self._seat(giver), len(self._held))
            else:
                self._send(self._seat(giver), self._seat(taker), 3)

    def _send(self, origin: Spot, end: Spot, count: int) -> None:
        for index in range(min(count, _MOST_FLIGHTS)):
            back = card_art.card(self._game, None)
            self._layer.fly(back, origin, end, self._time + index * _STAGGER)

    def _receive(self, origin: Spot, count: int, stagger: float | None = None) -> None:
        arriving, self._held = self._held[:count], self._held[count:]
        stagger = stagger or min(_STAGGER, FLIGHT / max(count, 1))
        for index, (picture, end) in enumerate(arriving):
            self._layer.arrive(picture, origin, end, self._time + index * stagger)

    def _announce(self, key: str, cue: str, suit: str | None = None) -> None:
        self._banner(say(f"table.moment.{key}"), cue, suit)

    def _banner(self, text: str, cue: str, suit: str | None) -> None:
        banner = el("span.banner", data_text=text, data_game=self._game, data_suit=suit)
        self._layer.word(banner, self._middle, self._time)
        self._sound(cue)
        self._time += _BEAT

    def _bubble(self, seat: int, text: str, cue: str) -> None:
        self._layer.word(el("span.speech-bubble", data_text=text), self._seat(seat), self._time)
        self._sound(cue, seat)
        self._time += _BEAT

    def _burst(self, kind: str, suit: str) -> None:
        sparks = () if kind == "ripple" else particles()
        burst = el(f"span.{kind}", *sparks, data_game=self._game, data_suit=suit)
        self._layer.effect(burst, self._top, self._time)

    def _sound(self, cue: str, seat: int | None = None) -> None:
        sound.play(cue, paced(self._time), felt=seat is not None and seat == self._view.seat)

    def _seat(self, seat: int) -> Spot:
        face = spot(self._seats[seat].portrait)
        return face._replace(width=face.width * 0.6)

    @cached_property
    def _pile(self) -> Spot:
        return spot(self._piles.pile.element)

    @cached_property
    def _top(self) -> Spot:
        return spot(self._piles.discards.element)

    @property
    def _middle(self) -> Spot:
        return self._top._replace(x=(self._pile.x + self._top.x) / 2)
