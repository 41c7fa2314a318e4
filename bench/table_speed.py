"""How the table feels and lasts: `python -m bench.table_speed taps`, or `memory`.

Both play against the computer, on a phone-sized touch screen with motion on.
"""

import argparse

from playwright.sync_api import Page, sync_playwright

from bench import table_answers
from e2e.browsers import ROOT, launch_chromium, wait_until_playable
from e2e.static_host import hosted
from e2e.steps import deal
from emptyhand.build import build

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "locale": "en-GB",
    "service_workers": "block",
}

NEXT_CONTROL = """() => [
  ".results .primary", ".modal .primary", ".shout[data-urged]", ".pick",
  ".slot[aria-disabled=false]", ".draw-pile[aria-disabled=false]",
].map((selector) => document.querySelector(selector)).find(Boolean)"""

COUNT_OBJECTS = """async () => {
  const { interpreter } = JSON.parse(document.querySelector("[config]").getAttribute("config"));
  const python = await (await import(interpreter)).loadPyodide();
  const gc = python.pyimport("gc");
  gc.collect();
  const objects = gc.get_objects();
  const count = objects.length;
  objects.destroy();
  return count;
}"""


def watch_memory(page: Page, games: int) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    deal(page, "ClapOut")
    print(f"{'game':>4}{'Python objects':>16}{'JS heap kB':>12}{'nodes':>8}{'listeners':>11}")
    for game in range(1, games + 1):
        play_out(page)
        page.wait_for_function("() => !document.querySelector('.animation-layer > *')")
        objects = page.evaluate(COUNT_OBJECTS)
        session.send("HeapProfiler.collectGarbage")
        held = {
            each["name"]: each["value"]
            for each in session.send("Performance.getMetrics")["metrics"]
        }
        heap, nodes, listeners = held["JSHeapUsedSize"], held["Nodes"], held["JSEventListeners"]
        print(f"{game:4}{objects:16}{heap / 1000:12.0f}{nodes:8}{listeners:11}", flush=True)
        page.evaluate("() => document.querySelector('.results .primary').click()")


def play_out(page: Page) -> None:
    step = f"() => !document.querySelector('.results') && (({NEXT_CONTROL})()?.click(), true)"
    while page.evaluate(step):
        page.clock.fast_forward(2000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["taps", "memory"])
    parser.add_argument("--count", type=int, help="7 taps on each control, or 20 games")
    options = parser.parse_args()
    with hosted(build(ROOT)) as site, sync_playwright() as tools, launch_chromium(tools) as browser:
        page = browser.new_context(**PHONE).new_page()
        if options.what == "memory":
            page.clock.install()
        page.goto(site.url)
        wait_until_playable(page)
        if options.what == "taps":
            bare = browser.new_context(**PHONE).new_page()
            table_answers.report(page, bare, options.count or 7)
        else:
            watch_memory(page, options.count or 20)


if __name__ == "__main__":
    main()
