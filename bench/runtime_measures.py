"""What each start-up measure gains alone: `python -m bench.runtime_measures [NAME…]`.

A copy of the checkout is built without the measure, and visited at the same moment as the whole
one. It counts bytes and the processor time of the page's thread, so the machine may be busy.
"""

import argparse
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from bench.loading import MEASURE, MEGABITS, SLOWDOWN, VISITS
from e2e.browsers import FLAGS, PATIENCE, ROOT, SNAPSHOT_BYTES, installed_chromium
from e2e.static_host import hosted
from e2e.webdriver import until
from emptyhand.site import output

WHOLE = "whole"
Edit = tuple[str, str, str]
"""A file, a text in it, and what replaces that."""
Run = dict[str, tuple[float, float]]
"""For each build, the bytes and the seconds of processor time until it is playable."""

STRIP = "emptyhand/runtime/strip_linking.py"
LIBRARY = "emptyhand/runtime/standard_library.py"
PRECOMPILE = "emptyhand/runtime/precompile.py"
INTERPRETER = "web/runtime/interpreter.js"
STOCK = '{path: (root / "node_modules" / path).read_bytes() for path in (SCRIPT, MODULE)}'
UNSHAKEN = 'return f"export default (async function(moduleArg){{{body};return moduleRtn}});"'
WITHOUT: dict[str, list[Edit]] = {
    WHOLE: [],
    "bytecode": [
        (PRECOMPILE, "entries = {", "return {p: s.encode() for p, s in sources.items()}; _ = {"),
        (PRECOMPILE, "{path}c", "{path}"),
        (INTERPRETER, r"\.pyc$", r"\.py$"),
    ],
    "stand-ins": [(LIBRARY, "LATE = (", 'STAND_INS = {"pyscript": "left_out"}\nLATE = (')],
    "stripping": [(STRIP, "cache = Cache(root, *RECIPE)", f"return {STOCK}")],
    "shaking": [(STRIP, "body = _without_unread_properties(body, loader)", UNSHAKEN)],
    "codec-tables": [("emptyhand/runtime/codec_tables.py", "bytes(len(stored))", "stored")],
    "lean-pyscript": [
        ("emptyhand/runtime/lean_pyscript.mjs", r"|stdlib\/", ""),
        ("emptyhand/runtime/lean_pyscript.mjs", r"|worker\/x", ""),
        (LIBRARY, "LATE = (", 'del STAND_INS["pyscript"], STAND_INS["pathlib"]\nLATE = ('),
        (LIBRARY, "LATE = (", 'LATE = ("base64", "html", "inspect", "warnings",'),
    ],
    "snapshot": [(INTERPRETER, "await restore(downloads)", "undefined")],
    "browser-cache": [("web/service-worker.js", 'path.endsWith(".wasm")', "false")],
}

STAMP = """
console.timeStamp("start");
const mark = performance.mark.bind(performance);
performance.mark = (name) => (console.timeStamp(name), mark(name));
"""


def built_with(edits: list[Edit]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for entry in ROOT.iterdir():
            if entry.name in {"emptyhand", "web"}:
                shutil.copytree(entry, copy / entry.name)
            else:
                (copy / entry.name).symlink_to(entry)
        for path, old, new in edits:
            text = (copy / path).read_text("utf-8")
            if old not in text:
                sys.exit(f"{path} no longer has {old}")
            (copy / path).write_text(text.replace(old, new), "utf-8")
        command = [sys.executable, "-m", "emptyhand", "build", "out"]
        subprocess.run(command, cwd=copy, check=True, stdout=subprocess.DEVNULL)
        return output.read(copy / "out")


@contextmanager
def visitor(playwright: Playwright, profile: Path) -> Iterator[tuple[Page, dict[str, float]]]:
    """A blank page, and its thread's processor time at each of its stamps to come."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=installed_chromium(), args=FLAGS
    ) as browser:
        browser.set_default_timeout(PATIENCE)
        page, stamps = browser.pages[0], {}

        def note(stamp: dict) -> None:
            metrics = {metric["name"]: metric["value"] for metric in stamp["metrics"]}
            stamps[stamp["title"]] = metrics["ThreadTime"]

        session = browser.new_cdp_session(page)
        session.on("Performance.metrics", note)
        session.send("Performance.enable")
        page.add_init_script(STAMP)
        yield page, stamps


def visit_all(playwright: Playwright, profiles: Path, urls: dict[str, str], *, stay: bool) -> Run:
    with ExitStack() as stack:
        visitors = {
            name: stack.enter_context(visitor(playwright, profiles / name)) for name in urls
        }
        for name, (page, _) in visitors.items():
            page.goto(urls[name], wait_until="commit")
        run = {}
        for name, (page, stamps) in visitors.items():
            run[name] = page.evaluate(MEASURE)[0], stamps["playable"] - stamps["start"]
        for page, _ in visitors.values() if stay else ():
            until(partial(page.evaluate, f"navigator.serviceWorker.controller && {SNAPSHOT_BYTES}"))
        return run


def report(runs: list[Run]) -> None:
    def seconds(size: float, time: float) -> float:
        return size * 8 / (MEGABITS * 1e6) + time * SLOWDOWN

    for name in runs[0]:
        size, time = map(statistics.median, zip(*(run[name] for run in runs), strict=True))
        longer = sorted(seconds(*run[name]) / seconds(*run[WHOLE]) - 1 for run in runs)
        print(
            f"  {name:16} {size / 1e3:5.0f} kB {time * 1e3:5.0f} ms"
            f"  {statistics.median(longer):+.1%}  (runs: {longer[0]:+.1%} to {longer[-1]:+.1%})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(WITHOUT))
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--first-only", action="store_true")
    options = parser.parse_args()
    visits = VISITS[:1] if options.first_only else VISITS
    sites = {name: built_with(WITHOUT[name]) for name in (WHOLE, *(options.names or WITHOUT))}
    runs = defaultdict(list)
    with sync_playwright() as playwright, ExitStack() as hosts:
        urls = {
            name: hosts.enter_context(hosted(site, compress=True)).url
            for name, site in sites.items()
        }
        for _ in range(options.runs):
            shuffled = dict(random.sample(list(urls.items()), len(urls)))
            with tempfile.TemporaryDirectory() as profiles:
                for which in visits:
                    stay = which != visits[-1]
                    runs[which].append(visit_all(playwright, Path(profiles), shuffled, stay=stay))
    for which in visits:
        print(f"{which} visit, as if at {MEGABITS} Mbit/s with a {SLOWDOWN}× slower processor")
        report(runs[which])


if __name__ == "__main__":
    main()
