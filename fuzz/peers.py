"""Peers' messages, through the gate of a real table: as host or guest, from a stranger or a friend.

An input is `[moment, script]`. The script's entries are `[connection, message]`, where a message's
number counts from the last on its connection, or a number of beats to wait. Any other input is
sent as it is, to the table and to the reader of signalling codes.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from fuzz.recorded_table import recorded_table
from game.online.commands import Play, StartGame
from game.online.protocol import messages
from game.online.protocol.connections import BEAT
from game.online.save import TableSave
from game.online.status import Output
from game.online.table import OnlineTable
from tests.game.online.fake_players import next_moves
from web.online.transport.codes import BadCode, Signal, pack, read_signal
from web.table import prompts
from web.table.event_sentences import tell

MOMENTS = list(recorded_table().moments.values())
LONGEST_SCRIPT = 12
LONGEST_WAIT = 20
SIGNAL = Signal("answer", "0a1b2c3d", "v=0\r\na=ice-ufrag:Oyef\r\na=setup:active\r\n")


def seeds() -> Iterator[bytes]:
    for index, moment in enumerate(MOMENTS):
        peers = list(moment.heard)
        script = [[peers.index(peer), [1, *json.loads(text)[1:]]] for peer, text in moment.texts]
        yield json.dumps([index, [*script[:2], 1, *script[2:]]]).encode()
    yield f"Here: https://site.example/answer.html#{SIGNAL.code()}.".encode()


def check(data: bytes) -> None:
    index, script = _read(data)
    moment = MOMENTS[index % len(MOMENTS)]
    table, now, heard = moment.table(), moment.now, dict(moment.heard)
    for entry in script[:LONGEST_SCRIPT]:
        match entry:
            case int(beats):
                for _ in range(beats % LONGEST_WAIT):
                    _check_output(table.tick(now := now + BEAT))
            case [int(connection), message]:
                peer = list(heard)[connection % len(heard)]
                _check_output(table.received(peer, _numbered(message, peer, heard), now))
    carry_on(table, now)


def carry_on(table: OnlineTable, now: float) -> None:
    """Do as the page and its person would next."""
    _check_output(table.tick(now))
    if scene := table.scene(now):
        prompts.prompt(scene)
        scene.view.standings()
        _check_output(table.do(Play(next_moves(scene.view, Random(0))), now))
    _check_output(table.do(StartGame(), now))
    _check_output(table.tick(now + BEAT))
    table.public_record()


def _read(data: bytes) -> tuple[int, list[object]]:
    with suppress(ValueError, RecursionError):
        match json.loads(data):
            case [int(index), list(script)]:
                return index, script
    text = data.decode(errors="replace")
    for code in (text, pack(text)):
        with suppress(BadCode):
            read_signal(code, "answer")
    return len(data), [[0, text]]


def _numbered(message: object, peer: str, heard: dict[str, int]) -> str:
    match message:
        case str():
            return message
        case [int(step), *rest]:
            heard[peer] += step
            message = [heard[peer], *rest]
    return json.dumps(message)


def _check_output(output: Output) -> None:
    """No peer may make us write what we could not read, or show what we have no words for."""
    if output.save:
        TableSave.loads(output.save)
    for _, text in output.texts:
        messages.decode(text)
    for update in output.updates:
        for event in update.events:
            tell(event, update.scene)
