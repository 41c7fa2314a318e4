"""The pickers for a suit and for a seat. They are not modal, so CLAP stays in reach."""

from collections.abc import Callable
from functools import partial

from js import document

from game.cards import SUITS
from game.moves import Move
from game.table.messages import Scene
from web.browser.dom import Element, el, update
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.table import card_art
from web.table.display_names import idiom, player_name, suit_name
from web.table.keyboard import STEPS


class Picker(Scope):
    """An open picker. It calls `pick` with a `name` or `swap` move; closing it removes it."""

    def __init__(self, parent: Scope, scene: Scene, pick: Callable[[Move], None]) -> None:
        super().__init__(parent)
        self.buttons: dict[Move, Element] = {}
        self.decision = scene.view.decision
        self._pick = pick
        seats = self._offer_seats(scene)
        self._title, self._kind = (seats, "seats") if seats else (self._offer_suits(scene), "suits")

    def show(self, after: Element, cancel: Action | None) -> None:
        """Open next to `after`. With no `cancel`, the choice has to be made."""
        dialog = el(
            "dialog.picker",
            el("h2", self._title, id="picker-title"),
            el("div.picks", *self.buttons.values()),
            cancel and self.icon_button("cross", say("table.cancel"), cancel),
            data_picks=self._kind,
            aria_labelledby="picker-title",
            open=True,
        )
        after.after(dialog)
        self.defer(dialog.remove)
        next(iter(self.buttons.values())).focus(preventScroll=True)

    def press(self, key: str) -> bool:
        """A digit picks, and an arrow moves the focus. Tell whether `key` was either."""
        moves = {str(number): move for number, move in enumerate(self.buttons, 1)}
        if key in moves:
            self._pick(moves[key])
        elif key in STEPS:
            buttons, focused = list(self.buttons.values()), document.activeElement
            index = buttons.index(focused) + STEPS[key] if focused in buttons else 0
            buttons[index % len(buttons)].focus()
        return key in moves or key in STEPS

    def _offer_seats(self, scene: Scene) -> str | None:
        for move in scene.view.legal:
            if (seat := move.target) is not None:
                face = card_art.seat_avatar(scene.players, seat)
                self._offer(move, face, player_name(scene.players, seat), scene.view.sizes[seat])
                if mark := card_art.team_mark(scene.view.rules, seat, len(scene.players)):
                    update(mark, aria_hidden=True)
                    self.buttons[move].append(mark)
        return say("table.swap") if self.buttons else None

    def _offer_suits(self, scene: Scene) -> str:
        view, game = scene.view, scene.view.rules.preset
        assert view.seat is not None
        held = [card.suit for card in view.hand]
        for suit in SUITS:
            move = Move(view.seat, "name", suit=suit)
            self._offer(
                move, card_art.suit_tile(game, suit), suit_name(game, suit), held.count(suit)
            )
            update(self.buttons[move], data_game=game, data_suit=suit)
        return say(f"table.choose.{idiom(game)}")

    def _offer(self, move: Move, picture: Element, name: str, count: int) -> None:
        held = say("table.cards", count=count)
        button = self.button(picture, partial(self._pick, move), "pick", title=held)
        button.append(el("bdi", name), el("small", data_text=held, aria_hidden=True))
        self.buttons[move] = button
