"""Let bots play each other, and print how often each wins."""

import json
import os
import signal
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from math import sqrt
from random import Random
from typing import NamedTuple

from game.bots import BOTS
from game.bots.arena import Arena
from game.cli.files import ExitError
from game.errors import FormatError
from game.formats.values import as_choice, as_int, as_string
from game.match import Match
from game.players import Player
from game.rules import MIN_SEATS, PRESETS, Rules, as_rules
from game.seating import check_seating

MAX_GAMES = 100_000_000
_LONGEST_SEED = 200
"""Leaves room in a game's seed for the number of its deal."""
_GAMES_A_TASK = 20
_Z_95 = 1.96
_BAR = 30


class Contest(NamedTuple):
    """Some bots, and the games that they play."""

    rules: Rules
    bots: tuple[str, ...]
    seed: str

    def play(self, number: int) -> tuple[int, int]:
        """Play one game; return the winner's place in `bots`, and the number of moves.

        Each deal is played once from every seat, which takes some of the luck out.
        """
        seats = len(self.bots)
        deal, shift = divmod(number, seats)
        seated = [BOTS[self.bots[(seat + shift) % seats]] for seat in range(seats)]
        match = Match.new(self.rules, seats, f"{self.seed} {deal}")
        rolls = Random(f"rolls {number} {self.seed!r}").getrandbits(60)
        winner = Arena(match, seated, rolls).play_game()
        return (winner + shift) % seats, len(match.record.moves)

    def results(self, games: int) -> Iterator[tuple[int, int]]:
        """Play the games on all cores."""
        cores = min(_cores(), games // _GAMES_A_TASK)
        if cores <= 1:
            yield from map(self.play, range(games))
            return
        from multiprocessing import Pool

        # Ctrl-C is for this process, which then ends the others.
        with Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap_unordered(self.play, range(games), _GAMES_A_TASK)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    add = parser.add_argument
    add("bots", metavar="BOT", nargs="+", help=f"one for each seat: {', '.join(BOTS)}")
    add("--preset", default="color-clash", help=f"{', '.join(PRESETS)} (default: %(default)s)")
    add("--games", type=int, default=1000, metavar="N", help="how many (default: %(default)s)")
    add("--seed", default="0", help="the same seed plays the same games (default: %(default)s)")
    add("--rule", action="append", default=[], metavar="NAME=VALUE", help="change an option")
    add("--json", action="store_true", help="print one line of JSON")


def run(arguments: Namespace) -> None:
    """Run the command."""
    try:
        contest = _contest(arguments)
        games = as_int(arguments.games, "--games", 1, MAX_GAMES)
    except FormatError as error:
        raise ExitError(str(error)) from None
    start, wins, moves = time.perf_counter(), [0] * len(contest.bots), 0
    for winner, length in _with_progress(contest.results(games), games):
        wins[winner] += 1
        moves += length
    seconds = round(time.perf_counter() - start, 4)
    if arguments.json:
        print(json.dumps({"games": games, "wins": wins, "moves": moves, "seconds": seconds}))
        return
    rows = list(zip(contest.bots, wins, strict=True))
    if contest.rules.teams:
        pairs = zip(rows, rows[len(rows) // 2 :], strict=False)
        rows = [(f"{one}+{other}", won + too) for (one, won), (other, too) in pairs]
    width = max(10, *(len(bot) for bot, _ in rows))
    print(f"{'bot':<{width}}{'wins':>10}{'rate':>9}   95 % interval")
    for bot, won in rows:
        rate, low, high = (100 * share for share in (won / games, *interval(won, games)))
        print(f"{bot:<{width}}{won:>10,}{rate:>7.1f} %   {low:.1f} to {high:.1f} %")
    print(f"Games: {games:,}. Moves: {moves:,}. Seconds: {seconds:.1f}.")


def interval(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95 % interval for a win rate."""
    middle = wins + _Z_95**2 / 2
    reach = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    return max(middle - reach, 0) / (games + _Z_95**2), (middle + reach) / (games + _Z_95**2)


def _contest(arguments: Namespace) -> Contest:
    rules = as_rules(arguments.preset, dict(map(_option, arguments.rule)))
    bots = tuple(as_choice(bot, "BOT", BOTS) for bot in arguments.bots)
    most = rules.max_seats
    if not MIN_SEATS <= len(bots) <= most:
        raise ExitError(f"{rules.preset} seats {MIN_SEATS} to {most} bots, not {len(bots)}.")
    check_seating(rules, [Player(bot=bot) for bot in bots])
    return Contest(rules, bots, as_string(arguments.seed, "--seed", _LONGEST_SEED))


def _option(text: str) -> tuple[str, object]:
    name, equals, value = (part.strip() for part in text.lower().partition("="))
    if not equals:
        raise ExitError(f"--rule takes NAME=VALUE, such as jump_in=true, not {text!r}.")
    name = name.replace("-", "_")
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _with_progress(results: Iterator[tuple[int, int]], games: int) -> Iterator[tuple[int, int]]:
    if not sys.stderr.isatty():
        yield from results
        return
    shown = ""
    try:
        for done, result in enumerate(results, 1):
            bar = f"[{'#' * (_BAR * done // games):<{_BAR}}] {100 * done // games:>3} %"
            if bar != shown:
                print(f"\r{(shown := bar)}", end="", file=sys.stderr, flush=True)
            yield result
    finally:
        print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
