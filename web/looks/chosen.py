"""The card back and the table that the player has chosen."""

from js import document

from web.browser import screen
from web.browser.scope import Scope
from web.looks.collection import LOOKS, USUAL, LookKind
from web.storage.settings import Setting


def _setting(kind: LookKind) -> Setting[str]:
    return Setting(kind, USUAL, [look.name for look in LOOKS if look.kind == kind])


CHOSEN: dict[LookKind, Setting[str]] = {
    "card-back": _setting("card-back"),
    "cloth": _setting("cloth"),
}
_following = Scope(screen.page)


def apply() -> None:
    """Show the choices on the page, now and whenever they change."""
    _following.clear()
    for setting in CHOSEN.values():
        setting.watch(_following, _show)
    _show()


def _show() -> None:
    for kind, setting in CHOSEN.items():
        document.documentElement.setAttribute(f"data-{kind}", setting.value)
