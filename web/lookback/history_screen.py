"""`History`: wins and streaks for each game, and the finished games to replay."""

import asyncio

from game.rules import PRESETS
from web.browser import page_events, screen
from web.browser.dialog import confirm
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n.language import date_writer
from web.i18n.words import listing, say
from web.local.bot_randomness import day_number
from web.lookback import finished_games, replay_screen
from web.lookback.finished_games import FinishedGame
from web.storage import store
from web.storage.history_store import Tally, read_tally
from web.table import card_art
from web.table.display_names import is_you, name_with_level, player_name
from web.table.results import title_key
from web.widgets import open_file
from web.widgets.title_bar import heading

_COLUMNS = ("played", "won", "streak", "best")


def show() -> None:
    scope, main = screen.enter("history")
    page_events.count(scope, "untranslatables")
    main.append(heading(scope, say("lookback.history.title"), screen.go_home), _tallies())
    if not (keys := finished_games.newest_first(store)):
        main.append(el("p.nothing-yet", say("lookback.history.empty")))
        return
    games = el("ol.finished", role="list", aria_label=say("lookback.history.games"))
    clear = scope.button(say("lookback.history.clear"), lambda: _ask_to_clear(scope), "link")
    main.append(el("h2", say("lookback.history.games")), games, clear)
    scope.spawn(_list(scope, games, keys))


def _tallies() -> Element:
    def row(game: str) -> Element:
        tally = read_tally(store, game) or Tally()
        name = el("th", card_art.card(game, None), say(f"home.names.{game}"), scope="row")
        return el("tr", name, *(el("td", str(getattr(tally, column))) for column in _COLUMNS))

    titles = (el("th", say(f"lookback.history.{key}"), scope="col") for key in ("game", *_COLUMNS))
    table = el(
        "table",
        el("thead", el("tr", *titles)),
        el("tbody", *map(row, PRESETS)),
        aria_label=say("lookback.history.tallies"),
    )
    return el("div.panel.tallies", table, el("p.note", say("lookback.history.counted")))


async def _list(scope: Scope, games: Element, keys: list[str]) -> None:
    when = date_writer(dateStyle="medium", timeStyle="short")
    for key in keys:
        if game := finished_games.read(store, key):
            games.append(el("li", _entry(scope, game, when(game.at))))
        else:
            games.append(el("li.note", say("lookback.history.unreadable")))
        await asyncio.sleep(0)


def _entry(scope: Scope, game: FinishedGame, date: str) -> Element:
    record = game.record

    async def watch() -> None:
        if await open_file.check_moves(record):
            await replay_screen.show(record, seat=game.seat, back=show)

    names = [player_name(record.players, seat) for seat in range(len(record.players))]
    winners = [seat for seat in (game.winner, game.partner) if seat is not None]
    own = [seat for seat in winners if seat == game.seat or is_you(record.players, seat)]
    winners.sort(key=lambda seat: seat not in own)
    key = title_key(you=bool(own), pair=len(winners) > 1, over=True)
    headline = say(key, name=names[winners[0]], other=names[winners[-1]])
    kind = [say(f"home.names.{record.rules.preset}"), date]
    if game.counted and day_number(record.seed):
        kind.insert(0, say("daily.title"))
    faces = el("span.winners", *(card_art.seat_avatar(record.players, seat) for seat in winners))
    button = scope.button(faces, lambda: scope.spawn(watch()), "button.quiet")
    button.append(
        el("strong", headline, data_mine=bool(own)),
        " ",
        el("span.note", " · ".join(kind)),
        " ",
        el("span.note", listing(name_with_level(record.players, n) for n in range(len(names)))),
    )
    return button


def _ask_to_clear(scope: Scope) -> None:
    def clear() -> None:
        finished_games.clear(store)
        show()

    title, question = say("lookback.history.clear"), say("lookback.history.sure")
    confirm(scope, title, question, say("lookback.history.cancel"), title, clear)
