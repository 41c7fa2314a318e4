"""`Daily deal`: today's game before it is played, and its result afterwards."""

import time
from contextlib import suppress

from js import Date

from game.errors import FormatError, IllegalMoveError
from game.record import Record
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n.language import date_writer
from web.i18n.words import listing, say
from web.lookback import daily_deal, finished_games
from web.navigation import router
from web.storage import saves, store
from web.table import card_art
from web.table.display_names import player_name
from web.widgets import sharing


def show() -> None:
    record = daily_deal.deal(time.strftime("%Y-%m-%d"))
    dialog = Dialog(screen.showing, say("lookback.daily.title"), "modal.notice.daily")
    game, bots = record.rules.preset, range(1, daily_deal.SEATS)
    dialog.element.dataset.game = game
    names = listing(player_name(record.players, seat) for seat in bots)
    played = finished_games.first_attempt(store, record)
    dialog.show(
        el("p.note", _date(record)),
        el(
            "div.rivals",
            card_art.card(game, None),
            *(card_art.seat_avatar(record.players, s) for s in bots),
        ),
        el("p", say("lookback.daily.against", game=say(f"home.names.{game}"), names=names)),
        *(_after(dialog, played) if played else _before(dialog, record)),
    )


def share(scope: Scope, record: Record) -> None:
    """Offer the result of the first attempt at a finished game's deal."""
    game = say(f"home.names.{record.rules.preset}")
    lines = (
        say("lookback.daily.heading", date=_date(record), game=game),
        daily_deal.result(finished_games.first_attempt(store, record) or record),
        sharing.page_link("#daily"),
    )
    sharing.offer(
        scope, say("lookback.daily.share"), say("lookback.daily.result"), "\n".join(lines)
    )


def _before(dialog: Dialog, record: Record) -> list[Element]:
    begun = (
        (key, save)
        for key, save in saves.newest_first().items()
        if save
        and save.counts
        and isinstance(save.data, dict)
        and save.data.get("seed") == record.seed
    )
    saved = next(begun, None)

    async def play() -> None:
        if saved:
            with suppress(FormatError, IllegalMoveError):  # A damaged save is dealt anew.
                return await router.follow(("resume", *saved))
        if first := not finished_games.was_tried(store, record):
            finished_games.note_try(store, record)
        return await router.follow(("play", record, saves.SaveSlot(counts=first)))

    label = say("home.continue") if saved else say("setup.deal")
    spent = not saved and finished_games.was_tried(store, record)
    return [
        el("p.note", say("lookback.daily.tried" if spent else "lookback.daily.about")),
        el(
            "div.actions",
            dialog.choice(label, lambda: screen.page.spawn(play()), "button.primary"),
            dialog.button(say("trouble.close"), dialog.close, "button.quiet"),
        ),
    ]


def _after(dialog: Dialog, played: Record) -> list[Element]:
    return [
        el("p.panel", el("strong", daily_deal.result(played))),
        el("p.note", say("lookback.daily.tomorrow")),
        el(
            "div.actions",
            dialog.button(
                say("lookback.daily.share"), lambda: share(dialog, played), "button.primary"
            ),
            dialog.choice(
                say("lookback.watch"), lambda: router.go(screen.page, ("replay", played))
            ),
            dialog.button(say("trouble.close"), dialog.close, "button.quiet"),
        ),
    ]


def _date(record: Record) -> str:
    year, month, day = map(int, daily_deal.day_of(record).split("-"))
    return date_writer(dateStyle="long")(Date.new(year, month - 1, day))
