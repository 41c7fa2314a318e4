"""Says why a shared phone shows no cards, while nobody has picked it up."""

from web.browser.dom import el, find
from web.i18n.words import say
from web.online.screens.in_play.people import own_players
from web.online.session import Session
from web.play.game_screen import GameScreen
from web.table.cached_element import CachedElement


class HiddenHandsNote:
    """It lies where a hand would be: after the deal, a reload, or the holder's going on a break."""

    def __init__(self, session: Session, game: GameScreen) -> None:
        self._session, self._game = session, game
        self._note = CachedElement(el("p.hidden-hands", say("night.shared.hidden_hands")))
        find(".board", game.main).append(self._note.element)

    def refresh(self) -> None:
        scene = self._game.scene
        waits = any(not person.on_break for person in own_players(self._session.status, scene))
        self._note.set(hidden=not (waits and scene.view.seat is None))
