"""Where a screen shows its one notice, with the buttons that mend it."""

from js import document

from game.online.commands import StartOver
from web.browser import assets, page_events, screen
from web.browser.dialog import confirm
from web.browser.dom import Element, el, fill
from web.browser.scope import Scope
from web.i18n.words import say
from web.navigation import router
from web.online.screens import turn_server_dialog
from web.online.screens.notices import Connectivity, Notice, Remedy, notice_for
from web.online.session import Session


class NoticeBar:
    """Empty while all is well."""

    def __init__(self, scope: Scope, session: Session) -> None:
        self.element = el("div.notice-bar", role="status")
        self.notice: Notice | None = None
        self._scope, self._session = scope, session
        self._controls, self._question = Scope(scope), Scope(scope)
        self._put_off: Notice | None = None

    def refresh(self) -> None:
        session, transport = self._session, self._session.transport
        network = Connectivity(transport.reach, session.has_relays, transport.direct.no_path)
        notice = notice_for(session.status, network)
        if notice != self._put_off:
            self._put_off = None
        if not session.status.can_start_over:
            self._question.clear()
        self._show(None if self._put_off else notice)

    def _show(self, notice: Notice | None) -> None:
        if notice == self.notice:
            return
        if any(each and each.remedies for each in (notice, self.notice)):
            page_events.send("content-replaced")
        self.notice = notice
        self._controls.clear()
        if notice is None:
            fill(self.element)
            return
        fill(
            self.element,
            el("strong", notice.title, data_busy=notice.busy),
            el("p", notice.advice) if notice.advice else None,
            el("div.actions", *map(self._button, notice.remedies)) if notice.remedies else None,
        )

    def _button(self, remedy: Remedy) -> Element:
        controls, button = self._controls, self._controls.button
        match remedy:
            case "update":
                label = say("online.version.update")
                return button(label, lambda: controls.spawn(_update()), "button.primary")
            case "turn":
                label = say("online.turn.title")
                return button(label, lambda: turn_server_dialog.ask(self._scope, self._session))
            case "start_over":
                return button(say("online.start_over.offer"), self._ask_to_start_over)
            case "new_table":
                return button(say("online.gone.new_table"), lambda: _new_table(self._scope))
            case "home":
                return button(say("local.home"), screen.go_home, "button.quiet")
            case "not_now":
                return button(say("online.not_now"), self._put_it_off, "button.quiet")

    def _put_it_off(self) -> None:
        self._put_off = self.notice
        self.refresh()

    def _ask_to_start_over(self) -> None:
        words = (say(f"online.start_over.{part}") for part in ("title", "why", "no", "yes"))
        title, question, no, yes = words
        confirm(self._question, title, question, no, yes, lambda: self._session.do(StartOver()))


def _new_table(scope: Scope) -> None:
    router.go(scope, ("host", document.documentElement.dataset.game))


async def _update() -> None:
    try:
        await assets.take_new_release()
    except assets.Unavailable:
        screen.toast(say("trouble.unavailable"))
