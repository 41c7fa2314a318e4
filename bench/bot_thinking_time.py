"""How long Smart holds a page at 4× CPU slowdown: `python -m bench.bot_thinking_time`.

The host thinks one slice a timer task. Here every timer task is timed; those that are due at once
and change nothing on the page are slices, and a row of them is a thought.
"""

import statistics
import time

from playwright.sync_api import Page, sync_playwright

from e2e.browsers import ROOT, launch_chromium, wait_until_playable
from e2e.static_host import hosted
from e2e.steps import dialog, open_game, seated, take_turn
from emptyhand.build import build
from game import Match, Rules

SLOWDOWN = 4
SECONDS = 40

TIMED_TIMERS = """{
  const [plain, watcher] = [window.setTimeout, new MutationObserver(() => {})];
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
  window.tasks = [];
  window.setTimeout = (run, delay, ...rest) => plain(() => {
    const start = performance.now();
    run(...rest);
    const end = performance.now();
    if (delay <= 1 && !watcher.takeRecords().length) tasks.push([start, end]);
  }, delay);
}"""
BETWEEN_THOUGHTS = 200
"""Milliseconds; a bot's shortest pause is longer."""


def thoughts(page: Page) -> list[list[tuple[float, float]]]:
    rows: list[list[tuple[float, float]]] = []
    for start, end in page.evaluate("() => tasks"):
        if not rows or start - rows[-1][-1][1] > BETWEEN_THOUGHTS:
            rows.append([])
        rows[-1].append((start, end))
    return rows


def report(label: str, times: list[float]) -> None:
    median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(
        f"{label:<9}{len(times):>5}: median {median:.1f} ms, 95 % {high:.1f}, most {max(times):.1f}"
    )


def main() -> None:
    record = Match.new(Rules.of("last-card", hand_size=10, elements=True), 4, "thinking").record
    with hosted(build(ROOT)) as site, sync_playwright() as p, launch_chromium(p) as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
        page.add_init_script(TIMED_TIMERS)
        page.goto(site.url)
        wait_until_playable(page)
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.evaluate("() => { tasks.length = 0; }")
        open_game(page, seated(record, "Ana", "smart", "smart", "smart"))
        end = time.monotonic() + SECONDS
        while time.monotonic() < end and not dialog(page, "Results").count():
            take_turn(page)
            page.wait_for_timeout(1500)
        rows = thoughts(page)
    print("The first thought loads the bot:", [round(end - start) for start, end in rows[0]], "ms")
    report("slices", [end - start for row in rows[1:] for start, end in row])
    report("thoughts", [row[-1][1] - row[0][0] for row in rows[1:]])


if __name__ == "__main__":
    main()
