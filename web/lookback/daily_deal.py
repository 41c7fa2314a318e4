"""The daily deal: a day's record, how a game of it went, and its par. No browser here."""

from collections.abc import Generator
from random import Random
from typing import Annotated, NamedTuple

from game.bots import BOTS
from game.bots.reflexes import Chance, Reflexes
from game.formats.codec import between
from game.match import Match
from game.record import Record, default_players
from game.replay import steps
from game.rules import MAX_SEATS, PRESETS
from game.table.host import Host
from game.table.local import LocalTable
from web.local.bot_randomness import BotRandomness
from web.storage.saved_game import Amount

SEATS = 4
SEED_PREFIX = "daily-"
_IN_TURN = ("color-clash", "last-card", "clapout")
_PAR_BOT = BOTS["smart"]


class DailyScore(NamedTuple):
    """How the first seat did. It gives no card away."""

    place: Annotated[int, between(1, MAX_SEATS)]
    cards: Amount
    turns: Amount

    @property
    def rank(self) -> tuple[int, int]:
        """Less is better: the place, then the turns that a win took or the cards left."""
        return self.place, self.turns if self.place == 1 else self.cards


def deal(day: str) -> Record:
    """The deal of a date such as "2026-12-25". The three games take turns."""
    rules = PRESETS[_IN_TURN[int(day.replace("-", "")) % len(_IN_TURN)]].rules
    return Record(rules, default_players(rules, SEATS), SEED_PREFIX + day)


def day_of(record: Record) -> str:
    return record.seed.removeprefix(SEED_PREFIX)


def score(record: Record) -> DailyScore:
    """The score of a finished game. A player who left it comes last."""
    standings = Match(record).view().standings()
    mine = ((each.place, len(each.cards)) for each in standings if each.seat == 0)
    return DailyScore(*next(mine, (len(record.players), 0)), _turns(record))


def par_game(day: str) -> Generator[None, None, Record]:
    """Have Smart play a day's deal from the player's seat, in slices.

    It sits at a real table with that day's dice, so whoever makes its moves gets its result.
    """
    record, now = deal(day), 0.0
    dice, own = BotRandomness(record.seed), Random(0)
    table = LocalTable(host := Host(record, dice.rng, now), now)
    reflexes, taken = Reflexes(_PAR_BOT, own), set[Chance]()
    while host.winner is None:
        view = host.scene(0, now).view
        dice.reach(view.decision)
        if chances := [chance for chance in reflexes.chances_taken(view) if chance not in taken]:
            taken.add(chances[0])
            table.act(0, (chances[0].move,), now)
        elif view.turn == 0 and not _is_due_soon(host, now):
            choice = yield from _PAR_BOT.think(view, own)
            table.act(0, reflexes.with_call(view, choice.move), now)
        else:
            now = max(now, host.deadline or now)
            table.tick(now)
        yield
    return host.record


def _is_due_soon(host: Host, now: float) -> bool:
    """Whether a bot is about to clap or catch, which a person would not outrun."""
    return host.deadline is not None and host.deadline < now + 2000


def _turns(record: Record) -> int:
    return sum(
        move.seat == match.turn == 0
        and match.awaiting in ("turn", "debt")
        and move.verb in ("play", "draw", "timeout")
        for move, match in zip(record.moves, steps(record), strict=False)
    )
