"""The one screen that is showing, and what it may ask of the page around it."""

from js import URL, Blob, document, history, location, navigator
from pyodide.ffi import JsException

from web.browser.dom import DomEvent, Element, el, fill, find, find_all, plain, send
from web.browser.scope import Action, Scope

TOAST_SECONDS = 6

page = Scope()
"""Lasts as long as the page."""

showing = Scope(page)
"""Lasts until another screen is shown, so that no dialog of Home's is left lying over a game."""

_toast = Scope(page)
_holders: set[Scope] = set()


def enter(name: str) -> tuple[Scope, Element]:
    """Close the screen that is showing, and give the scope and empty `main` of a new one."""
    showing.clear()
    send("away")
    main = el(f"main.screen.{name}", tabindex=-1)
    find("#front").hidden = True
    document.body.prepend(main)
    main.focus()
    showing.defer(main.remove)
    showing.on(document, "home", lambda _: showing.clear())
    return Scope(showing), main


def go_home() -> None:
    """Close the screen that is showing, and return to Home."""
    showing.clear()
    send("home")


def show_in_address_bar(fragment: str) -> None:
    """Make a reload lead to `fragment`."""
    if location.hash != fragment:
        history.replaceState(history.state, "", location.pathname + location.search + fragment)


def on_back(scope: Scope, action: Action) -> None:
    """Have the browser's Back do `action`, where it would have gone to Home."""

    def instead(event: DomEvent) -> None:
        event.preventDefault()
        action()

    scope.on(document, "back", instead)


def hold(scope: Scope) -> None:
    """Ask a local game to stand still while `scope` lasts. It hears the event "held"."""

    def release() -> None:
        _holders.discard(scope)
        send("held")

    _holders.add(scope)
    scope.defer(release)
    send("held")


def is_held() -> bool:
    """Whether the player is looking at something other than the table."""
    return bool(_holders or document.hidden)


def keep_awake(scope: Scope) -> None:
    """Keep the display on while `scope` lasts, where the browser allows it."""
    lock = Scope(scope)

    async def request() -> None:
        try:
            lock.defer((await navigator.wakeLock.request("screen")).release)
        except JsException:  # Refused on a low battery, and by Safari until the page is touched.
            for gesture in ("pointerup", "keydown"):
                lock.on(document, gesture, renew, capture=True)

    def renew(_: DomEvent = None) -> None:
        lock.clear()
        if not document.hidden:
            lock.spawn(request())

    if hasattr(navigator, "wakeLock"):
        scope.on(document, "visibilitychange", renew)
        renew()


def toast(message: str) -> None:
    """Show and announce a short notice."""

    def lift(_: DomEvent = None) -> None:
        # Outside the uppermost modal dialog, a notice would be neither seen nor heard.
        layer = (document.body, *find_all("dialog:modal"))[-1]
        if notices.parentNode != layer:
            layer.append(notices)

    _toast.clear()
    notices = find("#toasts")
    lift()
    fill(notices, el("p.toast", message))
    _toast.on(document, "dialogs", lift)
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
