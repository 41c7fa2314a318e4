"""Starting the page: its weight, progress, failures and retries."""

import json
import zlib
from pathlib import PurePosixPath

import pytest
from playwright.sync_api import expect

from e2e.browsers import ROOT, SNAPSHOT_BYTES, assert_accessible, wait_until_playable
from e2e.steps import button, deal, hand
from e2e.webdriver import until
from emptyhand.runtime import import_graph
from emptyhand.runtime.precompile import CORE, PARTS, part_of
from emptyhand.runtime.standard_library import module_name
from emptyhand.serve import COMPRESSED_TYPES, compressed

BYTES_TO_PLAYABLE = 4_380_000
BYTES_TO_HOME = 60_000
ON_DEMAND = (*PARTS.keys() - {"audio"}, "nostr")
"""Sound comes with the first touch, and to the page Playwright's scripts count as one."""


def weight(site, paths):
    """What a static host would send."""
    return sum(
        len(compressed(content) if PurePosixPath(path).suffix in COMPRESSED_TYPES else content)
        for path in paths
        for content in [site.files[path]]
    )


def test_a_start_shows_real_progress_and_keeps_to_its_budget(new_player, site):
    watch = """
        window.shown = [];
        const note = ([{ target }]) => target.matches("progress") && shown.push(target.value);
        new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["value"] });
    """
    page = new_player(script=watch)
    shown = page.evaluate("shown")
    assert shown == sorted(shown)
    assert shown[-1] == 0.9
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert page.evaluate("performance.getEntriesByName('playable').length") == 1

    urls = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    paths = {url.removeprefix(site.url) for url in urls if url.startswith(site.url)}
    assert not [path for path in paths if path.removeprefix("assets/").startswith(ON_DEMAND)]
    assert weight(site, {"index.html", *paths}) < BYTES_TO_PLAYABLE
    assert weight(site, {"index.html", site.asset("*.woff2")}) < BYTES_TO_HOME


def test_it_plays_on_plain_http_with_no_database_and_an_untyped_interpreter(new_device, site):
    page = new_device()
    page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('blocked'); }")
    wasm = site.files[site.asset("*.wasm")]
    page.route("**/*.wasm", lambda route: route.fulfill(body=wasm, content_type="text/plain"))
    page.goto(site.insecure_url)
    assert page.evaluate("navigator.serviceWorker") is None
    deal(page)
    expect(hand(page)).to_be_visible()


def test_a_failed_download_is_named_and_can_be_tried_again(new_device, site, complaints):
    complaints.allow("404|DownloadError")
    page = new_device(size=(320, 568))
    # Routing turns off the cache, which would keep the whole files of an earlier round.
    page.route("**/*.wasm", lambda route: route.continue_())
    whole = dict(site.files)
    wasm = site.asset("*.wasm")
    damage = {
        "interpreter.js": {site.asset("interpreter-*"): None},
        "core.bin: HTTP 404": {site.asset("core-*"): None},
        "pyodide.asm.wasm: 1000 /": {wasm: whole[wasm][:1000]},
        "game.css": {site.asset("game-*.css"): None},
    }
    for cause, change in damage.items():
        site.files = whole | change
        page.goto(site.url)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(page.get_by_text("did not download")).to_be_in_viewport()
    assert_accessible(page)

    site.files = whole
    button(page, "Try again").click()
    page.locator('#loader[data-state="ready"]').wait_for(state="attached")


def test_an_exception_at_the_start_is_shown(new_device, site, complaints):
    complaints.allow("ModuleNotFoundError")
    core = site.asset("core-*")
    empty = zlib.compress(b"{}\n")
    site.files["index.html"] = site.files["index.html"].replace(
        f'.bin",{len(site.files[core])}]'.encode(), f'.bin",{len(empty)}]'.encode()
    )
    site.files[core] = empty
    page = new_device()
    page.goto(site.url)
    with pytest.raises(AssertionError, match="No module named 'web'"):
        wait_until_playable(page)
    expect(page.get_by_text("could not start")).to_be_visible()
    expect(button(page, "Try again")).to_be_visible()


def test_a_start_that_fails_drops_the_snapshot(page, complaints):
    complaints.allow("PluralRules")
    until(lambda: page.evaluate(SNAPSHOT_BYTES))
    page.add_init_script("delete Intl.PluralRules")
    page.reload()
    expect(page.get_by_text("could not start")).to_be_visible()
    assert page.evaluate(SNAPSHOT_BYTES) == 0


def test_a_python_that_dies_while_starting_says_so_and_drops_the_snapshot(page, site, complaints):
    complaints.allow("fatal|Aborted|unreachable|Stack|File |cause")
    until(lambda: page.evaluate(SNAPSHOT_BYTES))
    script = site.files[site.asset("pyscript-*.js")]
    dying = script.replace(b"await web.main.start()", b"import os; os.abort();")
    page.route(
        "**/pyscript-*.js", lambda at: at.fulfill(body=dying, content_type="text/javascript")
    )
    page.reload()
    expect(button(page, "Load it again")).to_be_visible()
    assert page.evaluate(SNAPSHOT_BYTES) == 0


@pytest.mark.parametrize(
    "lacking",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "CSS.supports = (styles) => !styles.includes(':has')",
        "CSS.supports = (styles) => !styles.includes('color-mix')",
    ],
)
def test_a_browser_that_is_too_old_is_told_so(new_device, site, lacking):
    page = new_device()
    page.add_init_script(lacking)
    page.goto(site.url)
    expect(page.get_by_text("too old")).to_be_visible()
    expect(button(page, "Try again")).to_be_hidden()


def test_markup_that_got_into_the_page_would_not_run(page, complaints):
    complaints.allow("Content Security Policy|no Python but its own")
    add = "(like) => document.body.append(Object.assign(document.createElement('script'), like))"
    for script in ({"text": "ran = 1"}, {"type": "py", "text": "import js; js.ran = 1"}):
        with page.expect_console_message(lambda message: message.type == "error"):
            page.evaluate(add, script)
    assert not page.evaluate("'ran' in window")


def test_every_module_imports_with_its_part_and_tracebacks_print(new_player, site):
    """Each part is imported before the next is loaded, so none can lean on a later one."""
    names = {part: [] for part in (CORE, *PARTS)}
    for module in import_graph.for_the_page(ROOT):
        names[part_of(module.path)].append(module_name(module.path))
    program = f"""
import json, traceback, web.browser.assets
for part, modules in json.loads('{json.dumps(names)}').items():
    await web.browser.assets.load(part)
    for module in modules:
        __import__(module)
try:
    json.lods
except AttributeError:
    assert 'Did you mean' in traceback.format_exc()
"""
    script = site.asset("pyscript-*.js")
    start = b"await web.main.start()"
    assert start in site.files[script]
    site.files[script] = site.files[script].replace(start, program.encode())
    new_player()


def test_python_starts_while_the_date_stands_still(new_device, site):
    page = new_device()
    page.clock.set_fixed_time(1_800_000_000)
    page.goto(site.url)
    wait_until_playable(page)
