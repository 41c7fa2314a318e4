"""Beside a big screen, a phone can show little but its hand."""

from web.browser.dom import update
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.screens.in_play.people import has_big_screen
from web.online.session import Session
from web.play.game_screen import GameScreen
from web.storage.settings import Setting
from web.table import sound
from web.table.cached_element import CachedElement

wanted = Setting("online.large_hand", False)


class LargeHand:
    """The whole table comes back by itself when the big screen goes, and while no hand shows."""

    def __init__(self, scope: Scope, session: Session, game: GameScreen) -> None:
        self._session, self._game = session, game
        label = say("night.screen.large_hand")
        button = scope.icon_button("large-hand", label, lambda: wanted.set(not wanted.value))
        self._button = CachedElement(button)
        game.table.tools.append(button)
        wanted.watch(scope, self.refresh)
        scope.defer(lambda: self._apply(large=False))

    def refresh(self) -> None:
        offered = has_big_screen(self._session.status)
        self._button.set(hidden=not offered, aria_pressed=wanted.value)
        self._apply(large=offered and wanted.value)

    def _apply(self, *, large: bool) -> None:
        sound.elsewhere = large
        fills_screen = large and self._game.scene.view.seat is not None
        if self._button.changed("large", fills_screen):
            update(self._game.main, data_large_hand=fills_screen)
