"""The seats round the table, each with its count of cards and its Catch button."""

from collections.abc import Callable

from game.table.messages import Scene
from web.browser.dom import Child, Element, el, fill
from web.browser.scope import Scope
from web.i18n.words import say
from web.table import card_art
from web.table.cached_element import CachedElement
from web.table.display_names import player_name
from web.table.prompts import catchable

_REACTION_SECONDS = 2.5


class Seat(CachedElement):
    """One player's place."""

    def __init__(self, scope: Scope, seat: int, catch: Callable[[int], None]) -> None:
        self._seat = seat
        self._held = CachedElement(el("span.held", aria_hidden=True))
        self._name = CachedElement(el("bdi.player-name"))
        self._count = CachedElement(el("span.visually-hidden"))
        self._note = CachedElement(el("span.player-note"))
        self._reaction = Scope(scope)
        self.portrait = el("span.portrait")
        self.catch = CachedElement(scope.button(say("table.catch"), lambda: catch(seat), "catch"))
        parts = (self._name, self._count, self._note, self.catch)
        spaced = [child for part in parts for child in (part.element, " ")]
        super().__init__(el("li.player", self.portrait, *spaced))

    def show(self, scene: Scene, foot: int) -> None:
        view, seat, seats = scene.view, self._seat, len(scene.players)
        if self.changed("players", scene.players):
            name = player_name(scene.players, seat)
            fill(self.portrait, card_art.seat_avatar(scene.players, seat), self._held.element)
            self._name.write(name)
            self.catch.set(aria_label=say("table.catch_name", name=name))
        self.set(
            data_position=f"{(seat - foot) % seats}/{seats - 1}",
            aria_current=seat == view.turn or None,
            data_absent=seat in view.left or seat in scene.away,
        )
        self._held.set(data_count=view.sizes[seat])
        self._count.write(say("table.cards", count=view.sizes[seat]))
        self._note.write(self._remark(scene))
        self.catch.set(hidden=seat not in catchable(view))

    def react(self, content: Child) -> None:
        self._reaction.clear()
        bubble = el("span.reaction", content)
        self.element.append(bubble)
        self._reaction.defer(bubble.remove)
        self._reaction.after(_REACTION_SECONDS, self._reaction.clear)

    def _remark(self, scene: Scene) -> str:
        view = scene.view
        for note, seats in (("left", view.left), ("away", scene.away), ("called", view.called)):
            if self._seat in seats:
                return say(f"table.note.{note}")
        return say("table.points", count=view.scores[self._seat]) if view.rules.target else ""


class Seats:
    """The list of seats. The viewer's is at the foot, and stays there while nobody is viewing."""

    def __init__(self, scope: Scope, catch: Callable[[int], None]) -> None:
        self.element: Element = el("ul.players", role="list", aria_label=say("table.players"))
        self.seats: list[Seat] = []
        self._scope, self._catch = Scope(scope), catch
        self._foot = 0

    def show(self, scene: Scene) -> None:
        if len(self.seats) != len(scene.players):
            self._scope.clear()
            self.seats = [Seat(self._scope, n, self._catch) for n in range(len(scene.players))]
            fill(self.element, *(seat.element for seat in self.seats))
        if scene.view.seat is not None:
            self._foot = scene.view.seat
        for seat in self.seats:
            seat.show(scene, self._foot)
