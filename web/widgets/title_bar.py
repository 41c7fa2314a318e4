"""The bar at the top of a screen that is not a table, such as History."""

from web.browser import screen
from web.browser.dom import Element, el
from web.browser.scope import Action, Scope
from web.i18n.words import say


def heading(scope: Scope, title: str, back: Action, *tools: Element) -> Element:
    """Its Back button and the browser's both do `back`."""
    if back is not screen.go_home:
        screen.on_back(scope, back)
    button = scope.icon_button("back", say("lookback.back"), back)
    return el("header.heading", button, el("h1", title), *tools)
