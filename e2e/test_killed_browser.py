"""What was shown a second ago is there after the browser is killed."""

import contextlib
import json
import os
import signal
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from e2e.browsers import FLAGS, PATIENCE, installed_chromium, wait_until_playable
from e2e.steps import button, card, dialog, expect_top, open_game
from tests.positions import position

ONLINE = json.loads((Path(__file__).parent / "online/stored-1.json").read_text("utf-8"))
PROMISED_MS = 1000
COUNT_ASKING = "navigator.storage.persist = async () => { window.asked = (window.asked ?? 0) + 1 }"


@pytest.fixture
def start_browser(playwright, site, complaints, tmp_path):
    """Starts Chromium, each time on the same profile, and gives its page."""
    with contextlib.ExitStack() as contexts:

        def start_browser():
            context = playwright.chromium.launch_persistent_context(
                tmp_path,
                executable_path=installed_chromium(),
                args=FLAGS,
                locale="en-GB",
                reduced_motion="reduce",
                service_workers="block",
            )
            contexts.enter_context(contextlib.suppress(Error))
            contexts.enter_context(context)
            context.set_default_timeout(PATIENCE)
            complaints.listen(context)
            return context.new_page()

        yield start_browser


def kill(page):
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    with page.context.expect_event("close"):
        # The main one goes last, or the one that holds storage could notice and write in time.
        for process in sorted(processes, key=lambda process: process["type"] == "browser"):
            with contextlib.suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)


def stored(page):
    return page.evaluate("({ ...localStorage })")


def test_games_tables_and_history_outlive_a_killed_browser(start_browser, site):
    page = start_browser()
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(ONLINE)}); {COUNT_ASKING}")
    page.goto(site.url)
    wait_until_playable(page)
    page.get_by_role("radio", name="ClapOut").check()
    open_game(page, position("last-card", "R1 / B1 B2", "R8"))
    card(page, "Red 1").press("Enter")
    button(dialog(page, "Results"), "Home").click()
    open_game(page, position("last-card", "Rskip Gskip Bskip R1 / B1 B2", "R8"))
    for name in ("Red Skip", "Blue Skip"):
        card(page, name).press("Enter")
        expect_top(page, name)
    assert page.evaluate("window.asked") == 1
    before = stored(page)
    assert before.keys() > ONLINE.keys()
    assert sum(key.startswith("emptyhand.finished.") for key in before) == 1
    page.wait_for_timeout(PROMISED_MS)
    kill(page)

    page = start_browser()
    held = []

    def hold(route):
        held.append(route)

    page.route("**/*.wasm", hold)
    page.goto(site.url)
    page.evaluate("window.memory.ready")
    assert page.get_by_role("radio", name="ClapOut").is_checked()
    assert page.locator("html").get_attribute("data-game") == "clapout"
    assert button(page, "No thanks").is_hidden()
    button(page, "Continue").click()
    expect(page.locator("#loader")).to_have_attribute("data-state", "loading")
    assert stored(page) == before
    for route in held:
        route.continue_()
    page.unroute("**/*.wasm")
    expect_top(page, "Blue Skip")
