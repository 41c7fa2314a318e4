"""What Python's start does differently on a device that looks like an iPhone or an iPad."""

from playwright.sync_api import expect

from e2e.browsers import FROM_SNAPSHOT, SNAPSHOT_BYTES
from e2e.steps import deal, hand, reload
from e2e.webdriver import until

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
MAC = "Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });"
TOUCH = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });"

# Notes the exports of each module that runs, but for the interpreter and its wrappers of functions.
WATCH = """
window.helpers = [];
function note(instance) {
  const names = Object.keys(instance.exports);
  if (names.length < 100 && `${names}` !== "f") helpers.push(...names);
  return instance;
}
const { Instance, instantiate } = WebAssembly;
WebAssembly.Instance = new Proxy(Instance, { construct: (_, args) => note(new Instance(...args)) });
WebAssembly.instantiate = (...args) =>
  instantiate(...args).then((made) => note(made.instance ?? made) && made);
"""


def test_an_iphone_runs_none_of_pyodides_helper_modules(new_player):
    """They need wasm GC. If an upgrade brings another, find out whether iOS 18 survives it."""
    page = new_player(user_agent=IPHONE, script=WATCH)
    deal(page)
    expect(hand(page)).to_be_visible()
    assert page.evaluate("helpers") == []


def test_an_ipad_starts_from_no_snapshot_that_was_made_with_the_trampoline(new_player):
    page = new_player(service_workers="allow", script=MAC + WATCH)
    assert "trampoline_call" in page.evaluate("helpers")
    until(lambda: page.evaluate(f"navigator.serviceWorker.controller && {SNAPSHOT_BYTES}"))
    snapshots = """async () => {
      const name = (await caches.keys()).find((name) => name.includes("snapshot"));
      return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
    }"""
    of_the_mac = page.evaluate(snapshots)

    page.add_init_script(TOUCH)
    reload(page)
    assert (page.evaluate(FROM_SNAPSHOT), page.evaluate("helpers")) == (False, [])
    until(lambda: page.evaluate(snapshots) not in ([], of_the_mac))
    reload(page)
    assert (page.evaluate(FROM_SNAPSHOT), page.evaluate("helpers")) == (True, [])
    deal(page)
    expect(hand(page)).to_be_visible()
