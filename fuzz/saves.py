"""What a device stores, and `settings.json`. An input is `[kind, what was stored]` in JSON."""

import json
from collections.abc import Callable, Iterator
from random import Random

from fuzz import ROOT
from fuzz.peers import carry_on
from fuzz.recorded_table import Credulous, recorded_table
from fuzz.seed_records import games
from game import FormatError, IllegalMoveError
from game.formats.json_text import load_json
from game.online.protocol.validation import ProtocolError
from game.online.table import OnlineTable
from game.online.transport.servers import BadServer, Servers, is_usable, read_servers
from game.record import MAX_BYTES, as_record
from game.table.host import Host
from tests.web.lookback.games import Memory
from web.lookback import finished_games
from web.storage import history_store
from web.storage.saved_game import SavedGame, as_save

FINISHED = next(games())
TURN = {"urls": "turns:[::1]:443", "username": "ana", "credential": "secret"}
BOT_TICKS = 4


def seeds() -> Iterator[bytes]:
    begun = (record._replace(moves=record.moves[:9]).to_data() for record in games())
    stored = [("local", SavedGame("local", "clapout", ["Ana"], data)._asdict()) for data in begun]
    history_store.keep(store := Memory(), FINISHED, 0)
    [game], [tally] = store.keys(history_store.GAMES), store.keys(history_store.TALLIES)
    stored += [
        ("history", store.read(game) | {"record": FINISHED.to_data()}),
        ("tally", store.read(tally)),
        ("settings", json.loads((ROOT / "web/online/settings.json").read_bytes())),
        (
            "settings",
            {"iceServers": TURN},
        ),
    ]
    stored += [
        ("online", [name, json.loads(save)]) for (name, *_), save in recorded_table().saves.items()
    ]
    return (json.dumps(entry).encode() for entry in stored)


def check(data: bytes) -> None:
    try:
        entry = load_json(data, max_bytes=MAX_BYTES)
    except FormatError:
        return
    match entry:
        case [str(kind), value] if kind in _KINDS:
            _KINDS[kind](value)


def _local(value: object) -> None:
    try:
        host = Host(as_record(as_save(value).data), Random(0), 0)
    except (FormatError, IllegalMoveError):
        return
    host.tick(0)
    for _ in range(BOT_TICKS):
        host.tick(host.deadline or 0)


def _history(value: object) -> None:
    match value:
        case {"record": dict(record), **others}:
            value = others | {"record": json.dumps(record)}
    store, key = Memory(), f"{history_store.GAMES}1.{history_store.deal_of(FINISHED)}.1"
    store.write(key, value)
    if game := finished_games.read(store, key):
        finished_games.first_attempt(store, FINISHED)
        history_store.keep(store, game.record, game.seat)


def _tally(value: object) -> None:
    store, preset = Memory(), FINISHED.rules.preset
    store.write(history_store.TALLIES + preset, value)
    history_store.keep(store, FINISHED, 0)
    history_store.read_tally(store, preset)


def _online(value: object) -> None:
    match value:
        case [str(name), save] if name.isascii():
            try:
                table = OnlineTable.resume(Credulous(name), Random(0), 0, json.dumps(save))
            except ProtocolError:
                return
            carry_on(table, 0)


def _settings(value: object) -> None:
    try:
        network = read_servers(json.dumps(value), Servers())
    except (FormatError, BadServer):
        return
    assert all(map(is_usable, network.ice_servers))


_KINDS: dict[str, Callable[[object], None]] = {
    "local": _local,
    "history": _history,
    "tally": _tally,
    "online": _online,
    "settings": _settings,
}
