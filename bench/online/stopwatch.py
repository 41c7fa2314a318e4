"""A stopwatch inside each page, which notes when things appear in it."""

from e2e.browsers import wait_until_playable
from e2e.online.steps import knock

WATCH = """
window.seen = { lobby: [], hand: [], move: [], stalled: [], going: [] };
const before = {};
new MutationObserver(() => {
  const now = performance.timeOrigin + performance.now();
  const has = (selector) => document.querySelector(selector) !== null;
  const state = {
    lobby: has(".player-list li"),
    hand: has('[aria-label="Your hand"] button'),
    move: document.querySelector("[role=log]")?.lastChild,
    stalled: has(".notice-bar > strong"),
    going: !has(".notice-bar > strong"),
  };
  for (const [name, value] of Object.entries(state)) {
    if (value && value !== before[name]) seen[name].push(now);
    before[name] = value;
  }
}).observe(document, { childList: true, subtree: true });
"""
DRAW = """() => {
  const usable = (name) => [...document.querySelectorAll("main button")].find((button) =>
    button.checkVisibility() && button.ariaDisabled !== "true"
    && name.test(button.ariaLabel ?? button.textContent));
  const button = usable(/^Keep card$/) ?? usable(/^Draw( \\d+)?$/);
  const now = performance.timeOrigin + performance.now();
  button?.click();
  return button ? now : null;
}"""
PLAYABLE = "performance.timeOrigin + performance.getEntriesByName('playable')[0].startTime"


def milliseconds(page):
    return page.evaluate("performance.timeOrigin + performance.now()")


def times(page, name):
    return page.evaluate("(name) => seen[name]", name)


def first_time(page, name, after):
    """Wait for something to appear in a page, and return when it did."""
    found = "([name, after]) => seen[name].find((time) => time >= after)"
    return page.wait_for_function(found, arg=[name, after], polling=250).json_value()


def time_join(page, name):
    """From Python being ready to the lobby, in a page that has just begun to load an invitation.

    `Join` is pressed before that, so the whole connection is in the time, and no typing.
    """
    knock(page, name)
    wait_until_playable(page)
    ready = page.evaluate(PLAYABLE)
    return first_time(page, "lobby", ready) - ready
