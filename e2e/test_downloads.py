"""The page recovers from downloads that are cut short, stall or have gone, and from odd hosts."""

import json

import pytest
from playwright.sync_api import expect

from e2e.browsers import wait_until_playable
from e2e.static_host import hosted
from e2e.steps import button, deal, hand, reload
from e2e.webdriver import until

DAMAGE_THE_OFFLINE_COPY = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => !/snapshot/.test(name)));
  for (const request of await cache.keys()) {
    if (!/assets|index.html/.test(request.url)) continue;
    const response = await cache.match(request);
    const bytes = new Uint8Array(await response.arrayBuffer());
    await cache.put(request, new Response(bytes.fill(32, 0, bytes.length / 2), response));
  }
}"""
IS_WHOLE = """async (path) => {
  const kept = await caches.match(path, { ignoreSearch: true });
  return (await kept.arrayBuffer().then((bytes) => new Uint8Array(bytes)))[0] !== 32;
}"""


def halved(site, *patterns):
    paths = map(site.asset, patterns)
    return site.files | {path: site.files[path][: len(site.files[path]) // 2] for path in paths}


@pytest.mark.parametrize(
    "pattern", ["interpreter-*", "pyodide.asm-*.js", "*.wasm", "game-*.css", "en-*.json"]
)
def test_half_a_file_is_named_and_not_kept(new_device, site, complaints, pattern):
    complaints.allow(r"\d+ / \d+ B")
    whole, site.files = site.files, halved(site, pattern)
    page = new_device()
    page.goto(site.url)
    expect(page.get_by_text("did not download")).to_be_visible()
    site.files = whole
    with page.expect_event("load"):
        button(page, "Try again").click()
    wait_until_playable(page)


def test_half_a_part_is_not_kept_and_a_replaced_release_reloads(page, site, complaints):
    complaints.allow("404")
    whole, site.files = site.files, halved(site, "lookback-*.bin")
    button(page, "History").click()
    expect(page.get_by_text("could not be downloaded")).to_be_visible()
    site.files = whole
    button(page, "History").click()
    expect(page.get_by_role("heading", name="History")).to_be_visible()

    old = site.asset("learn-*.bin")
    site.files["assets/learn-new.bin"] = site.files.pop(old)
    renamed = site.files["index.html"].replace(
        old.removeprefix("assets/").encode(), b"learn-new.bin"
    )
    site.files["index.html"] = renamed.replace(b"<title>Empty Hand", b"<title>Second")
    page.evaluate("location.hash = 'first-game'")
    expect(page).to_have_title("Second")
    wait_until_playable(page)


def test_a_damaged_offline_copy_is_mended(new_player, site):
    page = new_player(service_workers="allow")
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    page.evaluate(DAMAGE_THE_OFFLINE_COPY)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)
    for path in ("index.html", site.asset("*.wasm"), site.asset("interpreter-*")):
        until(lambda path=path: page.evaluate(IS_WHOLE, path))


def test_a_stalled_download_ends_in_a_way_out(new_device, site, complaints):
    complaints.allow("stalled")
    page = new_device()
    page.clock.install()
    page.route("**/*.wasm", lambda _: None)
    page.goto(site.url)
    until(lambda: page.clock.fast_forward(10_000) or button(page, "Try again").is_visible())
    expect(page.get_by_text("did not download")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("wasm: stalled")


def test_english_stands_in_for_a_stalled_language_until_it_arrives(new_device, site):
    held = []
    page = new_device(locale="de-DE")
    # So that the page does not give up on the language, however long Python takes here.
    page.add_init_script("AbortController.prototype.abort = () => {}")
    page.route("**/de-*.json", lambda route, _request: held.append(route))
    page.goto(site.url)
    deal(page)
    expect(hand(page)).to_be_visible()

    held[0].continue_()
    german = json.loads(site.files[site.asset("de-*.json")])
    expect(page.get_by_role("toolbar", name=german["table.hand"])).to_be_visible()


def test_it_plays_in_the_frame_of_a_host_like_itch_io(new_device, site, complaints):
    """That marks whatever begins like gzip as encoded, and serves no page for a folder."""
    complaints.allow("screen-wake-lock is not allowed")
    assert not [path for path, content in site.files.items() if content.startswith(b"\x1f\x8b")]
    frame = f'<iframe src="{site.url}index.html?v=1" width="380" height="800"></iframe>'
    with hosted({"index.html": f'<link rel="icon" href="data:,">{frame}'.encode()}) as shop:
        page = new_device(service_workers="allow")
        page.route(site.url, lambda route: route.fulfill(status=403))
        page.goto(shop.url.replace("localhost", "127.0.0.1"))
        game = page.frames[1]
        with game.expect_navigation():
            game.evaluate("location = 'help/en/index.html'")
        game.locator("header a").click()
        deal(game)
        expect(hand(game)).to_be_visible()
