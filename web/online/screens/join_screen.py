"""Before the lobby: a guest gives a name, and waits to be let in. And the way out again."""

from game.names import typed_name
from game.online.commands import Join
from game.online.status import Ending
from web.browser import screen
from web.browser.dom import Child, DomEvent, Element, el, fill
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.online import preferences
from web.online.screens.link_field import LinkField
from web.online.screens.name_field import name_fault, name_field
from web.online.screens.notice_bar import NoticeBar
from web.online.session import Session
from web.online.transport.codes import BadCode, Signal
from web.online.transport.webrtc import NoWebRtc
from web.widgets.sharing import page_link


def show_ending(scope: Scope, main: Element, ending: Ending, come_back: Action) -> None:
    """Say why this browser is no longer at the table."""
    back = scope.button(say("online.ended.play_here"), come_back, "button.primary")
    _frame(
        main,
        say(f"online.ended.{ending}.title"),
        el("p", say(f"online.ended.{ending}.advice")),
        el(
            "div.actions.stacked",
            back if ending == "replaced" else None,
            scope.button(say("local.home"), screen.go_home),
        ),
    )


def _frame(main: Element, title: str, *children: Child) -> None:
    shapes = (el("span.avatar", data_avatar=f"person-{seat}") for seat in range(4))
    heading = el("h1", title, tabindex=-1)
    main.className = "screen join"
    fill(main, el("div.stack", el("div.crowd", *shapes, aria_hidden=True), heading, *children))
    heading.focus()


class JoinScreen:
    """With a direct `offer`, joining gives the guest a reply to carry back to the host."""

    def __init__(
        self, scope: Scope, main: Element, session: Session, offer: Signal | None, leave: Action
    ) -> None:
        self._scope, self._session, self._offer = scope, session, offer
        self._notices = NoticeBar(scope, session)
        self._name = name_field(preferences.name.value)
        self._error_text = el("p.error-text", role="alert")
        join = el("button.button.primary", say("online.join"))
        self._form = el("form.stack", self._name, join)
        self._reply = LinkField(scope, say("online.direct.your_reply"))
        self._carry = el(
            "div.panel.stack", el("p", say("online.direct.carry")), self._reply.element, hidden=True
        )
        scope.on(self._form, "submit", self._submit)
        cancel = el("div.asides", scope.button(say("online.cancel"), leave, "link"))
        parts = (self._form, self._error_text, self._carry, self._notices.element, cancel)
        _frame(main, say("online.door"), *parts)
        if session.address.direct and offer is None:
            self._error_text.textContent = say("online.direct.used")
        elif session.status.name:
            self._answer()

    def refresh(self) -> None:
        status, direct = self._session.status, self._session.address.direct
        self._form.hidden = bool(status.name) or (direct and self._offer is None)
        self._notices.refresh()
        notice = self._notices.notice
        # No need to say that we wait while the guest has a name to type, or a reply to carry.
        busy_guest = direct or not (status.name or (notice and notice.advice))
        apart = status.trouble in ("no_host", "no_majority")
        self._notices.element.hidden = busy_guest and apart
        if direct and not apart:
            self._carry.hidden = True

    def _submit(self, event: DomEvent) -> None:
        event.preventDefault()
        field = self._name.control
        self._error_text.textContent = name_fault(field.value)
        if self._error_text.textContent:
            field.focus()
            return
        preferences.name.set(typed_name(field.value))
        self._answer()
        self._session.do(Join(preferences.name.value))

    def _answer(self) -> None:
        if self._offer:
            self._carry.hidden = False
            self._scope.spawn(self._make_reply(self._offer))

    async def _make_reply(self, offer: Signal) -> None:
        try:
            answer = await self._session.transport.direct.answer(offer)
        except (BadCode, NoWebRtc) as error:
            self._carry.hidden = True
            why = "bad_link.damaged" if isinstance(error, BadCode) else "cannot.no_webrtc"
            self._error_text.textContent = say(f"online.{why}")
        else:
            self._reply.show(page_link(f"#{answer.code()}", "answer.html"))
