"""The one screen that is showing, and what it may ask of the page around it."""

from functools import partial

from js import URL, Blob, document, history, location, navigator
from pyodide.ffi import JsException

from web.browser import page_events
from web.browser.dom import DomEvent, Element, el, fill, find, plain
from web.browser.observers import Observers
from web.browser.scope import Action, Scope

TOAST_SECONDS = 6
_WAKE_LOCK_RETRY_SECONDS = 15
"""Asking again at every tap would slow them all."""

page = Scope()
"""Lasts as long as the page."""

showing = Scope(page)
"""Lasts until another screen is shown, so that no dialog of Home's is left lying over a game."""

dialogs: list[Element] = []
"""The modal dialogs that are open, with the uppermost last."""

dialogs_changed = Observers[[]]()
held_changed = Observers[[]]()

_toast = Scope(page)
_holders: list[Scope] = []


def enter(name: str) -> tuple[Scope, Element]:
    """Close the screen that is showing, and give the scope and empty `main` of a new one."""
    showing.clear()
    page_events.send("left-home")
    page_events.count(showing, "screens")
    main = el(f"main.screen.{name}", tabindex=-1)
    find("#front").hidden = True
    document.body.prepend(main)
    main.focus()
    showing.defer(main.remove)
    page_events.listen(showing, "home", lambda _: showing.clear())
    return Scope(showing), main


def go_home() -> None:
    """Close the screen that is showing, and return to Home."""
    showing.clear()
    page_events.send("home")


def show_in_address_bar(fragment: str) -> None:
    """Make a reload lead to `fragment`."""
    if location.hash != fragment:
        history.replaceState(history.state, "", location.pathname + location.search + fragment)


def on_back(scope: Scope, action: Action) -> None:
    """Have the browser's Back do `action`, where it would have gone to Home."""

    def instead(event: DomEvent) -> None:
        event.preventDefault()
        action()

    page_events.listen(scope, "back-pressed", instead)


def hold(scope: Scope) -> None:
    """Ask a local game to stand still while `scope` lasts."""
    scope.defer(held_changed.notify)
    scope.add_to(_holders, scope)
    held_changed.notify()


def is_held() -> bool:
    """Whether the player is looking at something other than the table."""
    return bool(_holders or document.hidden)


def keep_awake(scope: Scope) -> None:
    """Keep the display on while `scope` lasts, where the browser allows it."""
    lock = Scope(scope)

    def renew_on_touch() -> None:
        for gesture in ("pointerup", "keydown"):
            lock.on(document, gesture, partial(renew, touched=True), capture=True)

    async def request(*, touched: bool) -> None:
        try:
            lock.defer((await navigator.wakeLock.request("screen")).release)
        except JsException:  # Refused on a low battery, and by Safari until the page is touched.
            if touched:
                lock.after(_WAKE_LOCK_RETRY_SECONDS, renew_on_touch)
            else:
                renew_on_touch()

    def renew(_: object = None, *, touched: bool = False) -> None:
        lock.clear()
        if not document.hidden:
            lock.spawn(request(touched=touched))

    if hasattr(navigator, "wakeLock"):
        scope.on(document, "visibilitychange", renew)
        renew()


def toast(message: str) -> None:
    """Show and announce a short notice."""

    def lift() -> None:
        # Outside the uppermost modal dialog, a notice would be neither seen nor heard.
        layer = (document.body, *dialogs)[-1]
        if notices.parentNode != layer:
            layer.append(notices)

    _toast.clear()
    notices = find("#toasts")
    lift()
    fill(notices, el("p.toast", message))
    dialogs_changed.watch(_toast, lift)
    page_events.count(_toast, "toasts")
    _toast.defer(lambda: document.body.append(notices))
    _toast.defer(notices.replaceChildren)
    _toast.after(TOAST_SECONDS, _toast.clear)


def download_record(text: str) -> None:
    download("empty-hand-record.json", text)


def download(filename: str, text: str) -> None:
    """Hand the player a JSON file."""
    url = URL.createObjectURL(Blob.new(plain([text]), type="application/json"))
    el("a", href=url, download=filename).click()
    page.after(60, lambda: URL.revokeObjectURL(url))
