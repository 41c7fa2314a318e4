"""The pause that the table's leader can call for everyone."""

from game.online.commands import Pause
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.session import Session
from web.play.menu import Menu


class PauseDialog:
    """Offers the pause in the menu, and covers the table while it lasts."""

    def __init__(self, scope: Scope, session: Session, menu: Menu) -> None:
        self.dialog: Dialog | None = None
        self._scope, self._session, self._menu = scope, session, menu
        self._shown: tuple[bool, str] | None = None
        scope.add_to(menu.shortcuts, self._menu_buttons)

    def refresh(self) -> None:
        status, wanted = self._session.status, None
        if (lobby := status.lobby) and lobby.pause:
            leader = lobby.member(status.leader)
            may_end = status.leads or (lobby.pause == "anyone" and status.has_vote)
            wanted = may_end, leader.name if leader else status.host_name
        if wanted == self._shown:
            return
        self._shown, last, self.dialog = wanted, self.dialog, None
        if wanted:
            self._open(*wanted)
        if last:
            last.close()

    def _open(self, may_end: bool, leader: str) -> None:
        dialog = Dialog(self._scope, say("night.pause.title"), "modal.paused", escapable=False)
        screen.hold(dialog)  # So that no pass screen opens over it.
        why = say("night.pause.why") if may_end else say("night.pause.wait", name=leader)
        go_on = dialog.button(
            say("table.idle.go_on"), lambda: self._session.do(Pause(paused=False)), "button.primary"
        )
        menu = dialog.button(say("menu.title"), self._menu.open, "button.quiet")
        self.dialog = dialog
        dialog.show(el("p", why), el("div.actions.stacked", go_on if may_end else None, menu))

    def _menu_buttons(self, menu: Dialog) -> list[Element]:
        status = self._session.status
        if not status.leads or status.phase != "playing" or self.dialog:
            return []
        return [menu.choice(say("night.pause.ask"), lambda: self._session.do(Pause(paused=True)))]
