"""A daily deal in play: a local game whose first try is scored against par."""

import time

from game.record import Record
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.i18n.words import say
from web.local import start as local
from web.local.game import LocalGame
from web.lookback import daily_deal, daily_panel, daily_results, finished_games
from web.navigation import router
from web.storage import saves, store
from web.storage.saved_game import SavedGame
from web.storage.saves import SaveSlot


def start(record: Record) -> None:
    """Go on with the day's first try, or deal it. Any later try is only for fun."""
    if (saved := saves.find(record.seed)) and saved[1].own_record():
        resume(*saved)
    elif finished_games.was_tried(store, record):
        LocalGame(record, SaveSlot(counts=False))
    else:
        finished_games.note_try(store, record)
        DailyGame(record, SaveSlot())


def resume(key: str, save: SavedGame) -> None:
    """Go on with a first try, which counts for its own date even after midnight."""
    if (record := save.own_record()) and daily_results.is_daily(record):
        DailyGame(record, SaveSlot(key))
    else:
        local.resume(key, save)


class DailyGame(LocalGame):
    def finish(self, record: Record) -> None:
        daily_results.add(store, record, int(time.time() * 1000))

    def results_footer(self, results: Dialog) -> list[Element]:
        record, days = self._autosave.record, daily_results.scores(store)
        day = daily_deal.day_of(record)
        mine = days.get(day) or daily_deal.score(record)
        watch = results.button(
            say("lookback.watch"), lambda: router.go(results, ("replay", record)), "link"
        )
        share = daily_panel.share_button(results, day, mine, "button.primary")
        return [
            el(
                "section.panel.daily-result.foremost",
                el("h4", say("daily.title")),
                daily_panel.against_par(results, day, mine),
                daily_panel.streak_line(days),
            ),
            el("div.actions", share, results.button(say("local.home"), screen.go_home)),
            el("div.asides", watch),
        ]
