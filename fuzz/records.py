"""Records: read, written again, and replayed as the command and the page would."""

import json
from collections.abc import Iterator
from contextlib import suppress

from fuzz.seed_records import games
from game import FormatError, IllegalMoveError, Match, Record
from game.bots.bot import finish
from game.replay import state
from game.table.messages import Scene
from web.i18n.words import say
from web.lookback import daily_deal
from web.lookback.timeline import unfold
from web.table.event_sentences import tell


def seeds() -> Iterator[bytes]:
    for record in games():
        yield record.dumps().encode()
    for encoding in ("utf-8-sig", "utf-16", "utf-32-be"):
        yield json.dumps(record.to_data(), indent=1).encode(encoding)


def check(data: bytes) -> None:
    try:
        record = Record.loads(data)
    except FormatError as error:
        say(f"fault.{error.reason}", **error.values).encode()
        return
    assert Record.loads(record.dumps()) == record
    match = legal_part(record)
    json.dumps(state(match))
    timeline = finish(unfold(match.record))
    for event in timeline.frames[-1].events:
        tell(event, Scene(timeline.end, record.players)).encode()
    if match.winner is not None:
        daily_deal.score(match.record)


def legal_part(record: Record) -> Match:
    match = Match(record._replace(moves=()))
    with suppress(IllegalMoveError):
        for move in record.moves:
            match.push(move)
    return match
