"""Our results against those of programs that run under Node."""

import json
import subprocess

import pytest

from emptyhand import cli, node, qr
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
with open("tests/records/golden.json", "rb") as file:
    states = [state(match) for match in steps(Record.loads(file.read()))]
json.dumps(states)
"""
    record = Record.loads((ROOT / "tests/records/golden.json").read_bytes())
    states = [state(match) for match in steps(record)]
    assert len(states) > 100
    assert under_node(script, program) == json.loads(json.dumps(states))


@pytest.mark.parametrize("address", ["http://10.0.0.2:80/", "http://192.168.178.100:65535/"])
def test_the_qr_code_is_the_one_that_a_library_makes(address):
    script = """
        import { encode } from "uqr";
        const options = { ecc: "L", minVersion: 2, maskPattern: 0, border: 0 };
        console.log(JSON.stringify(encode(process.argv[1], options).data));
    """
    rows = under_node(script, address)
    dark = {(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell}
    assert qr.encode(address) == dark
