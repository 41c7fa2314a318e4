"""A host's own TURN server: the dialog that asks for it, and handing it to the guests."""

from contextlib import suppress

from game.errors import FormatError
from game.online.commands import SetIceServers
from game.online.protocol.lobby import IceServer
from game.online.transport.servers import MAX_TEXT, BadServer, as_ice_server, typed_turn
from web.browser.dialog import Dialog
from web.browser.dom import DomEvent, Element, el
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.session import Session
from web.storage import store

_TURN = "online.turn"


def fault(error: FormatError | BadServer) -> str:
    """What is wrong with a server, or with the file that lists it."""
    if isinstance(error, BadServer):
        return say(f"online.server.{error.reason}", value=error.value)
    return say(f"fault.{error.reason}", **error.values)


def share(session: Session) -> None:
    """Give the guests of a new table the host's TURN server."""
    with suppress(FormatError, BadServer):
        session.do(SetIceServers((as_ice_server(store.read(_TURN), _TURN),)))


def ask(scope: Scope, session: Session) -> None:
    """Let the host name a TURN server, for this table and their later ones."""
    dialog = Dialog(scope, say("online.turn.title"))
    now = next(iter(session.address.turn), IceServer(()))
    address = _field("address", " ".join(now.urls), placeholder="turn:example.org:3478")
    username, password = _field("username", now.username), _field("password", now.credential)
    error_text = el("p.error-text", role="alert")

    def save(event: DomEvent) -> None:
        event.preventDefault()
        typed = [label.control.value for label in (address, username, password)]
        try:
            servers = (typed_turn(*typed),) if typed[0].strip() else ()
        except (FormatError, BadServer) as error:
            error_text.textContent = fault(error)
            return
        store.write(_TURN, servers[0]._asdict() if servers else None)
        dialog.close()
        session.do(SetIceServers(servers))

    actions = el(
        "div.actions",
        el("button.button.primary", say("online.turn.save")),
        dialog.button(say("online.cancel"), dialog.close),
    )
    form = el("form.stack", address, username, password, error_text, actions)
    dialog.on(form, "submit", save)
    dialog.show(el("p", say("online.turn.why")), el("p.note", say("online.turn.shared")), form)


def _field(key: str, value: str, placeholder: str | None = None) -> Element:
    field = el(
        "input.field",
        type="text",
        value=value,
        placeholder=placeholder,
        maxlength=MAX_TEXT,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    return el("label.labelled", say(f"online.turn.{key}"), field)
