"""What a move costs on top of its round trip, at a full table: `python -m bench.online.move_delay`.

All the pages share this machine's cores, where real phones each have their own. So it counts the
processor time of each page's main thread, from a trace, and adds up the mover's, the host's until
it has sent the move to everyone, and the slowest screen's.
"""

import argparse
import json
import statistics
from collections import defaultdict

from playwright.sync_api import sync_playwright

from bench.online.stopwatch import DRAW, WATCH, first_time
from e2e.browsers import PATIENCE, ROOT, launch_chromium, wait_until_playable
from e2e.online.steps import deal, join, open_table
from e2e.servers import Relay
from e2e.static_host import hosted
from emptyhand.build import build
from game.rules import MAX_SEATS

STAMPS = """
const stamp = (what) => console.timeStamp(`${what} ${window.name}`);
const isMove = (frame) => /"(Intent|GameUpdate)"/.test(frame);
const { createDataChannel } = RTCPeerConnection.prototype;
RTCPeerConnection.prototype.createDataChannel = function (...settings) {
  const channel = createDataChannel.apply(this, settings);
  channel.addEventListener("message", ({ data }) => isMove(data) && stamp("heard"));
  channel.send = (frame) => {
    RTCDataChannel.prototype.send.call(channel, frame);
    if (isMove(frame)) stamp("sent");
  };
  return channel;
};
addEventListener("click", () => stamp("tapped"), { capture: true });
seen.move.push = (time) => {
  stamp("shown");
  Array.prototype.push.call(seen.move, time);
};
"""


def new_page(browser, url, name):
    context = browser.new_context(locale="en-GB", reduced_motion="reduce", service_workers="block")
    context.set_default_timeout(PATIENCE)
    context.add_init_script(f"{WATCH}{STAMPS}window.name = '{name}';")
    page = context.new_page()
    page.goto(url)
    wait_until_playable(page)
    return page


def trace_move(browser, pages):
    """Have whoever is on turn move. Return each page's stamps, in milliseconds of its thread."""
    pages[0].wait_for_timeout(700)
    browser.start_tracing(categories=["devtools.timeline"])
    tapped = next(filter(None, (page.evaluate(DRAW) for page in pages)))
    for page in pages:
        first_time(page, "move", tapped)
    stamps = defaultdict(lambda: defaultdict(list))
    for event in json.loads(browser.stop_tracing())["traceEvents"]:
        if event["name"] == "TimeStamp":
            what, name = event["args"]["data"]["message"].split()
            stamps[name][what].append(event["tts"] / 1000)
    return stamps


def costs(stamps, screens):
    """Return the three times, or None if the host moved or anyone was without a channel."""
    host = stamps.pop("Ana")
    if host["tapped"] or sum(bool(guest["heard"]) for guest in stamps.values()) < screens - 1:
        return None
    [mover] = (guest for guest in stamps.values() if guest["tapped"])
    showing = [max(guest["shown"]) - min(guest["heard"]) for guest in stamps.values()]
    showing.append(max(host["shown"]) - max(host["sent"]))
    sending = min(mover["sent"]) - min(mover["tapped"])
    return sending, max(host["sent"]) - min(host["heard"]), max(showing)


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
        pages = [new_page(browser, site.url, "Ana")]
        link = open_table(pages[0], "Ana")
        pages[0].get_by_label("Big table").check()
        names = (f"Guest{number}" for number in range(1, arguments.screens))
        pages += [join(new_page(browser, link, name), name) for name in names]
        deal(*pages)
        pages[0].wait_for_timeout(5000)
        traces = [trace_move(browser, pages) for _ in range(arguments.moves)]
    runs = list(filter(None, (costs(stamps, len(pages)) for stamps in traces)))
    print(f"{f'{len(pages)} screens, {len(runs)} moves (ms)':28}{'median':>8}{'worst':>8}")
    parts = (*zip(*runs, strict=True), list(map(sum, runs)))
    for name, times in zip(("mover", "host", "slowest screen", "in all"), parts, strict=True):
        print(f"{name:28}{statistics.median(times):8.0f}{max(times):8.0f}")


if __name__ == "__main__":
    main()
