"""The block of `Results` that says how well each person chose, and shows their worst miss."""

from collections.abc import Sequence

from game.moves import Move
from game.record import Record
from game.view import View
from web.browser.dom import Element, el, fill
from web.browser.timing import sliced
from web.i18n.words import say
from web.lookback import outcomes
from web.lookback.choices import MissedMove, Review, review
from web.play.hint import advice
from web.storage import store
from web.storage.history_store import winners_of
from web.table import card_art
from web.table.display_names import card_name, player_name, suit_name


async def show(block: Element, record: Record, seats: Sequence[int]) -> None:
    """Fill `block` for the people in `seats`. It stays empty if none of them had a choice."""
    await sliced(outcomes.catch_up(store))
    if not winners_of(record):  # An online host may have sent false moves.
        return
    reviews = {}
    for seat in seats:
        found = await sliced(review(record, seat))
        outcomes.note_choices(store, record, seat, found.matched, found.choices)
        if found.choices:
            reviews[seat] = found
    if not reviews:
        return
    if len(seats) == 1:
        found = reviews[seats[0]]
        parts = [el("p.matched", _figure(found)), _verdict(record, found)]
    else:
        parts = [_person(record, seat, found) for seat, found in reviews.items()]
    fill(block, el("h4", say("review.title")), *parts)


def _figure(found: Review) -> str:
    return say("review.matched", matched=found.matched, count=found.choices)


def _person(record: Record, seat: int, found: Review) -> Element:
    """Closed at first, so that nobody's mistake is put before the whole table."""
    face, name = card_art.seat_avatar(record.players, seat), player_name(record.players, seat)
    short = el("b", say("review.out_of", matched=found.matched, count=found.choices))
    summary = el("summary", face, el("bdi", name), " ", short)
    return el("details.person", summary, el("p.matched", _figure(found)), _verdict(record, found))


def _verdict(record: Record, found: Review) -> Element:
    return _side_by_side(record, found.worst) if found.worst else el("p", say("review.perfect"))


def _side_by_side(record: Record, miss: MissedMove) -> Element:
    view, game = miss.view, record.rules.preset
    named = view.suit if view.suit != view.top.suit else None
    top = [card_art.card(game, view.top), card_art.suit_tile(game, named) if named else None]
    name = suit_name(game, named) if named else card_name(game, view.top)
    moves = el(
        "dl.two-moves",
        _column("div.on-top", say("review.top"), el("span.picture", *top), name),
        _column("div", say("review.played"), *_pictured(record, view, miss.made)),
        _column("div.better", say("review.better"), *_pictured(record, view, miss.better)),
    )
    reason = el("p.note", say(f"reason.{miss.reason}"))
    return el("div.missed", el("p.note", say("review.mattered")), moves, reason)


def _column(tag: str, title: str, picture: Element, words: str) -> Element:
    return el(tag, el("dt", title), el("dd", picture, el("span.note", words)))


def _pictured(record: Record, view: View, move: Move) -> tuple[Element, str]:
    game = record.rules.preset
    if move.card:
        picture, words = card_art.card(game, move.card), card_name(game, move.card)
    elif move.suit:
        picture, words = card_art.suit_tile(game, move.suit), suit_name(game, move.suit)
    else:
        words = advice(view, record.players, [move])
        if move.target is not None:
            picture = card_art.seat_avatar(record.players, move.target)
        else:
            picture = card_art.card(game, view.top if move.verb == "challenge" else None)
    return el("span.picture", picture), words
