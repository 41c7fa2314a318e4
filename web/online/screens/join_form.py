"""Python's part in the form that asks a guest's name. `web/home/join_form.js` opens it."""

from game.formats.pasted_links import as_sent
from game.names import typed_name
from game.online.commands import Join
from game.online.table_code.code import LENGTH, CodeError, read_code
from game.online.table_code.exchange import Picture
from web.browser import page_events, screen
from web.browser.dom import Element, el, fill, find, optional, update
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.online import preferences
from web.online.screens.code_picture import code_picture
from web.online.screens.name_field import name_fault
from web.online.screens.notice_bar import NoticeBar
from web.online.session import Session

_waiting: list[Session] = []
"""The session that is looking for the table while its guest types, if there is one."""


def is_open() -> bool:
    return not find("#join").hidden


def asks_for_code() -> bool:
    return bool(find("#join").dataset.way == "code")


def pasted_link() -> str:
    """Any invite link in the code's field. An app installed on an iPhone opens no links."""
    typed = str(_part("[name=code]").value)
    return typed if asks_for_code() and "#join=" in as_sent(typed).lower() else ""


def show_error(text: str, field: str = "code") -> None:
    """Say what is wrong, and put the cursor in the field with that name."""
    _part("[role=alert]").textContent = text
    if text:
        _part(f"[name={field}]").focus()


def take_request() -> Join | None:
    """What the guest asks for, whose name is remembered; None once they are told why not."""
    typed = _part("[name=nickname]").value
    watching = bool(optional(_part("[name=watch][aria-busy]")))
    if watching and not typed.strip():  # Typing on a television is slow.
        show_error("")
        return Join(say("lobby.watcher_name"), watching=True)
    show_error(fault := name_fault(typed), "nickname")
    if fault:
        return None
    preferences.name.set(typed_name(typed))
    return Join(preferences.name.value, preferences.face.value, watching)


def take_code() -> str:
    """The code that was typed; empty once the guest is told why it is none."""
    try:
        return read_code(_part("[name=code]").value)
    except CodeError as error:
        values = {"count": LENGTH, "character": error.character}
        show_error(say(f"online.code.wrong_{error.reason}", **values), "code")
        return ""


def show_picture(scope: Scope, picture: Picture) -> None:
    """Show the picture in place of the fields, while `scope` lasts."""
    title = el("h2", say("online.code.show_host"), tabindex=-1)
    waiting = el("p.note", say("online.code.waiting"))
    _show_below(scope, el("div.panel.stack", title, code_picture(picture), waiting))
    update(find("#join"), data_asked=True)
    scope.defer(lambda: update(find("#join"), data_asked=None))
    title.focus()
    page_events.send("content-replaced")


def ask_name(session: Session, then: Action) -> None:
    """Look for the table while the guest types. `then` takes over the session, and the page."""
    scope, whose = Scope(screen.showing), _part(".whose")
    notices = NoticeBar(scope, session)

    def is_done() -> bool:
        return bool(session.status.name or session.status.ending)

    def refresh() -> None:
        status = session.status
        if is_done():
            scope.close()
            then()
            return
        owner = say("online.whose", name=status.host_name) if status.host_name else ""
        if owner != whose.textContent:
            whose.textContent = owner
        notices.refresh()
        # That we are looking is no news to someone who has a name to type.
        is_news = notices.notice and notices.notice.advice and not session.address.direct
        notices.element.hidden = not is_news

    scope.add_to(_waiting, session)
    scope.defer(lambda: None if is_done() else session.stop())
    scope.defer(whose.replaceChildren)
    _show_below(scope, notices.element)
    page_events.listen(scope, "home", lambda _: screen.showing.clear())
    session.changed.watch(scope, refresh)
    session.start()


def join_as(request: Join | None) -> bool:
    """Give any request to the table that `ask_name` has opened, and tell whether there is one."""
    is_waiting = bool(_waiting)
    if is_waiting and request:
        _waiting[0].do(request)
    return is_waiting


def _part(selector: str) -> Element:
    return find(selector, find("#join"))


def _show_below(scope: Scope, element: Element) -> None:
    fill(_part(".below"), element)
    scope.defer(element.remove)
