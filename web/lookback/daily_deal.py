"""The daily deal: a day's record, and a result in words that give no card away."""

from game.match import Match
from game.record import Record, default_players
from game.replay import steps
from game.rules import PRESETS
from web.i18n.words import say

SEATS = 4
_IN_TURN = ("color-clash", "last-card", "clapout")


def deal(day: str) -> Record:
    """The deal of a date such as "2026-12-25". The three games take turns."""
    rules = PRESETS[_IN_TURN[int(day.replace("-", "")) % len(_IN_TURN)]].rules
    return Record(rules, default_players(rules, SEATS), f"daily-{day}")


def day_of(record: Record) -> str:
    return record.seed.removeprefix("daily-")


def result(record: Record) -> str:
    """How seat 0 did in a finished game."""
    view = Match(record).view()
    if view.winner == 0:
        return say("lookback.daily.won", count=_turns(record))
    mine = next((standing for standing in view.standings() if standing.seat == 0), None)
    if mine is None:
        return say("story.you.removed")
    seats = len(record.players)
    return say("lookback.daily.lost", place=mine.place, seats=seats, count=len(mine.cards))


def _turns(record: Record) -> int:
    return sum(
        move.seat == match.turn == 0
        and match.awaiting in ("turn", "debt")
        and move.verb in ("play", "draw", "timeout")
        for move, match in zip(record.moves, steps(record), strict=False)
    )
