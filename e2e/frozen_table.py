"""A phone whose clock stands still, so that nothing happens at the table until a test says so."""

from contextlib import contextmanager

from playwright.sync_api import expect

from e2e.browsers import assert_accessible, wait_out_tap_guard
from e2e.steps import button, pick_file, start_time, stop_time
from game.cards import CARDS

FORTY = " ".join([*CARDS[14:52], "W", "W+4"])
"""Forty different cards."""
FIVE_OTHERS = "R1 R2 R3 / B1 / G1 G2 G3 G5 G6 Y1 Y2 / B5 B6 / Y7 Y8 Y9 Y0"

_PAST_A_DOUBLE_TAP = 310


def sit_at_once(page, record):
    """Leave any game, and play on from the end of a record. No bot has had time to clap."""
    page.evaluate("document.dispatchEvent(new Event('home'))")
    pick_file(page, record)
    button(page, "Play on from here").click()
    expect(page.get_by_role("list", name="Players")).to_be_attached()


def sit(page, record):
    """Like `sit_at_once`, then wait out the guard against a double tap."""
    sit_at_once(page, record)
    page.clock.run_for(460)
    wait_out_tap_guard(page)


@contextmanager
def in_one_moment(page):
    """No tap guard wears off, however slow the machine. It lasts by the animation clock."""
    wait_out_tap_guard(page)
    session = page.context.new_cdp_session(page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    yield
    session.send("Animation.setPlaybackRate", {"playbackRate": 1})


def hold_next_frame(page):
    """No motion ever reaches the screen, so what waits for that goes on waiting."""
    page.evaluate("""() => {
      Object.defineProperty(Animation.prototype, "ready", { get: () => new Promise(() => {}) });
    }""")


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(control, times=1):
    """Touch a control, enabled or not, late enough not to be part of the tap before."""
    control.page.clock.run_for(_PAST_A_DOUBLE_TAP)
    wait_out_tap_guard(control.page)
    point = middle(control)
    for _ in range(times):
        control.page.touchscreen.tap(*point)


def reach_and_tap(control):
    """Like `tap`, once the control lies still and in sight. It fails if anything covers it."""
    control.page.clock.run_for(_PAST_A_DOUBLE_TAP)
    control.tap()


def expect_logged(page, sentence):
    expect(page.get_by_role("log")).to_contain_text(sentence)


def check_accessible(page):
    """Run axe, which needs time to pass. The table must be waiting for the player, unclocked."""
    start_time(page)
    assert_accessible(page)
    stop_time(page)
