"""The game needs none of our changes to Pyodide, so they need never hold up an upgrade."""

import io
import zipfile

from e2e.steps import deal, play_to_results
from emptyhand.runtime import import_graph
from tests.paths import ROOT

STOCK = ROOT / "node_modules/pyodide"


def sources():
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("pyscript.py", "")  # PyScript imports its package, which the page omits.
        for module in import_graph.for_the_page(ROOT):
            archive.writestr(module.path, module.source)
    return zipped.getvalue()


def test_a_game_plays_on_unmodified_pyodide(new_device, site):
    site.files |= {f"stock/{file.name}": file.read_bytes() for file in STOCK.iterdir()}
    site.files["sources.zip"] = sources()
    ours = site.asset("interpreter-*")
    # The page would take a shorter file for one that was cut off.
    stock = (ROOT / "e2e/stock_interpreter.js").read_bytes()
    site.files[ours] = stock.ljust(len(site.files[ours]))
    page, fetched = new_device(), set()
    page.on("request", lambda request: fetched.add(request.url.removeprefix(f"{site.url}stock/")))
    page.clock.install()
    page.goto(site.url)
    deal(page)
    play_to_results(page)
    assert {"pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"} <= fetched
