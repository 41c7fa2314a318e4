"""Installing, playing with no network, and moving from one release to the next."""

import json
import struct

import pytest
from playwright.sync_api import expect

from e2e.browsers import FROM_SNAPSHOT, SNAPSHOT_BYTES, wait_until_playable
from e2e.steps import button, card, deal, dialog, open_game, reload, saved_records, seated
from e2e.webdriver import until
from emptyhand.site import release
from tests.positions import position

WON_AT_ONCE = seated(position("color-clash", "R1 / B1 B2", "R8"), "Ana", "easy")
SETTINGS = "fetch('settings.json').then((response) => response.json())"

# Resolves with the state in which the newest worker comes to rest.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => { registration.onupdatefound = resolve; });
  registration.update();
  await found;
  const worker = registration.installing;
  await new Promise((resolve) => { worker.onstatechange = resolve; });
  return worker.state;
}"""


class Watched(dict):
    """A site's files, with a list of those that were asked for."""

    def __init__(self, files):
        super().__init__(files)
        self.asked = []

    def get(self, path):
        self.asked.append(path)
        return super().get(path)


@pytest.fixture
def visitor(new_player):
    """A player at Home, whose first visit has installed the game."""
    page = new_player(service_workers="allow")
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return page


def second_release(site):
    """The site with another title, and one asset more."""
    page = site.files["index.html"].replace(b"<title>Empty Hand", b"<title>Second")
    return Watched(release.seal(site.files | {"index.html": page, "assets/new-1.txt": b"new"}))


def test_after_one_visit_the_game_plays_with_no_network(visitor, site):
    site.configure(relays=["ws://localhost:1"])
    assert visitor.evaluate(SETTINGS)["relays"] == ["ws://localhost:1"]

    site.unplug()
    visitor.context.new_cdp_session(visitor).send("Network.clearBrowserCache")
    visitor.goto(site.url + "?from=home-screen")
    wait_until_playable(visitor)
    assert visitor.evaluate(SETTINGS)["relays"] == ["ws://localhost:1"]
    paths = [path for path in site.files if path != release.WORKER]
    fetch_all = "(paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status))"
    assert set(visitor.evaluate(fetch_all, paths)) == {200}
    deal(visitor, "ClapOut", "Share this phone")
    expect(button(visitor, "Show my hand")).to_be_visible()


def test_new_settings_arrive_though_there_is_no_room_to_keep_them(visitor, site):
    quota = {"origin": visitor.evaluate("origin"), "quotaSize": 1}
    visitor.context.new_cdp_session(visitor).send("Storage.overrideQuotaForOrigin", quota)
    site.configure(relays=["ws://localhost:1"])
    assert visitor.evaluate(SETTINGS)["relays"] == ["ws://localhost:1"]


def test_later_visits_start_from_a_snapshot_and_replace_a_spoilt_one(visitor):
    spoil = """async () => {
        const name = (await caches.keys()).find((name) => name.includes("snapshot"));
        const cache = await caches.open(name);
        await cache.put((await cache.keys())[0], new Response(new Uint8Array(1000)));
    }"""
    until(lambda: visitor.evaluate(SNAPSHOT_BYTES))
    visitor.evaluate(spoil)
    reload(visitor)
    assert not visitor.evaluate(FROM_SNAPSHOT)

    until(lambda: visitor.evaluate(SNAPSHOT_BYTES) > 1000)
    reload(visitor)
    assert visitor.evaluate(FROM_SNAPSHOT)
    open_game(visitor, WON_AT_ONCE)
    card(visitor, "Red 1").press("Enter")
    expect(dialog(visitor, "Results")).to_be_visible()


def test_visits_from_one_snapshot_get_different_deals(visitor):
    until(lambda: visitor.evaluate(SNAPSHOT_BYTES))
    for _ in range(2):
        reload(visitor)
        assert visitor.evaluate(FROM_SNAPSHOT)
        deal(visitor)
    assert len({record.seed for record in saved_records(visitor)}) == 2


def test_a_new_release_waits_for_the_game_and_fetches_only_what_changed(visitor, site):
    open_game(visitor, WON_AT_ONCE)
    site.files = second_release(site)
    assert visitor.evaluate(UPDATE) == "installed"
    changed = {"index.html", "assets/new-1.txt"}
    assert set(site.files.asked) - {release.WORKER, release.SETTINGS} == changed

    reload(visitor)
    button(visitor, "Continue").click()
    card(visitor, "Red 1").press("Enter")
    expect(dialog(visitor, "Results")).to_be_visible()
    expect(visitor).not_to_have_title("Second")

    button(dialog(visitor, "Results"), "Home").press("Enter")
    expect(visitor).to_have_title("Second")
    wait_until_playable(visitor)


def test_a_broken_release_leaves_the_old_one_and_a_whole_one_can_be_taken_mid_game(visitor, site):
    whole = second_release(site)
    for damage in ({"assets/new-1.txt": None}, {"assets/new-1.txt": b"ne"}):
        site.files = whole | damage
        assert visitor.evaluate(UPDATE) == "redundant"
    site.unplug()
    reload(visitor)
    open_game(visitor, WON_AT_ONCE)
    expect(visitor).to_have_title("Empty Hand")

    site.files = whole
    take = """async () => {
        const config = JSON.parse(document.querySelector("[config]").getAttribute("config"));
        const { loadPyodide } = await import(config.interpreter);
        (await loadPyodide()).pyimport("web.browser.assets").take_new_release().then();
    }"""
    visitor.evaluate(take)
    expect(visitor).to_have_title("Second")
    expect(button(visitor, "Continue")).to_be_visible()


def test_the_manifest_and_the_preview_name_real_pictures(new_device, site):
    page = new_device()
    page.add_init_script("delete window.WebAssembly")
    page.goto(site.url)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == site.url
    sizes = {
        icon["src"]: "{}x{}".format(*struct.unpack(">II", site.files[icon["src"]][16:24]))
        for icon in json.loads(manifest["data"])["icons"]
    }
    assert sizes == {icon["src"]: icon["sizes"] for icon in json.loads(manifest["data"])["icons"]}
    assert {"192x192", "512x512"} == set(sizes.values())
    assert page.locator('[property="og:image"]').get_attribute("content") in sizes
    assert page.locator('[rel="apple-touch-icon"]').get_attribute("href") in sizes
