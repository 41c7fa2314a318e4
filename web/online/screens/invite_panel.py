"""The ways to invite: a code, one link for everyone, or one direct invitation a guest."""

import re

from js import BroadcastChannel, location

from web.browser import page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import DomEvent, Element, el, fill, plain, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.invite_link import InviteLink
from web.online.screens import turn_server_dialog
from web.online.screens.link_field import LinkField
from web.online.screens.own_people import only_watches
from web.online.session import Session
from web.online.table_code import CodeListener
from web.online.transport.codes import BadCode, read_signal
from web.online.transport.direct import UnknownTicket
from web.online.transport.webrtc import NoWebRtc, has_webrtc
from web.widgets.sharing import page_link

_INVITE_PAGE = "join.html"
_CHANNEL = "emptyhand.answers"
_THIS_COMPUTER = re.compile(r"(.+\.)?localhost|127(\.\d+){3}|\[::1\]")


def invite_url(session: Session) -> str:
    """The one link for all guests."""
    return page_link(session.address.fragment, _INVITE_PAGE)


def take_answers(scope: Scope, session: Session) -> None:
    """Listen to the signalling page, which hands on a reply that was opened on this device."""
    channel = BroadcastChannel.new(_CHANNEL)
    scope.defer(channel.close)

    async def take(code: str) -> None:
        channel.postMessage(plain({"code": code, "outcome": await _accept(session, code)}))

    def heard(event: DomEvent) -> None:
        if isinstance(event.data, str) and session.status.hosting:
            scope.spawn(take(event.data))

    scope.on(channel, "message", heard)


async def _accept(session: Session, reply: str) -> str:
    """The key, in the wording of `answer`, of what came of a guest's reply."""
    try:
        await session.transport.direct.accept(read_signal(reply, "answer"))
    except BadCode:
        return "damaged"
    except UnknownTicket:
        return "unknown"
    return "taken"


class InvitePanel:
    """A panel. Guests get the link for everyone, to pass on, and a big screen the code too."""

    def __init__(self, scope: Scope, session: Session, codes: CodeListener) -> None:
        self.element = el("div.stack.invite")
        self._session, self._codes = session, codes
        self._scope, self._offering = Scope(scope), Scope(scope)
        self._draw(direct=not session.has_relays)
        codes.changed.watch(scope, self.refresh)

    def refresh(self) -> None:
        session = self._session
        if not self._direct:
            self._link.show(invite_url(session))
            stuck = session.transport.reach.relays_down
            warning = say("online.no_relay.host") if stuck and session.status.hosting else ""
            if warning != self._error_text.textContent:
                self._error_text.textContent = warning
            update(self._switch, class_="button" if stuck else "link")
        elif self._offered_for != session.address:
            self._renew()
        lobby, code = session.status.lobby, self._codes.code
        if lobby and not session.status.hosting and only_watches(lobby, session.status.me):
            code = lobby.table_code
        if self._code.value != code:
            self._code.value = code
            self._code.style.setProperty("--wide-letters", sum(map(code.count, "MW")))
        self._code_box.hidden = self._direct or not code
        self._help.hidden = not session.status.hosting
        self._switch.hidden = not (session.status.hosting and session.has_relays and has_webrtc())

    def _draw(self, *, direct: bool) -> None:
        scope = self._scope
        scope.clear()
        self._offering.clear()
        self._direct = direct
        self._offered_for: InviteLink | None = None
        self._error_text = el("p.error-text", role="alert")
        label = say("online.invite.by_relay") if direct else say("online.invite.directly")
        self._switch = scope.button(label, self._change_route, "link")
        another = scope.button(say("online.direct.another"), self._renew, "link", hidden=not direct)
        self._help = scope.button(say("online.help.title"), self._show_help, "link")
        self._code = el("input", type="text", readonly=True, translate="no")
        how = say("online.code.how", button=say("home.by_code"))
        code_label = el("label", say("online.code.label"), self._code)
        self._code_box = el("div.table-code", code_label, el("p.note", how))
        # An invitation without a relay is long, and its QR code needs the whole width.
        beside = None if direct else el("div.ways-in", el("p", say("lobby.scan")), self._code_box)
        self._link = LinkField(scope, say("online.invite.link"), beside)
        local = _THIS_COMPUTER.fullmatch(location.hostname)
        fill(
            self.element,
            el("p", say("online.direct.step_1")) if direct else None,
            self._link.element,
            el("p.note.local-only", say("online.invite.localhost")) if local else None,
            *(self._direct_steps() if direct else ()),
            self._error_text,
            el("div.asides", another, self._switch, self._help),
        )
        self.refresh()

    def _change_route(self) -> None:
        self._draw(direct=not self._direct)
        self._switch.focus()
        page_events.send("content-replaced")

    def _show_help(self) -> None:
        dialog = Dialog(self._scope, say("online.help.title"), "modal.notice")
        turn = dialog.choice(
            say("online.turn.title"), lambda: turn_server_dialog.ask(self._scope, self._session)
        )
        close = dialog.button(say("trouble.close"), dialog.close, "button.primary")
        advice = (el("p", say(f"online.help.{part}")) for part in ("on_screen", "same_wifi"))
        why = el("p.note", say("online.turn.why"))
        dialog.show(*advice, why, el("div.actions", close, turn))

    def _direct_steps(self) -> list[Element]:
        field = el("input.field", type="text", autocomplete="off", autocapitalize="off")
        connect = el("button.button", say("online.direct.connect"))
        form = el("form.beside", el("label.labelled", say("online.direct.reply"), field), connect)

        async def accept() -> None:
            outcome = await _accept(self._session, field.value)
            self._error_text.textContent = "" if outcome == "taken" else say(f"answer.{outcome}")
            if outcome == "taken":
                field.value = ""
                screen.toast(say("online.direct.connecting"))

        def submit(event: DomEvent) -> None:
            event.preventDefault()
            self._scope.spawn(accept())

        self._scope.on(form, "submit", submit)
        return [el("p", say("online.direct.step_2")), form]

    def _renew(self) -> None:
        """Show a new invitation. Those sent already stay good."""
        self._offering.clear()
        self._offered_for = self._session.address
        self._link.show("")
        self._error_text.textContent = ""
        self._offering.spawn(self._offer(self._offered_for))

    async def _offer(self, address: InviteLink) -> None:
        try:
            offer = await self._session.transport.direct.offer()
        except NoWebRtc:
            self._error_text.textContent = say("online.cannot.no_webrtc")
            return
        fragment = address._replace(direct=True, offer=offer).fragment
        self._link.show(page_link(fragment, _INVITE_PAGE))
        await self._session.transport.direct.answered(offer)
        self._scope.after(0, self._renew)
