"""History's list of finished games: the owner's place, the winner, and the faces in order."""

import asyncio
from collections.abc import Mapping

from web.browser import screen
from web.browser.dom import Element, el
from web.browser.scope import Action, Scope
from web.i18n.language import date_writer
from web.i18n.words import listing, say
from web.lookback import daily_results, finished_games, replay_screen
from web.lookback.outcomes import Outcome
from web.storage import store
from web.storage.history_store import GAMES
from web.table import card_art
from web.table.display_names import is_you, name_with_level, player_name
from web.table.results import title_key
from web.widgets import open_file


async def add_games(
    scope: Scope, items: Element, games: Mapping[str, Outcome], back: Action
) -> None:
    """Add each game that can be replayed, newest first. The replay's Back does `back`."""
    when = date_writer(dateStyle="medium", timeStyle="short")
    for key in finished_games.newest_first(store):
        if outcome := games.get(key.removeprefix(GAMES)):
            items.append(el("li", _entry(scope, key, outcome, when(outcome.at), back)))
        else:
            items.append(el("li.note", say("lookback.history.unreadable")))
        await asyncio.sleep(0)


def _entry(scope: Scope, key: str, outcome: Outcome, date: str, back: Action) -> Element:
    async def watch() -> None:
        if not (game := finished_games.read(store, key)):
            screen.toast(say("lookback.history.unreadable"))
        elif await open_file.check_moves(game.record):
            await replay_screen.show(game.record, seat=game.seat, back=back)

    players, places = outcome.players, outcome.places
    in_order = sorted(range(len(players)), key=places.__getitem__)
    kind = [say(f"home.names.{outcome.game}"), date]
    if outcome.counted and daily_results.SEED.search(store.text(key) or ""):
        kind.insert(0, say("daily.title"))
    faces = (card_art.seat_avatar(players, seat) for seat in in_order)
    names = listing(name_with_level(players, seat) for seat in in_order)
    button = scope.button(_headline(outcome), lambda: scope.spawn(watch()), "button.quiet")
    button.append(" ", el("span.note", " · ".join(kind)), " ", el("span.faces", *faces))
    button.append(el("span.note.names", names), " ", _medal(outcome, in_order[0]))
    return button


def _headline(outcome: Outcome) -> Element:
    players = outcome.players
    winners = [seat for seat, place in enumerate(outcome.places) if place == 1] or [0]
    own = [seat for seat in winners if seat == outcome.seat or is_you(players, seat)]
    names = [player_name(players, seat) for seat in sorted(winners, key=lambda s: s not in own)]
    key = title_key(you=bool(own), pair=len(winners) > 1, over=True)
    return el("strong", say(key, name=names[0], other=names[-1]), data_mine=bool(own))


def _medal(outcome: Outcome, winner: int) -> Element:
    """The owner's place; or the winner's face, if the owner had no seat of their own."""
    if outcome.seat is None:
        return el("span.own-place", card_art.seat_avatar(outcome.players, winner, "winning"))
    place, seats = outcome.places[outcome.seat], len(outcome.players)
    label = say("history.place", place=place, seats=seats)
    figures = el("b", str(place)), el("small", f"/{seats}")
    return el("span.own-place", *figures, data_place=place, role="img", aria_label=label)
