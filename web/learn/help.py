"""Help at the table: its static pages, shown in a dialog so that the game stays as it is."""

from js import DOMParser, fetch
from pyodide.ffi import JsException

from web.browser import assets, page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import DomEvent, Element, el, fill, find, optional
from web.browser.scope import Scope
from web.i18n.words import language, say


async def show(scope: Scope, game: str, instead_of: Dialog) -> None:
    """Open Help at a game's page, or raise `Unavailable`."""
    first = await _fetch(f"{game}.html")
    instead_of.close()
    HelpDialog(scope).open(first)


class HelpDialog(Dialog):
    def __init__(self, parent: Scope) -> None:
        super().__init__(parent, say("learn.help"), "help-dialog")
        self._page = el("div")
        self._loading = Scope(self)

    def open(self, article: Element) -> None:
        back = self.button(say("learn.back"), self.close, "button.primary")
        self.on(self._page, "click", self._follow)
        self.show(self._page, el("footer", back))
        self._turn_to(article)

    def _follow(self, event: DomEvent) -> None:
        if link := optional(event.target.closest("a")):
            event.preventDefault()
            self._loading.clear()
            self._loading.spawn(self._load(link.getAttribute("href")))

    async def _load(self, name: str) -> None:
        try:
            self._turn_to(await _fetch(name))
        except assets.Unavailable:
            screen.toast(say("trouble.unavailable"))

    def _turn_to(self, article: Element) -> None:
        fill(self._page, article)
        find("h1", article).focus()
        self.element.scrollTop = 0
        page_events.send("content-replaced")


async def _fetch(name: str) -> Element:
    try:
        html = await (await fetch(f"help/{language()}/{name}")).text()
    except JsException as error:
        raise assets.Unavailable(name) from error
    # A host's own error page, or a Wi-Fi portal's, has no article of ours.
    page = DOMParser.new().parseFromString(html, "text/html")
    if (article := optional(find("article.help", page))) is None:
        raise assets.Unavailable(name)
    return article
