"""Which of our modules the page gets."""

import subprocess
import sys

import pytest

from emptyhand.errors import CommandError
from emptyhand.runtime import import_graph, precompile
from tests.paths import ROOT


def checkout(root, files):
    for path, source in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(source)
    return root


def test_imports_are_followed_wherever_they_stand(tmp_path):
    files = {
        "web/main.py": "def later():\n    from game.table import host",
        "game/__init__.py": "",
        "game/table/__init__.py": "",
        "game/table/host.py": "import json.decoder\nfrom .. import cards",
        "game/cards.py": "",
        "game/cli.py": "import argparse",
    }
    modules = import_graph.for_the_page(checkout(tmp_path, files))
    assert {module.path for module in modules} == files.keys() - {"game/cli.py"}
    assert {"json", "json.decoder"} <= {name for module in modules for name in module.imports}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\ndef broken(:", "web/main.py, line 2"),
        ("from socket import gethostname", "web/main.py imports socket"),
    ],
)
def test_a_module_that_could_not_run_stops_the_build(source, cause, tmp_path):
    with pytest.raises(CommandError, match=cause):
        precompile.archives(checkout(tmp_path, {"web/main.py": source}))


def test_importing_the_game_leaves_the_browser_alone():
    """Later visits start from a snapshot of the import: what it read would be stale."""
    program = """
import sys, types

class Untouchable:
    def __getattr__(self, name=None, *_):
        sys.exit(f"an import touches the browser: {name}")
    __call__ = __setattr__ = __getattr__

for name in ("js", "_site", "pyodide", "pyodide.ffi"):
    sys.modules[name] = types.ModuleType(name)
    sys.modules[name].__getattr__ = lambda _: Untouchable()
    sys.modules[name].__path__ = []
import web.main
"""
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stderr) == (0, "")
