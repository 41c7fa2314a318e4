"""Before the lobby: a guest who has given a name waits to be let in. And the way out again."""

from game.online.status import Ending
from web.browser import screen
from web.browser.dom import Child, Element, el, fill, find
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.online.screens.link_field import LinkField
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
    heading = el("h1", title, tabindex=-1)
    main.className = "screen join"
    crowd = find(".crowd", find("#join-fields").content).cloneNode(True)
    fill(main, el("div.stack", crowd, heading, *children))
    heading.focus()


class JoinScreen:
    """With a direct `offer`, the guest gets a reply to carry back to the host."""

    def __init__(
        self, scope: Scope, main: Element, session: Session, offer: Signal | None, leave: Action
    ) -> None:
        self._session = session
        self._notices = NoticeBar(scope, session)
        self._whose = el("p.whose")
        self._error_text = el("p.error-text", role="alert")
        self._reply = LinkField(scope, say("online.direct.your_reply"))
        self._carry = el(
            "div.panel.stack", el("p", say("online.direct.carry")), self._reply.element
        )
        self._carry.hidden = offer is None
        cancel = el("div.asides", scope.button(say("online.cancel"), leave, "link"))
        parts = (self._whose, self._error_text, self._notices.element, self._carry, cancel)
        _frame(main, say("online.door"), *parts)
        status = session.status
        if offer:
            scope.spawn(self._make_reply(offer))
        elif session.address.direct and not session.transport.direct.used:
            had_seat = status.lobby and status.lobby.member(status.me)
            self._error_text.textContent = say(f"online.direct.{'used' if had_seat else 'spent'}")

    def refresh(self) -> None:
        session, status = self._session, self._session.status
        self._whose.textContent = status.host_name and say("online.whose", name=status.host_name)
        self._notices.refresh()
        direct = session.transport.direct
        # The host cannot be late before the guest has carried the reply over.
        carrying = session.address.direct and not direct.used
        self._notices.element.hidden = carrying and not direct.no_path
        if direct.used:
            self._carry.hidden = True

    async def _make_reply(self, offer: Signal) -> None:
        try:
            answer = await self._session.transport.direct.answer(offer)
        except (BadCode, NoWebRtc) as error:
            self._carry.hidden = True
            why = "bad_link.damaged" if isinstance(error, BadCode) else "cannot.no_webrtc"
            self._error_text.textContent = say(f"online.{why}")
        else:
            self._reply.show(page_link(f"#{answer.code()}", "answer.html"))
