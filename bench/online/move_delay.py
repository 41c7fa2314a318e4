"""What a move costs on top of its round trip, at a full table: `python -m bench.online.move_delay`.

All the pages share this machine's cores, where real phones each have their own. So a move is held
at each page's data channel, and let through to one page at a time. The times that the mover, the
host and the slowest screen then take are added up.
"""

import argparse
import statistics

from playwright.sync_api import sync_playwright

from bench.online.stopwatch import DRAW, WATCH, first_time
from e2e.browsers import PATIENCE, ROOT, launch_chromium, wait_until_playable
from e2e.online.steps import deal, join, open_table
from e2e.servers import Relay
from e2e.static_host import hosted
from emptyhand.build import build
from game.rules import MAX_SEATS

GATE = """
const clock = () => performance.timeOrigin + performance.now();
const isMove = (frame) => /"(Intent|GameUpdate)"/.test(frame);
const { addEventListener: listen, send } = RTCDataChannel.prototype;
window.gate = { shut: false, held: [], sentAt: 0 };
RTCDataChannel.prototype.send = function (frame) {
  send.call(this, frame);
  if (isMove(frame)) gate.sentAt = clock();
};
RTCDataChannel.prototype.addEventListener = function (kind, listener, options) {
  const gated = (event) => {
    const waits = gate.shut && (gate.held.length || isMove(event.data));
    if (waits) gate.held.push(() => listener(event));
    else listener(event);
  };
  listen.call(this, kind, kind === "message" ? gated : listener, options);
};
gate.open = () => {
  const opened = clock();
  gate.shut = false;
  gate.held.shift()();
  setTimeout(() => gate.held.splice(0).forEach((deliver) => deliver()));
  return opened;
};
"""


def new_page(browser, url):
    context = browser.new_context(locale="en-GB", reduced_motion="reduce", service_workers="block")
    context.set_default_timeout(PATIENCE)
    context.add_init_script(WATCH + GATE)
    page = context.new_page()
    page.goto(url)
    wait_until_playable(page)
    return page


def let_through(page):
    page.wait_for_function("gate.held.length > 0", polling=10)
    return page.evaluate("gate.open()")


def time_move(host, guests):
    """Return the mover's, the host's and the slowest screen's time; None if the host moved."""
    host.wait_for_timeout(700)
    if host.evaluate(DRAW):
        return None
    for page in (host, *guests):
        page.evaluate("gate.shut = true")
    mover, tapped = next((page, time) for page in guests if (time := page.evaluate(DRAW)))
    sending = (
        mover.wait_for_function(f"gate.sentAt > {tapped} && gate.sentAt").json_value() - tapped
    )
    opened = let_through(host)
    hosting = host.evaluate("gate.sentAt") - opened
    showing = [first_time(host, "move", opened) - opened - hosting]
    for page in guests:
        opened = let_through(page)
        showing.append(first_time(page, "move", opened) - opened)
    return sending, hosting, max(showing)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screens", type=int, default=MAX_SEATS)
    parser.add_argument("--moves", type=int, default=24)
    arguments = parser.parse_args()
    with (
        hosted(build(ROOT)) as site,
        Relay() as relay,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        site.configure(relays=[relay.start().url])
        host = new_page(browser, site.url)
        link = open_table(host, "Ana")
        host.get_by_label("Big table").check()
        names = [f"Guest {number}" for number in range(1, arguments.screens)]
        guests = [join(new_page(browser, link), name) for name in names]
        deal(host, *guests)
        host.wait_for_timeout(5000)
        runs = list(filter(None, (time_move(host, guests) for _ in range(arguments.moves))))
    print(f"{arguments.screens} screens, {len(runs)} moves{'median':>16}{'worst':>8} (ms)")
    parts = (*zip(*runs, strict=True), list(map(sum, runs)))
    for name, times in zip(("mover", "host", "slowest screen", "in all"), parts, strict=True):
        print(f"{name:28}{statistics.median(times):8.0f}{max(times):8.0f}")


if __name__ == "__main__":
    main()
