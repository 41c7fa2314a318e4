"""What a table costs a relay, in real browsers: `python -m bench.online.relay_events`."""

import json
import time
from bisect import bisect_left

from playwright.sync_api import sync_playwright

from e2e.browsers import PATIENCE, ROOT, launch_chromium, wait_until_playable
from e2e.online.steps import RELAY_ONLY, deal, expect_fair, join, open_table, play_to_results
from e2e.servers import Relay
from e2e.static_host import hosted
from emptyhand.build import build

SETTLE = 3000
"""A seating is counted until this long after the guest is in the lobby."""
NO_WEBRTC = "delete window.RTCPeerConnection"
TABLES = {
    "on channels": {"Ben": "", "Cy": "", "Dee": "", "Eve": "", "Flo": ""},
    "on the relay": {"Ben": RELAY_ONLY, "Cy": NO_WEBRTC},
}


def new_page(browser, url, script, events, name):
    """Each event that the page sends is added to `events`, as its time, sender and size."""

    def sent(frame):
        if json.loads(frame)[0] == "EVENT":
            events.append((time.monotonic(), name, len(frame)))

    context = browser.new_context(locale="en-GB", reduced_motion="reduce", service_workers="block")
    context.set_default_timeout(PATIENCE)
    context.add_init_script(script or ";")
    page = context.new_page()
    page.on("websocket", lambda socket: socket.on("framesent", sent))
    page.goto(url)
    wait_until_playable(page)
    return page


def busiest_minute(events, name):
    times = [sent for sent, sender, _ in events if sender == name]
    return max(
        (bisect_left(times, sent + 60) - place for place, sent in enumerate(times)), default=0
    )


def seat(browser, url, guests):
    events = []
    pages = [new_page(browser, url, "", events, "Ana")]
    link = open_table(pages[0], "Ana")
    pages[0].wait_for_timeout(SETTLE)
    for name, script in guests.items():
        events.clear()
        pages.append(join(new_page(browser, link, script, events, name), name))
        pages[0].wait_for_timeout(SETTLE)
        first = min(sent for sent, sender, _ in events if sender == name)
        ours = [sender for sent, sender, _ in events if sent >= first and sender in ("Ana", name)]
        print(f"  seating guest {len(pages) - 1}: {len(ours)} events")
    return pages, events


def game(pages, events, names):
    events.clear()
    began = time.monotonic()
    deal(*pages)
    play_to_results(*pages)
    expect_fair(*pages)
    print(f"  a game of {time.monotonic() - began:.0f} s, played flat out: {len(events)} events")
    if sizes := sorted(size for *_, size in events):
        most = {name: busiest_minute(events, name) for name in names}
        print(f"  the busiest minute of each: {most}")
        print(f"  bytes an event: median {sizes[len(sizes) // 2]}, most {sizes[-1]}")


def main():
    with hosted(build(ROOT)) as site, Relay() as relay, sync_playwright() as playwright:
        site.configure(relays=[relay.start().url])
        for title, guests in TABLES.items():
            print(f"A table of {len(guests) + 1} {title}")
            with launch_chromium(playwright) as browser:
                pages, events = seat(browser, site.url, guests)
                if any(guests.values()):
                    game(pages, events, ("Ana", *guests))


if __name__ == "__main__":
    main()
