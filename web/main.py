"""Where the page's Python begins: it does what Home's controls ask for."""

from collections.abc import Awaitable

from js import document, performance, window

from web.browser import assets, screen
from web.browser.dom import DomEvent, Element, find, update
from web.browser.scope import Scope, on_crash
from web.home import crash_recovery, open_file, saves_dialog
from web.home.link_target import destination
from web.i18n import language
from web.i18n.words import say
from web.local import start as local
from web.play import menu
from web.storage import saves, settings, store
from web.storage.saved_game import SavedGame
from web.widgets import crash_dialog

_wish = Scope(screen.page)


async def start() -> None:
    """Bring Home to life, and take up whatever was asked for while Python loaded."""
    await language.start()
    await store.start()
    on_crash(crash_dialog.report)
    screen.page.on(window, "storage", settings.follow_other_tab)
    screen.page.on(document, "wanted", lambda _: _take_wish())
    screen.page.on(window, "hashchange", _on_hashchange)
    performance.mark("playable")
    _take_wish()
    _take_link()


def _take_wish() -> None:
    # `home.js` marks the control as busy. A newer wish replaces one that still waits for a part.
    _wish.clear()
    if control := find("#front [data-want][aria-busy]"):
        _wish.spawn(_grant(control))


def _on_hashchange(event: DomEvent) -> None:
    if "#" in event.newURL:
        _take_link()
    elif find("#front").hidden:
        # `back_button.js` undoes Back with a step to Home's address, which has no fragment.
        screen.show_in_address_bar(window.URL.new(event.oldURL).hash)


def _take_link() -> None:
    if fragment := str(window.location.hash).removeprefix("#"):
        screen.page.spawn(_open_link(fragment))


async def _open_link(fragment: str) -> None:
    waiting = Scope(screen.page)
    screen.hold(waiting)
    try:
        await _fetching(_follow_link(fragment))
    finally:
        waiting.close()
        update(find("#home"), data_invited=None)


async def _grant(control: Element) -> None:
    if not control.hasAttribute("aria-busy"):  # Back was quicker than this task.
        return
    try:
        await _fetching(_do(control))
    finally:
        update(control, aria_busy=None)


async def _fetching(work: Awaitable[None]) -> None:
    try:
        await work
    except assets.Unavailable:
        screen.toast(say("trouble.unavailable"))


async def _follow_link(fragment: str) -> None:
    """Open what a link's fragment names."""
    match destination(fragment):
        case "join":
            await assets.load("online")
            from web.online import start as online

            await online.follow(f"#{fragment}")
        case "replay":
            await assets.load("lookback")
            from web.lookback import replay_screen

            await replay_screen.follow(fragment)
        case "daily":
            screen.show_in_address_bar("")
            await _daily_deal()
        case "first-game":
            screen.show_in_address_bar("")
            await _first_game()
        case "trouble":
            screen.show_in_address_bar("")
            await crash_recovery.offer(_resume)


async def _do(control: Element) -> None:
    match control.dataset.want:
        case "deal":
            local.deal(control.form)
        case "online":
            await assets.load("online")
            from web.online import start as online

            await online.host(find("#home [name=game]:checked").value)
        case "continue":
            await saves_dialog.go_on(saves.to_continue(), _resume)
        case "saved":
            saves_dialog.show_all(_resume)
        case "open":
            await open_file.open_file(control)
        case "first-game":
            await _first_game()
        case "daily":
            await _daily_deal()
        case "history":
            await assets.load("lookback")
            from web.lookback import history_screen

            history_screen.show()
        case "settings":
            menu.show_settings()


async def _first_game() -> None:
    await assets.load("learn")
    from web.learn import coach

    coach.start()


async def _daily_deal() -> None:
    await assets.load("lookback")
    from web.lookback import daily_dialog

    daily_dialog.show()


async def _resume(key: str, save: SavedGame) -> None:
    match save.kind:
        case "local":
            local.resume(key, save)
        case "online":
            await _follow_link(str(save.data).removeprefix("#"))
