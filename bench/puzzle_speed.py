"""How long puzzles take at 4× CPU slowdown: `python -m bench.puzzle_speed [PUZZLES A LEVEL]`.

Each puzzle is opened by its link, so that nothing has been prepared. Times are the main thread's
processor time without a slowdown, multiplied by four: they hold on a busy machine too.
"""

import json
import statistics
import sys

from playwright.sync_api import Browser, Page, expect, sync_playwright

from e2e.browsers import ROOT, launch_chromium, wait_until_playable
from e2e.static_host import hosted
from e2e.steps import button, hand
from emptyhand.build import build
from game.puzzles.levels import LEVELS

SLOWDOWN = 4
_TASK = "ThreadControllerImpl::RunTask"

# Marks the moments between which the page works on a puzzle.
OPEN = """(fragment) => new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.mark("shown").name)));
  });
  watcher.observe(document.body, { childList: true });
  performance.mark("asked");
  location.hash = fragment;
})"""


def traced_tasks(browser: Browser) -> tuple[list[float], list[list[float]]]:
    """Stop tracing. Return every task's time, and the tasks from each "asked" to its "shown"."""
    events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda each: each["ts"])
    marks = [each for each in events if each["name"] in ("asked", "shown")]
    thread = marks[0]["pid"], marks[0]["tid"]
    tasks = [
        (each["ts"], each.get("tdur", 0) / 1000 * SLOWDOWN)
        for each in events
        if each["name"] == _TASK and (each["pid"], each["tid"]) == thread
    ]
    waits = [
        [time for start, time in tasks if asked["ts"] <= start <= shown["ts"]]
        for asked, shown in zip(marks[::2], marks[1::2], strict=True)
    ]
    return [time for _, time in tasks], waits


def report(label: str, times: list[float]) -> None:
    median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{label:<34}median {median:4.0f} ms, 95 % {high:4.0f}, most {max(times):4.0f}")


def solve(page: Page) -> None:
    """Follow the hints."""
    hint, onward = page.get_by_role("button", name="Hint", disabled=False), "Next puzzle"
    while True:
        expect(hint.or_(button(page, onward))).to_be_visible()
        if not hint.count():
            return
        hint.press("Enter")
        if page.locator("[data-hinted]").count():
            page.keyboard.press("Enter")


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 60
    categories = ["toplevel", "blink.user_timing"]
    with hosted(build(ROOT)) as site, sync_playwright() as p, launch_chromium(p) as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
        page.goto(f"{site.url}#puzzles")
        wait_until_playable(page)
        expect(hand(page)).to_be_visible()
        for level in LEVELS:
            browser.start_tracing(page=page, categories=categories)
            for seed in range(count):
                page.evaluate(OPEN, f"puzzle={level}-{seed:08}")
            _, waits = traced_tasks(browser)
            report(f"Level {level}, found and drawn", [sum(tasks) for tasks in waits])
            report(f"Level {level}, its longest task", [max(tasks) for tasks in waits])
        browser.start_tracing(page=page, categories=categories)
        for seed in range(2):
            page.evaluate(OPEN, f"puzzle=3-{seed:08}")
            solve(page)
        print(f"The longest task while solving two: {max(traced_tasks(browser)[0]):.0f} ms")


if __name__ == "__main__":
    main()
