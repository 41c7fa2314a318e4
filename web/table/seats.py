"""The seats round the table, each with its face, its fan of cards and its Catch button."""

from collections.abc import Callable

from game.table.messages import Scene
from web.browser.dom import Element, el, fill, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.storage.settings import bots_talk
from web.table import card_art, help_marks
from web.table.bot_lines import BotLines
from web.table.cached_element import CachedElement
from web.table.card_fan import CardFan
from web.table.display_names import bot_level, player_name
from web.table.moods import Mood, moods
from web.table.partner_hand import PartnerHand
from web.table.prompts import catchable, place_of
from web.table.seat_layout import SeatPosition, positions

_LINE_SECONDS = 3
_MOST_AT_FULL_SIZE = 6


class Seat(CachedElement):
    """One player's place."""

    def __init__(self, scope: Scope, game: str, seat: int, catch: Callable[[int], None]) -> None:
        self._seat = seat
        self.fan = CardFan(game)
        self._medal = CachedElement(el("span.medal", role="img"))
        self._partner_hand = PartnerHand()
        self._name = CachedElement(el("bdi.player-name"))
        self._count = CachedElement(el("span.visually-hidden"))
        self._note = CachedElement(el("span.player-note"))
        self._face = CachedElement(el("span"))
        self._level = ""
        self.portrait = el("span.portrait")
        self.catch = CachedElement(scope.button(say("table.catch"), lambda: catch(seat), "catch"))
        parts = (self._name, self._count, self._note, self._partner_hand, self.catch)
        spaced = [child for part in parts for child in (part.element, " ")]
        super().__init__(el("li.player", self.portrait, *spaced))

    def show(self, scene: Scene, position: SeatPosition | None, mood: Mood | None) -> None:
        """With no `position`, it is the seat at the foot."""
        view, seat, seats = scene.view, self._seat, len(scene.players)
        if self.changed("players", scene.players):
            name = player_name(scene.players, seat)
            self._level = bot_level(scene.players, seat)
            self._face = CachedElement(card_art.seat_avatar(scene.players, seat))
            mark = card_art.team_mark(view.rules, seat, seats)
            player = scene.players[seat]
            helps = help_marks.marks(player.helps)
            # A bot that plays for a person keeps their face.
            stand_in = help_marks.stand_in_mark(name) if player.bot and player.face else None
            behind, face = self.fan.element, self._face.element
            fill(self.portrait, behind, face, mark, helps, stand_in, self._medal.element)
            self.set(data_team=card_art.team_number(view.rules, seat, seats))
            self._name.write(name)
            self.catch.set(aria_label=say("table.catch_name", name=name))
        if self.changed("position", position):
            self.set(data_edge="foot" if position is None else "side" if position.y else "top")
            self.style("--x:{:.3f};--y:{:.3f};--bend:{:.3f}".format(*position) if position else "")
        self.set(
            aria_current=seat == view.turn or None,
            data_absent=seat in view.left or seat in scene.away,
            data_last_card=view.sizes[seat] == 1 and view.turn is not None,
        )
        self._face.set(data_mood=mood)
        self.fan.show(view.sizes[seat])
        place = place_of(view, seat)
        if self._medal.changed("place", place):
            label = place and say("table.out.place", number=place)
            self._medal.set(hidden=not place, data_place=place, aria_label=label)
        self._partner_hand.show(view, seat)
        self._count.write(say("table.cards", count=view.sizes[seat]))
        remark = self._remark(scene)
        # Under the foot seat there is no room, and under a partner lie their cards.
        level = "" if remark or position is None or seat == view.partner else self._level
        self._note.write(remark or level)
        self._note.set(data_level=bool(level))
        self.catch.set(hidden=seat not in catchable(view))

    def speak(self, scope: Scope, line: str) -> None:
        """Show a bot's line until `scope` is cleared. It is not read out over the game."""
        bubble = el("span.bot-line", data_text=line, aria_hidden=True)
        self.element.append(bubble)
        self.set(data_speaking=True)
        scope.defer(bubble.remove)
        scope.defer(lambda: self.set(data_speaking=False))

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
        self._lines, self._speech = BotLines(), Scope(scope)
        self._foot = 0
        self._positions: list[SeatPosition | None] = []

    def show(self, scene: Scene) -> None:
        if len(self.seats) != len(scene.players):
            self._scope.clear()
            game, numbers = scene.view.rules.preset, range(len(scene.players))
            self.seats = [Seat(self._scope, game, number, self._catch) for number in numbers]
            self._positions = [None, *positions(len(self.seats) - 1)]
            fill(self.element, *(seat.element for seat in self.seats))
            update(self.element, data_crowded=len(self.seats) > _MOST_AT_FULL_SIZE)
        if scene.view.seat is not None:
            self._foot = scene.view.seat
        mood_of = moods(scene)
        for number, seat in enumerate(self.seats):
            seat.show(scene, self._positions[number - self._foot], mood_of.get(number))
        if (line := self._lines.follow(scene)) and bots_talk.value:
            self._speech.clear()
            self.seats[line.seat].speak(self._speech, say(line.key))
            self._speech.after(_LINE_SECONDS, self._speech.clear)

    def turn_to(self, seat: int) -> None:
        """Put a seat at the foot of the scenes that show no hand."""
        self._foot = seat
