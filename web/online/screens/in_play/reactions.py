"""The few things that players can say to each other: a strip of pictures, and how they appear."""

from collections import defaultdict
from functools import partial

from game.online.commands import React
from game.online.protocol.lobby import REACTIONS, Reaction
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, fill, find_all, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.online import preferences
from web.online.screens.in_play.people import is_table
from web.online.screens.member_names import names
from web.online.session import Session
from web.play.game_screen import GameScreen
from web.play.menu import option_row
from web.table.card_art import seat_avatar
from web.table.display_names import player_name

_SECONDS_SHOWN = 2.6


class ReactionStrip:
    """A button for each reaction. On a shared phone a face says whose they are, and changes it."""

    def __init__(self, scope: Scope, session: Session, game: GameScreen) -> None:
        self._session, self._game, device = session, game, game.device
        self._keys, self._holder = session.status.seats, device.holder
        self._seat = device.speaker if device.people else None
        self._face = scope.button(None, self._next_person, "speaker", hidden=not device.shared)
        buttons = (
            scope.button(
                _picture(reaction),
                partial(self._send, reaction),
                "react",
                aria_label=_words(reaction),
                title=_words(reaction),
            )
            for reaction in REACTIONS
        )
        self.element = el("div.reaction-strip", self._face, *buttons, role="group")
        update(self.element, aria_label=say("online.react.title"))
        self._show_face()
        self._follow_holder()
        self._follow_setting()
        preferences.reactions.watch(scope, self._follow_setting)
        game.shown.watch(scope, lambda _: self._follow_holder())

    def _send(self, reaction: Reaction) -> None:
        key = None if self._seat is None else self._keys[self._seat]
        self._session.do(React(reaction, key))

    def _follow_setting(self) -> None:
        self.element.hidden = not _may_react(self._session)

    def _follow_holder(self) -> None:
        if self._game.device.holder not in (self._holder, None):
            self._seat = self._holder = self._game.device.holder
            self._show_face()
        if self._seat is not None and not self._is_here(self._seat):
            self._next_person()

    def _next_person(self) -> None:
        people = [*self._game.device.people]
        after = people.index(self._seat or 0) + 1
        self._seat = next(filter(self._is_here, people[after:] + people[:after]), self._seat)
        self._show_face()

    def _is_here(self, seat: int) -> bool:
        """The host takes no reaction from someone who has left the table."""
        lobby = self._session.status.lobby
        return bool(lobby and lobby.member(self._keys[seat]))

    def _show_face(self) -> None:
        if self._seat is not None and self._game.device.shared:
            players = self._game.scene.players
            label = say("night.react.as", name=player_name(players, self._seat))
            fill(self._face, seat_avatar(players, self._seat))
            update(self._face, aria_label=label, title=label)


class Reactions:
    """Shows each reaction large, at its maker's seat. It takes no tap and no focus."""

    def __init__(self, scope: Scope, session: Session, game: GameScreen) -> None:
        self._session, self._game = session, game
        self._keys = session.status.seats
        self._layer = el("div.reactions", aria_live="polite")
        self._showing: dict[str, Scope] = defaultdict(lambda: Scope(scope))
        game.main.append(ReactionStrip(scope, session, game).element)
        self._make_room()
        self._lift()
        scope.defer(self._layer.remove)
        scope.defer(lambda: update(game.main, data_reactions=None))
        scope.add_to(game.menu.options, _switch)
        preferences.reactions.watch(scope, self._make_room)
        screen.dialogs_changed.watch(scope, self._lift)
        session.reacted.watch(scope, self._hear)

    def show(self, key: str, reaction: Reaction, name: str = "") -> None:
        """Draw a reaction by the person with this key, in place of their last."""
        scope = self._showing[key]
        scope.clear()
        said = say("online.react.says", name=name, words=_words(reaction)) if name else ""
        bubble = el("div.reaction-bubble", _picture(reaction))
        if portrait := self._portrait(key):
            box = portrait.getBoundingClientRect()
            x, y = box.x + box.width / 2, box.y + box.height / 2
            bubble.style.cssText = f"--x:{x:.0f}px;--y:{y:.0f}px;--face:{box.width:.0f}px"
            update(bubble, data_seated=True)
            bubble.append(
                el("b", _words(reaction), aria_hidden=True), el("span.visually-hidden", said)
            )
        else:
            bubble.append(el("b", said or _words(reaction)))
        self._layer.append(bubble)
        scope.defer(bubble.remove)
        scope.after(_SECONDS_SHOWN, scope.clear)

    def _hear(self, key: str, reaction: Reaction) -> None:
        if (lobby := self._session.status.lobby) and preferences.reactions.value:
            self.show(key, reaction, names(lobby).get(key, ""))

    def _portrait(self, key: str) -> Element | None:
        """A seat's face, unless it is out of sight, or a picture there would cover `Catch`."""
        if key not in self._keys or screen.dialogs:
            return None
        seat = self._keys.index(key)
        portrait = find_all(".players .portrait", self._game.main)[seat]
        is_clear = portrait.clientWidth and seat not in self._game.scene.view.catchable
        return portrait if is_clear else None

    def _make_room(self) -> None:
        update(self._game.main, data_reactions=_may_react(self._session))

    def _lift(self) -> None:
        # Outside the uppermost modal dialog, it would be neither seen nor heard.
        layer = (self._game.main, *screen.dialogs)[-1]
        if self._layer.parentNode != layer:
            fill(self._layer)
            layer.append(self._layer)


def _may_react(session: Session) -> bool:
    return preferences.reactions.value and not is_table(session.status)


def _words(reaction: Reaction) -> str:
    return say(f"online.reactions.{reaction}")


def _picture(reaction: Reaction) -> Element:
    return el("span.reaction-picture", data_reaction=reaction)


def _switch(menu: Dialog) -> list[Element]:
    mute = el("input.switch", type="checkbox", checked=not preferences.reactions.value)
    menu.on(mute, "change", lambda _: preferences.reactions.set(not mute.checked))
    return [option_row("reactions", say("online.react.mute"), mute)]
