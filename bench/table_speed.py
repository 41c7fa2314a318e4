"""How the table feels and lasts: `python -m bench.table_speed taps`, or `memory`.

Both play whole games against the computer, on a phone-sized touch screen with motion on.
"""

import argparse
import statistics

from playwright.sync_api import Page, sync_playwright

from e2e.browsers import ROOT, launch_chromium, wait_until_playable
from e2e.static_host import hosted
from e2e.steps import deal
from emptyhand.build import build

SLOWDOWN = 4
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

# From the finger leaving the glass to the end of the first frame in which something answers it.
TIME_TAPS = """
  window.taps = [];
  let waiting;
  function answered() {
    if (!waiting) return;
    const [kind, start] = waiting;
    waiting = null;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => taps.push([kind, performance.now() - start]);
      port2.postMessage(null);
    });
  }
  addEventListener("pointerup", (event) => {
    const control = event.target.closest(".hand, .draw-pile, .pick, .shout");
    waiting = control && [control.className, event.timeStamp];
  }, true);
  new MutationObserver(answered).observe(document, { childList: true, subtree: true });
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...motion) {
    answered();
    return animate.apply(this, motion);
  };
"""
QUICK_PACE = 'localStorage["emptyhand.pace"] = JSON.stringify({ format: 1, value: "quick" });'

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


def time_taps(page: Page, count: int) -> None:
    deal(page, "ClapOut")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    while len(taps := page.evaluate("taps")) < count:
        page.wait_for_function(NEXT_CONTROL, polling=100)
        page.wait_for_timeout(500)  # About as soon as a person could choose.
        if box := page.evaluate(f"() => ({NEXT_CONTROL})()?.getBoundingClientRect().toJSON()"):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    print(f"{'tap on':12}{'taps':>6}{'median':>9}{'95th':>9}   ms, at {SLOWDOWN}x CPU slowdown")
    for kind in [*sorted({kind for kind, _ in taps}), "all"]:
        times = sorted(time for each, time in taps if kind in (each, "all"))
        slow = times[int(0.95 * len(times))]
        print(f"{kind:12}{len(times):6}{statistics.median(times):9.0f}{slow:9.0f}")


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
    parser.add_argument("--count", type=int, help="100 taps or 20 games, unless given")
    options = parser.parse_args()
    with hosted(build(ROOT)) as site, sync_playwright() as tools, launch_chromium(tools) as browser:
        page = browser.new_context(**PHONE).new_page()
        if options.what == "taps":
            page.add_init_script(TIME_TAPS + QUICK_PACE)
        else:
            page.clock.install()
        page.goto(site.url)
        wait_until_playable(page)
        if options.what == "taps":
            time_taps(page, options.count or 100)
        else:
            watch_memory(page, options.count or 20)


if __name__ == "__main__":
    main()
