"""Starting Chromium, and the players' devices in it. The benchmarks use these too."""

import os
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 120_000
"""Milliseconds. Only a failing test waits that long."""

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    # Whatever the page tries, no name but the loopback's resolves.
    "--host-resolver-rules=MAP *.test 127.0.0.1,MAP * ~NOTFOUND,EXCLUDE localhost,EXCLUDE 127.*",
    # Peers find each other by address, with no multicast on the real network.
    "--disable-features=WebRtcHideLocalIpsWithMdns",
    "--allow-loopback-in-peer-connection",
]
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
SNAPSHOT_BYTES = """caches.keys().then(async (names) => {
  const name = names.find((name) => name.includes("snapshot"));
  const [snapshot] = name ? await (await caches.open(name)).matchAll() : [];
  return snapshot ? (await snapshot.blob()).size : 0;
})"""
FROM_SNAPSHOT = """performance.getEntriesByType("resource").every(
  ({ name }) => !name.includes("/stdlib-"),
)"""
"""Whether this visit did without the library's files. That is sure only with a service worker."""

expect.set_options(timeout=PATIENCE)


def installed_chromium():
    """The path of this machine's Chromium, or None for Playwright's own."""
    # The headless shell takes half the processor time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(executable_path=installed_chromium(), args=[*FLAGS, *flags])


def fake_microphone(wav):
    """The flags of a Chromium whose microphone, allowed unasked, hears a file over and over."""
    return (
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-audio-capture={wav}",
    )


def wait_until_playable(page):
    """Wait for Python, and fail at once if the loader gives up."""
    loader = page.locator('#loader:not([data-state="loading"])')
    loader.wait_for(state="attached")
    assert loader.get_attribute("data-state") == "ready", loader.locator("samp").text_content()


def wait_out_tap_guard(page):
    """Wait until a tap on the same spot counts. Playwright's `click` and `tap` do so themselves."""
    expect(page.locator(".tap-guard")).to_have_count(0)


def assert_accessible(page):
    """axe-core finds nothing at WCAG 2.2 AA. It needs the page's timers to be running."""
    wait_out_tap_guard(page)  # axe does not judge what is covered.
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    found = page.evaluate("tags => axe.run({ runOnly: tags, preload: false })", WCAG)
    faults = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in found["violations"]
        for node in violation["nodes"]
    ]
    assert not faults, "\n".join(faults)


class Complaints:
    """The console errors, uncaught exceptions and outside requests of a test's pages."""

    def __init__(self):
        self._heard = []
        self._allowed = []

    def allow(self, pattern):
        """Let through the errors that a test provokes on purpose."""
        self._allowed.append(re.compile(pattern))

    def listen(self, context):
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self._heard.append(f"uncaught: {event.error}"))
        context.on("request", self._on_request)
        context.on("page", lambda page: page.on("websocket", self._on_request))

    def unexpected(self):
        return [
            line for line in self._heard if not any(rule.search(line) for rule in self._allowed)
        ]

    def _on_console(self, message):
        if message.type == "error":
            self._heard.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, request):
        address = urlsplit(request.url)
        host = address.hostname or "localhost"
        if host not in {"localhost", "127.0.0.1"} and not host.endswith(".test"):
            self._heard.append(f"outside request: {request.url}")
