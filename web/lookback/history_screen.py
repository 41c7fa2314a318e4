"""`History`: how the owner is getting on, the rivals, the wins, and the finished games."""

from game.rules import PRESETS
from web.browser import page_events, screen
from web.browser.dialog import confirm
from web.browser.dom import Element, el, fill, find
from web.browser.scope import Scope
from web.browser.timing import sliced
from web.i18n.words import say
from web.lookback import (
    choice_chart,
    daily_results,
    finished_games,
    game_list,
    outcomes,
    rival_panels,
    win_counts,
)
from web.navigation import router
from web.storage import store
from web.storage.history_store import GAMES
from web.table import card_art
from web.widgets.title_bar import heading

_COLUMNS = ("played", "won", "streak", "best")
_HOSTS = ("nana", "rocket", "sly")


def show() -> None:
    scope, main = screen.enter("history")
    page_events.count(scope, "untranslatables")
    body = el("div.history-body", el("p.note", say("history.counting")), aria_busy=True)
    main.append(heading(scope, say("lookback.history.title"), screen.go_home), body)
    scope.spawn(_fill(scope, body))


async def _fill(scope: Scope, body: Element) -> None:
    games = await sliced(outcomes.oldest_first(store))
    body.removeAttribute("aria-busy")
    keeping = scope.button(
        say("transfer.title"), lambda: router.go(scope, ("transfer",)), "button.quiet.keeping"
    )
    keeping.setAttribute("data-icon", "download")
    if not (games or store.keys(GAMES) or _has_played()):
        fill(body, _invitation(scope), keeping)
        return
    panels = [choice_chart.panel(scope, games), rival_panels.family(scope, games)]
    figures = el("div.figures", *panels, rival_panels.bots(games), _tallies(), keeping)
    items = el("ol.finished", role="list", aria_label=say("lookback.history.games"))
    clear = scope.button(say("lookback.history.clear"), lambda: _ask_to_clear(scope), "link")
    fill(body, figures, el("div.past-games", el("h2", say("lookback.history.games")), items, clear))
    await game_list.add_games(scope, items, games, show)


def _has_played() -> bool:
    return any(win_counts.total(store, game).played for game in PRESETS)


def _invitation(scope: Scope) -> Element:
    def play() -> None:
        screen.go_home()
        find("#home [data-setup=computer]").click()

    return el(
        "section.panel.nothing-yet",
        el("div", *map(card_art.avatar, _HOSTS)),
        el("h2", say("history.invitation")),
        el("p", say("lookback.history.empty")),
        scope.button(say("history.play"), play, "button.primary"),
    )


def _tallies() -> Element | None:
    def row(game: str) -> Element:
        tally = win_counts.total(store, game)
        name = el("th", card_art.card(game, None), say(f"home.names.{game}"), scope="row")
        return el("tr", name, *(el("td", str(getattr(tally, column))) for column in _COLUMNS))

    if not (played := [game for game in PRESETS if win_counts.total(store, game).played]):
        return None
    titles = (el("th", say(f"lookback.history.{key}"), scope="col") for key in ("game", *_COLUMNS))
    table = el(
        "table",
        el("thead", el("tr", *titles)),
        el("tbody", *map(row, played)),
        aria_label=say("lookback.history.tallies"),
    )
    title, note = say("lookback.history.tallies"), say("lookback.history.counted")
    return el("section.panel.tallies", el("h2", title), table, el("p.note", note))


def _ask_to_clear(scope: Scope) -> None:
    def clear() -> None:
        daily_results.scores(store)  # Those of release 1.0.0 are only in History.
        finished_games.clear(store)
        show()

    title, question = say("lookback.history.clear"), say("lookback.history.sure")
    confirm(scope, title, question, say("lookback.history.cancel"), title, clear)
