"""How fast online play is on loopback: `python -m bench.online`.

Six browser contexts join one table through a real relay, play games, reload, and lose their host.
Every time is taken inside the pages, on the clock that they share.
"""

import argparse
import statistics
from collections import defaultdict

from playwright.sync_api import sync_playwright

from bench.online.stopwatch import DRAW, PLAYABLE, WATCH, first_time, milliseconds, time_join, times
from e2e.browsers import PATIENCE, ROOT, launch_chromium, wait_until_playable
from e2e.online.steps import deal, expect_fair, open_table, play_to_results, until
from e2e.servers import Relay
from e2e.static_host import hosted
from e2e.steps import button, dialog, reload
from emptyhand.build import build

NAMES = ("Ben", "Cy", "Dee", "Eve", "Flo")


def new_page(browser, url):
    context = browser.new_context(viewport={"width": 390, "height": 844}, locale="en-GB")
    context.set_default_timeout(PATIENCE)
    context.add_init_script(WATCH)
    page = context.new_page()
    page.goto(url, wait_until="commit")
    return page


def time_move(pages):
    """From a tap to the move standing in the page of the last of the other players."""
    for mover in pages:
        if tapped := mover.evaluate(DRAW):
            mover.wait_for_timeout(700)  # Asking the pages would take time from them.
            others = [page for page in pages if page is not mover]
            return max(first_time(page, "move", tapped) for page in others) - tapped
    raise RuntimeError("nobody can move")


def time_return(page):
    reload(page)
    ready = page.evaluate(PLAYABLE)
    return first_time(page, "hand", ready) - ready


def time_hand_over(host, guests):
    """The host's page is stopped dead, so that it says no goodbye and its line stays open."""
    gone = milliseconds(host)
    host.context.new_cdp_session(host).send("Debugger.enable")
    host.evaluate("setTimeout(() => { debugger; })")
    resumed = [first_time(page, "going", first_time(page, "stalled", gone)) for page in guests]
    return max(resumed) - gone


def evening(browser, site, found, *, players, games):
    host = new_page(browser, site.url)
    wait_until_playable(host)
    link, guests = open_table(host, "Ana"), []
    for name in NAMES[: players - 1]:
        guests.append(new_page(browser, link))
        found["Join: ready to lobby"].append(time_join(guests[-1], name))
        if (size := len(guests) + 1) in (2, 3, 6):
            deal(host, *guests)
            host.wait_for_timeout(3000)
            found[f"Move, table of {size}"] += [time_move([host, *guests]) for _ in range(12)]
            host.go_back()
            button(dialog(host, "Leave the game?"), "Back to the lobby").click()
    everyone = (host, *guests)
    deal(*everyone)
    began = milliseconds(host)
    for _ in range(games):
        play_to_results(*everyone)
        expect_fair(*everyone)
        button(host, "Rematch").click()
        until(lambda: not any(dialog(page, "Results").count() for page in everyone), *everyone)
    stalls = sum(time > began for page in everyone for time in times(page, "stalled"))
    moves = sum(time > began for time in times(host, "move"))
    print(f"Table of {players}: {games} games, {moves} moves, {stalls} waits for a connection")
    found["Guest's reload: ready to hand"] += [time_return(page) for page in guests[:3]]
    found["Host's reload: ready to hand"].append(time_return(host))
    host.wait_for_timeout(3000)
    found["Host gone to play resumed"].append(time_hand_over(host, guests))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=3)
    parser.add_argument("--players", type=int, default=6, choices=range(3, 7))
    parser.add_argument("--games", type=int, default=2, help="an evening")
    arguments = parser.parse_args()
    found = defaultdict(list)
    with hosted(build(ROOT)) as site, Relay() as relay, sync_playwright() as playwright:
        site.configure(relays=[relay.start().url])
        for _ in range(arguments.evenings):
            with launch_chromium(playwright) as browser:
                evening(browser, site, found, players=arguments.players, games=arguments.games)
    print(f"{'milliseconds':32}{'median':>8}{'worst':>8}{'runs':>6}")
    for name, runs in found.items():
        print(f"{name:32}{statistics.median(runs):8.0f}{max(runs):8.0f}{len(runs):6}")


if __name__ == "__main__":
    main()
