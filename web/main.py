"""Where the page's Python begins: it says where each route leads, and loads what it needs."""

from js import document, performance, window

from web.browser import assets, screen
from web.browser.dom import DomEvent, Element, find, update
from web.browser.scope import Scope, on_crash
from web.home import crash_recovery, saves_dialog
from web.i18n import language
from web.local import start as local
from web.navigation import router
from web.navigation.link_target import destination
from web.navigation.router import Route
from web.play import menu
from web.storage import saves, settings, store
from web.widgets import crash_dialog, open_file

_wish = Scope(screen.page)


async def start() -> None:
    """Bring Home to life, and take up whatever was asked for while Python loaded."""
    await language.start()
    await store.start()
    on_crash(crash_dialog.report)
    router.opener = _open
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
        await _follow_link(fragment)
    finally:
        waiting.close()
        update(find("#home"), data_invited=None)


async def _grant(control: Element) -> None:
    if not control.hasAttribute("aria-busy"):  # Back was quicker than this task.
        return
    try:
        await router.follow(_route_of(control))
    finally:
        update(control, aria_busy=None)


async def _follow_link(fragment: str) -> None:
    match destination(fragment):
        case "join":
            await router.follow(("join-link", fragment))
        case "replay":
            await router.follow(("replay-link", fragment))
        case name if name:
            screen.show_in_address_bar("")
            await router.follow((name,))


def _route_of(control: Element) -> Route:
    match control.dataset.want:
        case "deal" | "open" as name:
            return name, control
        case "online":
            return "host", find("#home [name=game]:checked").value
        case name:
            return (name,)


async def _open(route: Route) -> None:
    match route:
        case "deal", button:
            local.deal(button.form)
        case "open", picker:
            await open_file.open_file(picker)
        case ("continue",):
            await saves_dialog.go_on(saves.to_continue())
        case ("saved",):
            saves_dialog.show_all()
        case ("settings",):
            menu.show_settings()
        case ("trouble",):
            await crash_recovery.offer()
        case "resume", key, save if save.kind == "local":
            local.resume(key, save)
        case "resume", _, save:
            await _follow_link(str(save.data).removeprefix("#"))
        case "host" | "join-link", _:
            await _open_online(route)
        case "first-game" | "help", *_:
            await _open_learn(route)
        case _:
            await _open_lookback(route)


async def _open_online(route: Route) -> None:
    await assets.load("online")
    from web.online import start as online

    match route:
        case "host", game:
            await online.host(game)
        case "join-link", fragment:
            await online.follow(f"#{fragment}")


async def _open_learn(route: Route) -> None:
    await assets.load("learn")
    from web.learn import coach
    from web.learn import help as help_dialog

    match route:
        case ("first-game",):
            coach.start()
        case "help", scope, game, menu:
            await help_dialog.show(scope, game, instead_of=menu)


async def _open_lookback(route: Route) -> None:
    await assets.load("lookback")
    from web.lookback import daily_dialog, history_screen, replay_screen

    match route:
        case ("daily",):
            daily_dialog.show()
        case "daily-result", scope, record:
            daily_dialog.share(scope, record)
        case ("history",):
            history_screen.show()
        case "replay", record:
            await replay_screen.show(record)
        case "received-replay", record:
            await replay_screen.show(record, at_end=True, received=True)
        case "replay-link", fragment:
            await replay_screen.follow(fragment)
