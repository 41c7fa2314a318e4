"""Let the monkey loose: `python -m e2e.monkey --minutes 20`, or `online --seed 7` for one seed."""

import argparse
import itertools
import sys
import time
from collections import Counter

from playwright.sync_api import sync_playwright

from e2e.browsers import ROOT, launch_chromium
from e2e.monkey.run import Fault, MonkeyRun
from e2e.monkey.sensible_actions import WAYS
from e2e.servers import Relay
from e2e.static_host import hosted
from emptyhand.build import build

PICTURES = ROOT / "build/monkey"


def roam(browser, url, way, options):
    """Run seed after seed until the time is up, and return how many failed."""
    total, began = Counter(), time.monotonic()
    for seed in itertools.count(options.seed):
        with MonkeyRun(browser, url, way, seed, pace=options.pace) as outing:
            print(outing.name, end=" ", flush=True)
            try:
                outing.run(options.steps, PICTURES)
                print(dict(+outing.tally), flush=True)
            except Fault as fault:
                total["faults"] += 1
                print("FAULT", fault, flush=True)
        total += outing.tally + Counter(seeds=1)
        if (minutes := (time.monotonic() - began) / 60) >= options.minutes:
            break
    print(f"{way}: {minutes:.1f} minutes", dict(sorted(total.items())), flush=True)
    return total["faults"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", help=f"of {', '.join(WAYS)}; all, unless given")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--minutes", type=float, default=0, help="for each way; else one seed")
    parser.add_argument("--steps", type=int, default=400, help="for each seed")
    parser.add_argument("--pace", type=float, default=0.2, help="the least seconds to a step")
    options = parser.parse_args()
    if unknown := set(options.ways) - set(WAYS):
        parser.error(f"no such way to play: {', '.join(unknown)}")
    with (
        hosted(build(ROOT)) as site,
        Relay() as relay,
        sync_playwright() as tools,
        launch_chromium(tools) as browser,
    ):
        site.configure(relays=[relay.start().url])
        faults = sum(roam(browser, site.url, way, options) for way in options.ways or WAYS)
    return faults > 0


if __name__ == "__main__":
    sys.exit(main())
