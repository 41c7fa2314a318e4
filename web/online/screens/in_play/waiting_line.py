"""Says who holds the game up, and offers a nudge or a bot."""

from game.online.commands import HandToBot, Nudge
from game.online.host.turn_wait import NUDGE_GAP
from web.browser import page_events
from web.browser.dom import Element, el, update
from web.browser.observers import Observers
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.screens.in_play.people import HoldUp, hold_up
from web.online.session import Session
from web.play.game_screen import GameScreen
from web.table.headline import headline


class WaitingLine:
    """It stands on the table's line of advice."""

    def __init__(self, scope: Scope, session: Session, game: GameScreen) -> None:
        self.nudged: Observers[[int]] = Observers()
        """Told of the seat that someone has just nudged."""
        self._session, self._game = session, game
        self._controls, self._rest = Scope(scope), Scope(scope)
        self._shown: HoldUp | None = None
        self._line: Element | None = None
        self._nudges = game.scene.nudges
        self._nudge = scope.button(say("night.wait.nudge"), lambda: session.do(Nudge()))

    def refresh(self) -> None:
        scene = self._game.scene
        nudges, self._nudges = self._nudges, scene.nudges
        if scene.nudges > nudges and scene.view.turn is not None:
            update(self._nudge, aria_disabled=True)
            self._rest.clear()
            self._rest.after(NUDGE_GAP / 1000, lambda: update(self._nudge, aria_disabled=None))
            self.nudged.notify(scene.view.turn)
        if (wanted := hold_up(self._session.status, scene)) != self._shown:
            self._shown, self._game.tips_paused = wanted, bool(wanted)
            self._show(wanted)

    def _show(self, wait: HoldUp | None) -> None:
        self._controls.clear()
        if wait is None:
            self._game.table.unpoint(self._line)
            return
        member = wait.member
        words = headline("online.game.away" if member.away else "night.wait.slow", member.name)
        bot = self._controls.button(
            say("online.game.hand_to_bot"), lambda: self._session.do(HandToBot(member.key))
        )
        self._line = el(
            "span.absent",
            el("span", *words),
            self._nudge if wait.may_nudge else None,
            bot if wait.may_hand_to_bot else None,
        )
        self._game.table.point(self._line)
        page_events.send("content-replaced")
