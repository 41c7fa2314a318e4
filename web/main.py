"""Where the page's Python begins: it says where each route leads, and loads what it needs."""

from asyncio import gather
from contextlib import suppress

from js import performance, window
from pyodide.ffi import jsnull

from web.browser import assets, page_events, screen
from web.browser.dom import DomEvent, Element, find, optional, update
from web.browser.scope import Scope, on_crash
from web.home import crash_recovery, saves_dialog
from web.i18n import language
from web.local import start as local
from web.local import warm_up
from web.navigation import router
from web.navigation.link_target import destination
from web.navigation.router import Route
from web.play import menu
from web.setup import seat_help
from web.storage import saves, settings, store
from web.storage.saved_game import SavedGame
from web.table import sound
from web.widgets import crash_dialog, open_file

_action = Scope(screen.page)


async def start() -> None:
    """Connect Home, and carry out whatever was asked for while Python loaded."""
    await language.start()
    await store.start()
    on_crash(crash_dialog.report)
    router.opener = _open
    screen.page.on(window, "storage", settings.follow_other_tab)
    page_events.listen(screen.page, "action-changed", lambda _: _start_pending_action())
    screen.page.on(window, "hashchange", _on_hashchange)
    performance.mark("playable")
    sound.wake_on_touch(screen.page)
    if store.text("card-back") or store.text("cloth"):
        screen.page.spawn(_restore_looks())
    _start_pending_action()
    if not optional(find("#join [aria-busy]")):  # A press of Join opens the address itself.
        _open_address()
    if not optional(window.pageState.pendingControl) and not window.location.hash:
        warm_up.start()


async def _restore_looks() -> None:
    with suppress(assets.Unavailable):  # The usual ones will do.
        await _load_looks()


async def _load_looks() -> None:
    await assets.load("looks")
    from web.looks import chosen

    chosen.apply()


def _start_pending_action() -> None:
    # A newer action replaces one that still waits for a download.
    _action.clear()
    if control := optional(window.pageState.pendingControl):
        _action.spawn(_carry_out(control))


async def _carry_out(control: Element) -> None:
    if control != window.pageState.pendingControl:  # Back was quicker than this task.
        return
    try:
        await router.follow(_route_of(control))
    finally:
        if control == window.pageState.pendingControl:
            window.pageState.pendingControl = jsnull
            update(control, aria_busy=None)


def _on_hashchange(event: DomEvent) -> None:
    if "#" in event.newURL:
        _open_address()
    elif window.pageState.screens:
        # `back_button.js` undoes Back with a step to Home's address, which has no fragment.
        screen.show_in_address_bar(window.URL.new(event.oldURL).hash)


def _open_address() -> None:
    if fragment := str(window.location.hash).removeprefix("#"):
        # Whatever is pressed on the join form takes over from the link that opened it.
        (screen.page if find("#join").hidden else _action).spawn(_open_link(fragment))


async def _open_link(fragment: str) -> None:
    waiting = Scope(screen.page)
    screen.hold(waiting)
    try:
        await _follow_link(fragment)
    finally:
        waiting.close()
        update(find("#home"), data_invited=None)


async def _follow_link(fragment: str) -> None:
    match destination(fragment):
        case "join":
            await router.follow(("join-link", fragment))
        case "replay":
            await router.follow(("replay-link", fragment))
        case "our-rules":
            await router.follow(("rules-link", fragment))
        case "puzzle":
            await router.follow(("puzzle-link", fragment))
        case name if name:
            screen.show_in_address_bar("")
            await router.follow((name,))


def _route_of(control: Element) -> Route:
    match control.dataset.route:
        case "deal" | "open" | "our-rules" | "seat-help" as name:
            return name, control
        case "online":
            return "host", _picked_game()
        case name:
            return (name,)


def _picked_game() -> str:
    return find("#home [name=game]:checked").value


async def _open(route: Route) -> None:
    match route:
        case "open", picker:
            await open_file.open_file(picker)
        case ("continue",):
            await saves_dialog.go_on(saves.to_continue())
        case ("saved",):
            saves_dialog.show_all()
        case "seat-help", portrait:
            seat_help.show_dialog(portrait)
        case ("settings",):
            menu.show_settings()
        case ("trouble",):
            await crash_recovery.offer(_online_record)
        case "resume", key, save:
            await _resume(key, save)
        case "deal" | "play-on", *_:
            _open_local(route)
        case "our-rules" | "rules-link", _:
            _open_our_rules(route)
        case _:
            await _open_part(route)


async def _open_part(route: Route) -> None:
    match route:
        case "host" | "join" | "join-link", *_:
            await _open_online(route)
        case "first-game" | "ladder" | "stage" | "help", *_:
            await _open_learn(route)
        case "puzzles" | "daily-puzzle" | "puzzle-link", *_:
            await _open_puzzles(route)
        case "transfer" | "progress-file", *_:
            await _open_transfer(route)
        case "review", block, record, seats:
            with suppress(assets.Unavailable):  # Results is whole without it.
                await assets.load("lookback")
                from web.lookback import review_block

                await review_block.show(block, record, seats)
        case _:
            await _open_lookback(route)


async def _resume(key: str, save: SavedGame) -> None:
    if save.kind == "online":
        await _follow_link(str(save.data).removeprefix("#"))
    elif save.own_seed.startswith("daily-"):
        await _open_lookback(("resume", key, save))
    elif save.own_seed.startswith("ladder-"):
        await _open_learn(("resume", key, save))
    else:
        local.resume(key, save)


def _open_local(route: Route) -> None:
    match route:
        case "deal", button:
            local.deal(button.form)
        case "play-on", record:
            local.play_on(record)


def _open_our_rules(route: Route) -> None:
    from web.setup import our_rules_dialogs

    match route:
        case "our-rules", button:
            our_rules_dialogs.show(button)
        case "rules-link", fragment:
            our_rules_dialogs.receive(fragment)


async def _online_record(link: str) -> str | None:
    await assets.load("online")
    from web.online.table_store import public_record

    return public_record(link)


async def _open_online(route: Route) -> None:
    await assets.load("online")
    from web.online import start as online

    match route:
        case "host", game:
            await online.host(game)
        case ("join",):
            await online.join()
        case "join-link", fragment:
            await online.follow(f"#{fragment}")


async def _open_learn(route: Route) -> None:
    await gather(assets.load("learn"), _load_looks())
    from web.ladder import ladder_screen, stage_game
    from web.ladder.stages import BY_NAME
    from web.learn import help as help_dialog

    match route:
        case ("first-game",):
            stage_game.start(BY_NAME[_picked_game()])
        case ("ladder",):
            ladder_screen.show()
        case "stage", name:
            ladder_screen.show(BY_NAME[name])
        case "resume", key, save:
            stage_game.resume(key, save)
        case "help", scope, game, menu:
            await help_dialog.show(scope, game, instead_of=menu)


async def _open_puzzles(route: Route) -> None:
    await assets.load("puzzles")
    from web.puzzles import puzzle_screen

    match route:
        case ("puzzles",):
            await puzzle_screen.show_run()
        case ("daily-puzzle",):
            await puzzle_screen.show_daily()
        case "puzzle-link", fragment:
            await puzzle_screen.follow(fragment)


async def _open_transfer(route: Route) -> None:
    await gather(*map(assets.load, ("transfer", "lookback", "learn", "looks")))
    from web.transfer import export_dialog, import_dialog

    match route:
        case "progress-file", file:
            await import_dialog.open_file(file)
        case _:
            export_dialog.show()


async def _open_lookback(route: Route) -> None:
    await assets.load("lookback")
    from web.lookback import daily_dialog, daily_game, history_screen, replay_screen

    match route:
        case ("daily",):
            daily_dialog.show()
        case "resume", key, save:
            daily_game.resume(key, save)
        case ("history",):
            history_screen.show()
        case "replay", record:
            await replay_screen.show(record)
        case "received-replay", record:
            await replay_screen.show(record, at_end=True, received=True)
        case "replay-link", fragment:
            await replay_screen.follow(fragment)
