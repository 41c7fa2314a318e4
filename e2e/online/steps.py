"""Meeting at an online table as people do, through accessible names alone."""

import contextlib
import re
import time

from playwright.sync_api import expect

from e2e.browsers import PATIENCE
from e2e.steps import button, dialog, hand

WATCH_CONNECTIONS = """
window.connections = [];
window.channels = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(configuration) {
    super({ ...configuration, ...window.iceRules });
    connections.push(this);
    this.addEventListener("datachannel", ({ channel }) => channels.push(channel));
  }
  createDataChannel(...settings) {
    channels.push(super.createDataChannel(...settings));
    return channels.at(-1);
  }
};
"""
RELAY_ONLY = WATCH_CONNECTIONS + "window.iceRules = { iceTransportPolicy: 'relay' };"
"""A device behind a firewall that lets nothing through but TURN."""
PATHS_IN_USE = """async () => {
  const open = connections.filter((each) => each.connectionState === "connected");
  const reports = await Promise.all(open.map((each) => each.getStats()));
  return reports.flatMap((report) => [...report.values()]
    .filter((entry) => entry.type === "transport")
    .map((entry) => report.get(report.get(entry.selectedCandidatePairId).localCandidateId))
    .map((candidate) => candidate.candidateType));
}"""

# In the page, where the table cannot change between finding a button and pressing it.
PRESS = """(onlyPickers) => {
  const usable = (selector) => [...document.querySelectorAll(`${selector} button`)].filter(
    (button) => button.checkVisibility() && button.ariaDisabled !== "true" && !button.disabled);
  const label = (button) => button.ariaLabel ?? button.textContent;
  const named = (name) => usable("main").find((button) => name.test(label(button)));
  const any = (buttons) => buttons[Math.floor(Math.random() * buttons.length)];
  const pick = any(usable("dialog[open]").filter((button) => label(button) !== "Cancel"));
  const card = any(usable('[aria-label="Your hand"]'));
  const move = card ?? named(/^Pass$/) ?? named(/^Draw( \\d+)?$/);
  const button = pick ?? (onlyPickers ? null : move);
  button?.click();
  return Boolean(button);
}"""
PLAY_ON = f"""() => {{
  window.finished = false;
  const timer = setInterval(() => {{
    window.finished = document.querySelector("dialog:modal h2")?.textContent === "Results";
    if (finished) clearInterval(timer);
    else ({PRESS})(false);
  }}, 60);
}}"""
LOG = "document.querySelector('[role=log]').textContent"
PRESS_IF_UNCHANGED = f"(before) => {LOG} === before && ({PRESS})(false)"
PROGRESS = f"(before) => window.finished || {LOG} !== before"


def textbox(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def link_in(page, name="Invite link", *, other_than=""):
    """The link in a textbox, once it has one."""
    field = textbox(page, name)
    expect(field).not_to_have_value(other_than)
    expect(field).not_to_have_value("")
    return field.input_value()


def company(page):
    return page.get_by_role("list", name="At the table").get_by_role("listitem")


def open_table(page, name, game="Last Card"):
    """From Home, open a table, and return its link."""
    page.get_by_role("radio", name=game).check()
    button(page, "Play online").click()
    textbox(page, "Your name").fill(name)
    expect(company(page).first).to_contain_text(name)
    page.get_by_label("Cards each").select_option("5")  # Small hands make short games.
    return link_in(page)


def knock(page, name):
    textbox(page, "Your name").fill(name)
    button(page, "Join").click()


def join(page, name):
    """From the page that an invite link opens, get into the lobby."""
    knock(page, name)
    expect(company(page).filter(has_text="you")).to_contain_text(name)
    return page


def watch(page):
    """From the page that an invite link opens, get in without a seat."""
    button(page, "Just watch").click()
    expect(button(page, "Just watch")).to_be_hidden()
    return page


def become_table(host):
    host.get_by_role("checkbox", name="This screen is the table").check()


def add_person(page, name):
    button(page, "Add someone on this device").click()
    textbox(page, "Their name").fill(name)
    button(page, "Add").click()
    expect(button(page, f"Remove {name}")).to_be_visible()


def add_bot(page, name):
    button(page, "Add a bot").click()
    dialog(page, "Add a bot").get_by_role("button", name=name).click()


def deal(host, *guests):
    button(host, "Deal").click()
    for page in (host, *guests):
        expect(hand(page).get_by_role("button").first).to_be_visible()


def until(condition, *pages):
    """Wait for something that no single locator can say."""
    deadline = time.monotonic() + PATIENCE / 1000
    while not condition():
        assert time.monotonic() < deadline, [page.locator("body").inner_text() for page in pages]
        pages[0].wait_for_timeout(20)


def public(page):
    """What everyone can see: the top card, and the size of each hand."""
    top = page.get_by_role("img", name="Top card").get_attribute("aria-label")
    return top, re.findall(r"\d+ cards?", page.get_by_role("list", name="Players").text_content())


def agree(*pages):
    until(lambda: all(public(page) == public(pages[0]) for page in pages[1:]), *pages)


def act(page):
    """Press a card, the pile or a choice, and say whether there was one to press."""
    return page.evaluate(PRESS, False)


def play_one_move(*pages, after_a_break=False):
    """Have whoever is on turn act, and wait until everyone has seen it.

    `after_a_break`, a tap may come before the link is back. Its card returns, and is tapped again.
    """
    logs = [page.get_by_role("log") for page in pages]
    before = [log.text_content() for log in logs]

    def seen_by_all():
        for page, text in zip(pages, before, strict=True):
            page.evaluate(PRESS, True)
            if after_a_break:
                page.evaluate(PRESS_IF_UNCHANGED, text)
        return all(log.text_content() != text for log, text in zip(logs, before, strict=True))

    until(lambda: any(map(act, pages)), *pages)
    until(seen_by_all, *pages)
    agree(*pages)


def play_to_results(*pages):
    """Let everyone play at once."""
    for page in pages:
        page.evaluate(PLAY_ON)
    wait_for_results(*pages)


def wait_for_results(*pages):
    """It fails when the game stands still, however long it is."""
    while not pages[0].evaluate("window.finished"):
        pages[0].wait_for_function(PROGRESS, arg=pages[0].evaluate(LOG), polling=200)
    for page in pages:
        expect(dialog(page, "Results")).to_be_visible()


def expect_fair(*pages):
    for page in pages:
        expect(dialog(page, "Results")).to_contain_text("The deal was fair.")


def from_menu(page, name):
    button(page, "Menu").click()
    button(dialog(page, "Menu"), name).click()


def paths_in_use(page):
    """The kinds of ICE candidate that a page with `WATCH_CONNECTIONS` sends through."""
    return set(page.evaluate(PATHS_IN_USE))


def tamper(page, program):
    """Run Python in a page, as its owner could from the browser's console."""
    script = """async (program) => {
      const listing = document.getElementById("assets");
      const [name] = JSON.parse(listing.textContent)["web/runtime/interpreter.js"];
      const { loadPyodide } = await import(new URL(listing.dataset.folder + name, location.href));
      const python = await loadPyodide();
      python.pyimport("builtins").exec(program, python.toPy({}));
    }"""
    page.evaluate(script, program)


@contextlib.contextmanager
def frozen(page):
    """Stop a page's scripts and timers, as a phone does when another app comes to the front."""
    debugger = page.context.new_cdp_session(page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    try:
        yield
    finally:
        debugger.detach()
