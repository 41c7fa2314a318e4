"""Two browsers behind separate NATs, with and without TURN: `python -m bench.online.nat`.

It needs root, iproute2, nftables and coturn. Everything runs in network namespaces of its own,
which have no route out:

    home 1 ── router 1 ── internet (site, relay, STUN and TURN) ── router 2 ── home 2
"""

import argparse
import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.online.stopwatch import WATCH, first_time, milliseconds, time_join
from e2e.browsers import PATIENCE, ROOT, installed_chromium, wait_until_playable
from e2e.online.steps import (
    WATCH_CONNECTIONS,
    deal,
    expect_fair,
    open_table,
    paths_in_use,
    play_one_move,
    play_to_results,
)
from e2e.servers import Relay, coturn
from emptyhand.build import build
from emptyhand.serve import Server

SERVER = "203.0.113.1"
NATS = {"ordinary": "masquerade", "symmetric": "masquerade fully-random"}
CASES = ("ordinary", "symmetric", "symmetric+turn")
FIREWALL = """flush ruleset
table ip router {{
  chain out {{ type nat hook postrouting priority 100; oifname "wan" {nat}; }}
  chain in {{ type filter hook input priority 0; iifname "wan" drop; }}
}}"""


def inside(namespace, *command, **options):
    subprocess.run(["ip", "netns", "exec", namespace, *command], check=True, **options)


def ip(namespace, *commands):
    inside(namespace, "ip", "-batch", "-", input="\n".join(commands).encode())


@contextlib.contextmanager
def namespaces(prefix):
    with contextlib.ExitStack() as made:
        for name in ("internet", "router1", "router2", "home1", "home2"):
            subprocess.run(["ip", "netns", "add", prefix + name], check=True)
            made.callback(subprocess.run, ["ip", "netns", "delete", prefix + name])
            ip(prefix + name, "link set lo up")
            inside(prefix + name, "sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
        ip(f"{prefix}internet", f"address add {SERVER}/32 dev lo")
        for side in (1, 2):
            router, home = f"{prefix}router{side}", f"{prefix}home{side}"
            ip(
                f"{prefix}internet",
                f"link add line{side} type veth peer name wan netns {router}",
                f"address add 198.18.{side}.1/24 dev line{side}",
                f"link set line{side} up",
            )
            ip(
                router,
                f"link add lan type veth peer name wifi netns {home}",
                f"address add 10.0.{side}.1/24 dev lan",
                "link set lan up",
                "link set wan up",
            )
            set_public_address(prefix, side, 2)
            ip(
                home,
                f"address add 10.0.{side}.2/24 dev wifi",
                "link set wifi up",
                f"route add default via 10.0.{side}.1",
            )
        yield


def set_public_address(prefix, side, last):
    ip(
        f"{prefix}router{side}",
        "address flush dev wan",
        f"address add 198.18.{side}.{last}/24 dev wan",
        f"route replace default via 198.18.{side}.1",
    )


@contextlib.contextmanager
def player(playwright, home):
    with tempfile.TemporaryDirectory() as folder:
        chromium = installed_chromium() or playwright.chromium.executable_path
        wrapper = Path(folder, "chromium")
        wrapper.write_text(f'#!/bin/sh\nexec ip netns exec {home} {chromium} "$@"\n')
        wrapper.chmod(0o700)
        # Under the name localhost, the site needs no certificate.
        flags = ["--no-proxy-server", f"--host-resolver-rules=MAP localhost {SERVER}"]
        with playwright.chromium.launch(executable_path=wrapper, args=flags) as browser:
            context = browser.new_context(locale="en-GB", service_workers="block")
            context.set_default_timeout(PATIENCE)
            context.add_init_script(WATCH + WATCH_CONNECTIONS)
            yield context.new_page()


def trial(prefix, host, guest, url):
    """What comes of a guest's joining, and then of their public address changing mid-game."""
    host.goto(url)
    wait_until_playable(host)
    guest.goto(open_table(host, "Ana"), wait_until="commit")
    joined = time_join(guest, "Ben") / 1000
    deal(host, guest)
    guest.wait_for_timeout(5000)  # For a channel to open, if one can.
    play_one_move(host, guest)
    paths = {*paths_in_use(host), *paths_in_use(guest)}
    moved = milliseconds(guest)
    set_public_address(prefix, 2, 3)
    play_one_move(host, guest, after_a_break=True)
    back = (max(first_time(page, "move", moved) for page in (host, guest)) - moved) / 1000
    play_to_results(host, guest)
    expect_fair(host, guest)
    way = "through TURN" if "relay" in paths else "directly" if paths else "through the relay"
    return f"joined in {joined:.1f} s, finished {way}, a move {back:.1f} s after a new address"


def trials(prefix, files, cases):
    with (
        Server(files, (SERVER, 0)) as site,
        Relay(SERVER) as relay,
        coturn(SERVER) as turn,
        sync_playwright() as playwright,
    ):
        threading.Thread(target=site.serve_forever, daemon=True).start()
        relays, stun = [relay.start().url], turn["urls"].replace("turn:", "stun:")
        for case in cases:
            nat, _, with_turn = case.partition("+")
            servers = [{"urls": stun}, turn] if with_turn else [{"urls": stun}]
            files["settings.json"] = json.dumps({"relays": relays, "iceServers": servers}).encode()
            rules = FIREWALL.format(nat=NATS[nat]).encode()
            for side in (1, 2):
                inside(f"{prefix}router{side}", "nft", "-f", "-", input=rules)
                set_public_address(prefix, side, 2)
            with (
                player(playwright, f"{prefix}home1") as host,
                player(playwright, f"{prefix}home2") as guest,
            ):
                outcome = trial(prefix, host, guest, site.url)
            print(f"{nat} NATs, {'with' if with_turn else 'no'} TURN: {outcome}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=CASES)
    parser.add_argument("--inside", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # To leave no namespace behind.
    files = build(ROOT)  # The first build needs the real network.
    if arguments.inside:
        trials(arguments.inside, files, arguments.cases)
        return
    prefix = f"emptyhand-{os.getpid()}-"
    again = ("-m", "bench.online.nat", "--inside", prefix, "--cases", *arguments.cases)
    with namespaces(prefix):
        inside(f"{prefix}internet", sys.executable, *again, cwd=ROOT)


if __name__ == "__main__":
    main()
