"""The engine gives the same results under Pyodide as under CPython."""

import json
import subprocess

from emptyhand import cli, node
from game import Record
from game.replay import state, steps

ROOT = cli.PACKAGE.parent


def under_node(script, given):
    node.install(ROOT)
    command = ["node", "--input-type=module", "--eval", script, given]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def test_the_golden_record_gives_the_same_states_under_pyodide():
    script = """
        import { loadPyodide } from "pyodide";
        const python = await loadPyodide();
        python.mountNodeFS("/checkout", ".");
        python.FS.chdir("/checkout");
        console.log(python.runPython(process.argv[1]));
    """
    program = """
import json
from game import Record
from game.replay import state, steps
with open("tests/game/records-1.json", "rb") as file:
    states = [state(match) for match in steps(Record.loads(file.read()))]
json.dumps(states)
"""
    record = Record.loads((ROOT / "tests/game/records-1.json").read_bytes())
    states = [state(match) for match in steps(record)]
    assert len(states) > 100
    assert under_node(script, program) == json.loads(json.dumps(states))
