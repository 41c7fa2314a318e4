"""Past a limit a record is refused at once, in a process with little memory and processor time."""

import json
import subprocess
import sys

import pytest

from game.record import MAX_BYTES, MAX_MOVES
from tests.paths import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's resource limits")

CAPS = "ulimit -v 200000 && ulimit -t 3"
"""Kilobytes and seconds."""
HEAD = '{"format": 1, "preset": "clapout", "seats": 2, "seed": "a", '


def filled(start, part, end):
    """As large as a record may be."""
    return start + part * ((MAX_BYTES - len(start + end)) // len(part)) + end


EXCESSES = {
    "deeper than the limit": lambda: filled("", '{"a":', ""),
    "moves has more than the limit": lambda: filled(HEAD + '"moves": [', "[],", "[]]}"),
    "record has more than the limit": lambda: json.dumps(dict.fromkeys(range(300_000), 0)),
    "too many digits": lambda: filled(HEAD + '"rules": {"target": ', "9", "}}"),
    "in rules is not known": lambda: filled(HEAD + '"rules": {"', "a", '": 1}}'),
    "name is longer than": lambda: filled(HEAD + '"players": [{"name": "', r"\u0301", '"}, {}]}'),
    "moves[99999] is not a move": lambda: (
        HEAD + '"moves": [' + '"0 draw", ' * (MAX_MOVES - 1) + '"0"]}'
    ),
}


def refusal(file):
    command = [
        "sh",
        "-c",
        f'{CAPS} && exec "$@"',
        "sh",
        sys.executable,
        "-m",
        "game",
        "replay",
        file,
    ]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stdout) == (2, "")
    return run.stderr


def test_an_endless_file_is_refused():
    assert "larger than the limit" in refusal("/dev/zero")


@pytest.mark.parametrize("message", EXCESSES)
def test_the_worst_file_of_each_kind_is_refused(tmp_path, message):
    file = tmp_path / "game.json"
    file.write_text(EXCESSES[message]())
    assert message in refusal(file)
