"""What replay, resume and saving cost for each move: in a game to 500, and in far longer ones."""

import json
import time
from collections.abc import Callable
from random import Random

from game import Match, Move, Record, Rules
from game.bots.bot import finish
from game.online.guest.deal_check import note_view
from game.online.save import TableSave
from game.online.table import OnlineTable
from game.record import MAX_MOVES
from game.replay import state, steps
from game.table.host import Host
from tests.game.online.fake_network import FakeKeys, FakeNetwork
from tests.web.lookback.games import play_out, played_out
from web.lookback.replay_links import fragment_of
from web.lookback.timeline import unfold


def microseconds(work: Callable[[], object]) -> float:
    """The least CPU time of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1e6 * min(times)


def report(title: str, moves: int, jobs: dict[str, Callable[[], object]]) -> None:
    costs = ", ".join(f"{name} {microseconds(job) / moves:.2f}" for name, job in jobs.items())
    print(f"{title}, {moves:,} moves; µs a move: {costs}")


def on_one_device(title: str, record: Record) -> None:
    text = record.dumps()
    jobs = {
        "replay command": lambda: sum(len(json.dumps(state(m))) for m in steps(Record.loads(text))),
        "replay screen": lambda: finish(unfold(Record.loads(text))),
        "resume": lambda: Host(Record.loads(text), Random(0), 0),
        "save": record.dumps,
    }
    report(
        f"{title} ({len(text):,} bytes, link {len(fragment_of(record) or ''):,})",
        len(record.moves),
        jobs,
    )


def online(target: int) -> None:
    """A host's save at the last move. Only the deal goes over the network, to save time."""
    host, _ = FakeNetwork().game(2, Rules.of("last-card", target=target))
    game = host.save.game
    record = play_out(Match(game.record(game.secret)))
    seen = tuple(note_view(match.view(0), count) for count, match in enumerate(steps(record)))
    save: TableSave = host.save._replace(
        game=game._replace(moves=tuple(map(str, record.moves)), seen_views=seen)
    )
    text = save.dumps()
    jobs = {
        "resume": lambda: OnlineTable.resume(FakeKeys(host.name), Random(0), 0, text).tick(0),
        "save": save.dumps,
    }
    report(f"online to {target} ({len(text):,} bytes)", len(record.moves), jobs)


def one_round(moves: int) -> Record:
    """Nobody ever plays a card, so the round's history grows with each move."""
    match = Match.new(Rules.of("last-card"), 2, "0")
    for _ in range(moves):
        match.push(Move(match.turn, "pass" if match.awaiting == "drawn" else "draw"))
    return match.record


if __name__ == "__main__":
    for points in (500, 5000):
        game = played_out("last-card", seats=2, target=points)
        on_one_device(f"to {points}", game)
        online(points)
    on_one_device("one round", one_round(MAX_MOVES))
