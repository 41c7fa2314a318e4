"""Where a screen shows its one notice, with the button that mends it."""

from web.browser import assets, page_events, screen
from web.browser.dom import Element, el, fill
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.screens import notices, turn_server_dialog
from web.online.screens.notices import Notice
from web.online.session import Session

LONG_SECONDS = 4


class NoticeBar:
    """Empty while all is well."""

    def __init__(self, scope: Scope, session: Session) -> None:
        self.element = el("div.notice-bar", role="status")
        self.notice: Notice | None = None
        self._scope, self._session = scope, session
        self._controls = Scope(scope)
        self._timer: Scope | None = None
        self._long = False
        self._put_off: Notice | None = None

    def refresh(self) -> None:
        session, status = self._session, self._session.status
        if status.trouble is None:
            if self._timer:
                self._timer.close()
            self._timer, self._long = None, False
        elif self._timer is None:
            self._timer = self._scope.after(LONG_SECONDS, self._on_long_wait)
        direct = session.address.direct
        notice = notices.for_table(status, session.trouble, direct=direct, long=self._long)
        if notice is None and status.hosting:
            no_path = session.transport.direct.no_path
            notice = notices.for_host(status, "no_path" if no_path else session.trouble)
        self._show(None if notice == self._put_off else notice)

    def _show(self, notice: Notice | None) -> None:
        if notice == self.notice:
            return
        self.notice = notice
        self._controls.clear()
        if notice is None:
            fill(self.element)
            return
        fill(
            self.element,
            el("strong", notice.title, data_busy=notice.busy),
            el("p", notice.advice) if notice.advice else None,
            el("div.actions", self._remedy(notice), self._not_now()) if notice.remedy else None,
        )

    def _on_long_wait(self) -> None:
        self._long = True
        self.refresh()

    def _not_now(self) -> Element:
        """A host's table goes on meanwhile, so the notice must not stay in the way."""

        def put_off() -> None:
            self._put_off = self.notice
            self.refresh()
            page_events.send("content-replaced")

        hidden = not self._session.status.hosting
        return self._controls.button(say("online.not_now"), put_off, "button.quiet", hidden=hidden)

    def _remedy(self, notice: Notice) -> Element | None:
        controls, session = self._controls, self._session
        match notice.remedy:
            case "update":
                label = say("online.version.update")
                return controls.button(label, lambda: controls.spawn(_update()), "button.primary")
            case "turn":
                label = say("online.turn.title")
                return controls.button(label, lambda: turn_server_dialog.ask(self._scope, session))
        return None


async def _update() -> None:
    try:
        await assets.take_new_release()
    except assets.Unavailable:
        screen.toast(say("trouble.unavailable"))
