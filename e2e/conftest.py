"""The built site, a host for it, and players who each have a device of their own."""

import contextlib
import fcntl

import pytest
from playwright.sync_api import sync_playwright

from e2e.browsers import PATIENCE, ROOT, Complaints, launch_chromium, wait_until_playable
from e2e.static_host import hosted
from emptyhand.build import build

BASELINE_WASM = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
"""A test's page is gone too soon for optimising its wasm to pay back the processor time."""


@pytest.fixture(scope="session")
def built():
    """The files of the site. Workers take turns, so all but the first find the cache full."""
    with (ROOT / "package.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return build(ROOT)


@pytest.fixture
def site(built):
    with hosted(built) as host:
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch_chromium(playwright, BASELINE_WASM) as browser:
        yield browser


@pytest.fixture
def launch(playwright):
    """Starts another Chromium with extra flags, for `new_player(browser=…)`."""
    with contextlib.ExitStack() as browsers:
        yield lambda *flags: browsers.enter_context(launch_chromium(playwright, *flags))


@pytest.fixture
def complaints():
    """Fails the test on any console error or outside request that it did not `allow`."""
    complaints = Complaints()
    yield complaints
    assert not complaints.unexpected(), "\n".join(complaints.unexpected())


@pytest.fixture
def new_device(browser, launch, site, complaints):
    """Gives a blank page that shares nothing with any other. Options are `new_context`'s."""
    with contextlib.ExitStack() as contexts:

        def new_device(*, browser=browser, size=(390, 844), touch=False, **options):
            defaults = {
                "viewport": dict(zip(("width", "height"), size, strict=True)),
                "has_touch": touch,
                "is_mobile": touch,
                "locale": "en-GB",
                "reduced_motion": "reduce",
                "service_workers": "block",
            }
            context = contexts.enter_context(browser.new_context(**defaults | options))
            context.set_default_timeout(PATIENCE)
            complaints.listen(context)
            return context.new_page()

        yield new_device


@pytest.fixture
def new_player(new_device, site):
    """Gives a new device with the site, or a link into it, open and playable."""

    def new_player(url=None, *, clock=False, script=None, **options):
        page = new_device(**options)
        if clock:
            page.clock.install()
        if script:
            page.context.add_init_script(script)
        page.goto(url or site.url)
        wait_until_playable(page)
        return page

    return new_player


@pytest.fixture
def page(new_player):
    """One player, at Home."""
    return new_player()
