"""How soon the page is playable, beside a stock PyScript page: `python -m bench.loading`.

Each run is a first visit in a new browser profile, then a later visit in a new browser process.
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from bench.network_throttle import SlowConnection
from e2e.browsers import FLAGS, ROOT, SNAPSHOT_BYTES, installed_chromium
from e2e.static_host import hosted
from e2e.webdriver import until
from emptyhand.build import build
from emptyhand.site.manifest import NAME

MEGABITS = 10
LATENCY = 0.04
SLOWDOWN = 4
SPEEDS = ("unthrottled", "throttled")
VISITS = ("first", "later")

STOCK_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="assets/pyscript/core.css">
<script type="module" src="assets/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "assets/pyodide/pyodide.mjs"}'>
import asyncio, dataclasses, enum, json, random
from js import performance
performance.mark("playable")
</script>
"""

MEASURE = """async () => {
  const playable = await new Promise((resolve) => {
    const observer = new PerformanceObserver((marks) => {
      for (const mark of marks.getEntriesByName("playable")) resolve(mark.startTime);
    });
    observer.observe({ type: "mark", buffered: true });
  });
  const [page] = performance.getEntriesByType("navigation");
  const files = [page, ...performance.getEntriesByType("resource")];
  const bytes = (some) => some.reduce((sum, file) => sum + file.transferSize, 0);
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  // Home is usable once it is painted and its script, which is deferred, has run.
  const home = Math.max(paint?.startTime ?? 0, page.domContentLoadedEventEnd);
  const forHome = (file) =>
    file.renderBlockingStatus === "blocking" || file.name.endsWith(".woff2");
  return [
    bytes(files.filter((file) => file.startTime < playable)),
    playable / 1000,
    bytes([page, ...files.filter(forHome)]),
    home / 1000,
  ];
}"""

# From the tap on Deal until the frame that shows the hand has been painted.
DEAL = """async () => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  document.querySelector("[data-setup=computer]").click();
  await frame();
  await new Promise((done) => setTimeout(done, 500));
  const tapped = performance.now();
  document.querySelector("[data-route=deal]").click();
  let dealt = false;
  while (!dealt) {
    dealt = document.querySelector("[aria-label='Your hand'] button");
    await frame();
  }
  return (performance.now() - tapped) / 1000;
}"""


class Visit(NamedTuple):
    bytes_to_playable: float
    playable: float
    bytes_to_home: float
    home: float
    deal: float


def stock_site() -> dict[str, bytes]:
    folders = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    return {"index.html": STOCK_PAGE} | {
        f"assets/{name}/{file.name}": file.read_bytes()
        for name, folder in folders.items()
        for file in (ROOT / "node_modules" / folder).iterdir()
    }


def visit(playwright: Playwright, profile: str, url: str, *, throttled: bool) -> Visit:
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=installed_chromium(),
        args=FLAGS,
        viewport={"width": 390, "height": 844},
    ) as browser:
        page = browser.pages[0]
        # A browser is busy for a moment after it starts.
        page.wait_for_timeout(1500)
        if throttled:
            session = browser.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(url, wait_until="commit")
        # Asking takes the page's time, so not while it is drawing Home.
        page.wait_for_timeout(1000)
        measured = page.evaluate(MEASURE)
        ours = page.title() == NAME
        deal = page.evaluate(DEAL) if ours else 0
        # A player stays for a while, and the caches fill meanwhile.
        page.wait_for_timeout(2000)
        if ours:
            until(lambda: page.evaluate(f"navigator.serviceWorker.controller && {SNAPSHOT_BYTES}"))
        return Visit(*measured, deal)


def report(label: str, ours: list[Visit], stock: list[Visit]) -> None:
    own, other = (Visit(*map(statistics.median, zip(*runs, strict=True))) for runs in (ours, stock))
    ratios = sorted(a.playable / b.playable for a, b in zip(ours, stock, strict=True))
    print(label)
    print(
        f"  playable  {own.playable:5.2f} s  against {other.playable:5.2f} s"
        f"   {own.playable / other.playable:.2f}×  (runs: {ratios[0]:.2f} to {ratios[-1]:.2f})"
    )
    print(f"  Deal      {own.deal:5.2f} s  from the tap to the table")
    if label.startswith("first"):
        mine, theirs = own.bytes_to_playable / 1e6, other.bytes_to_playable / 1e6
        print(f"  bytes     {mine:5.2f} MB against {theirs:5.2f} MB  {mine / theirs:.2f}×")
        homes = f"{min(run.home for run in ours):.2f} to {max(run.home for run in ours):.2f}"
        print(f"  Home      {own.home:5.2f} s, {own.bytes_to_home / 1e3:.0f} kB  (runs: {homes})")


def compare(playwright: Playwright, runs: int, *, throttled: bool) -> None:
    with hosted(build(ROOT), compress=True) as ours, hosted(stock_site(), compress=True) as stock:
        if throttled:
            for site in (ours, stock):
                SlowConnection(MEGABITS, LATENCY).lead_to(site)
        visits: dict[tuple[str, str], list[Visit]] = defaultdict(list)
        for site in (ours, stock) * runs:
            with tempfile.TemporaryDirectory() as profile:
                for which in VISITS:
                    measured = visit(playwright, profile, site.url, throttled=throttled)
                    visits[which, site.url].append(measured)
    for which in VISITS:
        label = f"{which} visit, {'throttled' if throttled else 'unthrottled'}"
        report(label, visits[which, ours.url], visits[which, stock.url])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", choices=SPEEDS)
    options = parser.parse_args()
    with sync_playwright() as playwright:
        for speed in [options.only] if options.only else SPEEDS:
            compare(playwright, options.runs, throttled=speed == "throttled")


if __name__ == "__main__":
    main()
