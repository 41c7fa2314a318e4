"""A game in Firefox and one in WebKit, where those are installed."""

import shutil

import pytest

from e2e import webdriver
from e2e.browsers import FROM_SNAPSHOT, SNAPSHOT_BYTES
from e2e.steps import seated
from e2e.webdriver import until
from tests.positions import position

GAME = seated(position("last-card", "W R5 / B6 B7", "G0"), "Ana", "easy")

OPEN = """
  window.complaints = [];
  addEventListener("error", ({ message }) => complaints.push(message));
  addEventListener("unhandledrejection", ({ reason }) => complaints.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => complaints.push(blockedURI));
  const transfer = new DataTransfer();
  transfer.items.add(new File([arguments[0]], "game.json"));
  const picker = document.querySelector("[type=file]");
  picker.files = transfer.files;
  picker.dispatchEvent(new Event("change"));
"""

# The title of the dialog on top, and the middle of what a player would press next.
LOOK = """
  const all = (selector) => [...document.querySelectorAll(selector)].filter(
    (one) => one.getClientRects().length && !one.matches(":disabled, [aria-disabled=true]"),
  );
  const named = (pattern) => all("button").filter(
    (button) => pattern.test(button.getAttribute("aria-label") ?? button.textContent),
  );
  const dialog = all("dialog, [role=dialog]").pop();
  const [next] = [
    ...named(/^Play on from here$/),
    ...all("button").filter((button) => dialog?.contains(button)),
    ...all("[aria-label='Your hand'] button"),
    ...named(/^(Draw|Pass$)/),
  ];
  const box = next?.getBoundingClientRect();
  const middle = box && [box.x + box.width / 2, box.y + box.height / 2];
  return [dialog?.querySelector("h2")?.textContent, middle];
"""


def click(send, x, y):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    send("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


@pytest.mark.parametrize(
    ("start", "programs"),
    [(webdriver.firefox, ["firefox-esr", "firefox"]), (webdriver.webkit, ["WebKitWebDriver"])],
    ids=["firefox", "webkit"],
)
def test_a_game_is_played_to_its_results_on_a_second_visit_with_no_network(
    start, programs, site, tmp_path
):
    program = next(filter(None, map(shutil.which, programs)), None)
    if not program or (start is webdriver.webkit and not shutil.which("xvfb-run")):
        pytest.skip(f"needs {programs[0]}" + ", and xvfb" * (start is webdriver.webkit))

    with start(program, tmp_path) as send:

        def run(script, *arguments):
            return send("execute/sync", script=script, args=arguments)

        def step():
            title, spot = run(LOOK)
            if spot and title != "Results":
                click(send, *spot)
            return title == "Results"

        def visit(query):
            send("url", url=site.url.replace("localhost", "127.0.0.1") + query)
            until(lambda: run("return !document.querySelector('#loader[data-state=loading]')"))
            assert run("return performance.getEntriesByName('playable').length") == 1

        visit("?first")
        assert not run(f"return {FROM_SNAPSHOT}")
        until(lambda: run("return navigator.serviceWorker.controller !== null"))
        until(lambda: run(f"return {SNAPSHOT_BYTES}"))
        site.unplug()
        visit("?second")
        assert run(f"return {FROM_SNAPSHOT}")
        run(OPEN, GAME.dumps())
        until(step)
        assert run("return complaints") == []
