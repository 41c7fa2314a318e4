"""`Daily deal`: today's game or its result, with par, the streak and the calendar."""

from datetime import date

from js import document

from game.record import Record
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.i18n.words import listing, say
from web.lookback import daily_deal, daily_game, daily_panel, daily_results, finished_games
from web.lookback.daily_calendar import DailyCalendar
from web.lookback.daily_deal import DailyScore
from web.navigation import router
from web.storage import saves, store
from web.table import card_art
from web.table.display_names import player_name

_SECONDS_BETWEEN_LOOKS = 20


def show() -> None:
    today, days = daily_panel.today(), daily_results.scores(store)
    day = today.isoformat()
    record, mine = daily_deal.deal(day), days.get(day)
    dialog = Dialog(screen.showing, say("daily.title"), "modal.notice.daily")
    game, bots = record.rules.preset, range(1, daily_deal.SEATS)
    dialog.element.dataset.game = game
    names = listing(player_name(record.players, seat) for seat in bots)
    faces = (card_art.seat_avatar(record.players, seat) for seat in bots)
    dialog.show(
        el("p.note", daily_panel.written(today)),
        el("div.rivals", card_art.card(game, None), *faces),
        el("p", say("daily.against", game=say(f"home.names.{game}"), names=names)),
        el("div.panel", daily_panel.against_par(dialog, day, mine), daily_panel.streak_line(days)),
        *(_after(dialog, record, mine) if mine else _before(dialog, record)),
        DailyCalendar(dialog, days, today).element,
    )
    _follow_the_date(dialog, today)


def _follow_the_date(dialog: Dialog, shown: date) -> None:
    """Look often, and not once at midnight: a phone sleeps, and may change its time zone."""

    def look(_: object = None) -> None:
        if daily_panel.today() != shown:
            dialog.close()
            show()

    def keep_looking() -> None:
        dialog.after(_SECONDS_BETWEEN_LOOKS, keep_looking)
        look()

    dialog.on(document, "visibilitychange", look)
    dialog.after(_SECONDS_BETWEEN_LOOKS, keep_looking)


def _before(dialog: Dialog, record: Record) -> list[Element]:
    saved = saves.find(record.seed)
    spent = not saved and finished_games.was_tried(store, record)
    label = say("home.continue") if saved else say("setup.deal")
    deal = dialog.choice(label, lambda: daily_game.start(record), "button.primary.deal")
    return [
        el("p.note", say("daily.tried" if spent else "daily.about")),
        el("div.actions", deal, _close(dialog)),
    ]


def _after(dialog: Dialog, record: Record, mine: DailyScore) -> list[Element]:
    actions = [daily_panel.share_button(dialog, daily_deal.day_of(record), mine, "button.primary")]
    if played := finished_games.first_attempt(store, record):
        replay: router.Route = ("replay", played)
        actions.append(dialog.choice(say("lookback.watch"), lambda: router.go(screen.page, replay)))
    return [el("p.note", say("daily.tomorrow")), el("div.actions", *actions, _close(dialog))]


def _close(dialog: Dialog) -> Element:
    return dialog.button(say("trouble.close"), dialog.close, "button.quiet")
