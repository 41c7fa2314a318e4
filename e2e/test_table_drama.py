"""The table's big moments, and the habits that keep it quick."""

from math import dist

from playwright.sync_api import expect

from e2e.frozen_table import expect_logged, in_one_moment, middle, sit, sit_at_once, tap
from e2e.pointer import Finger
from e2e.steps import button, card, dialog, hand, seat, seated, stop_time
from e2e.table_layout import BOXES, PARTS, SIZES, overlap
from tests.positions import position

WATCH_MOTION = """
    window.animated = new Set();
    new MutationObserver(() => document.querySelector("main.table")
        ?.getAnimations({ subtree: true })
        .flatMap(motion => motion.effect.getKeyframes().flatMap(Object.keys).concat(
            motion.effect.getTiming().iterations === Infinity ? "for ever" : []))
        .forEach(name => animated.add(name))
    ).observe(document, { attributes: true, childList: true, subtree: true });
"""
LEANS = "cards => cards.map(card => getComputedStyle(card).rotate)"
NEEDS_NO_MAIN_THREAD = {"transform", "translate", "scale", "rotate", "opacity"}
OF_EVERY_KEYFRAME = {"offset", "computedOffset", "easing", "composite"}


def test_a_wild_and_a_debt_are_acted_out_by_the_compositor(new_player):
    page = new_player(touch=True, clock=True, script=WATCH_MOTION, reduced_motion="no-preference")
    stop_time(page)
    hands = "W+4 R1 G1 / B1 B2 / B3 B4 / R+2 B5 B6"
    record = position("color-clash", hands, "R5", "3 play R+2", turn=3)
    sit(page, seated(record, "Bea", "nana", "sly", "chaos"))
    debt = page.locator(".debt")
    expect(debt.locator(".card")).to_have_count(2)
    expect(page.locator(".rim")).to_have_attribute("data-suit", "R")

    hand(page).get_by_role("button").last.press("Enter")
    wedge = button(dialog(page, "Choose a colour"), "Blue")
    wedge.hover(trial=True)
    assert wedge.bounding_box()["width"] > 140
    expect(page.locator(".prompt")).to_have_css("opacity", "0")
    tap(wedge)
    expect(page.locator(".rim")).to_have_attribute("data-suit", "B")
    expect(page.locator(".discards .card").last).to_have_attribute("data-suit", "B")
    expect(debt).to_have_text("+6")
    expect(debt.locator(".card")).to_have_count(6)
    debt.evaluate("it => it.getAnimations().forEach(motion => motion.finish())")
    names = ("Bea", "Nana", "Sly", "Chaos")
    assert min(names, key=lambda name: dist(middle(seat(page, name)), middle(debt))) == "Nana"

    hanging = debt.locator(".card").evaluate_all(LEANS)
    with in_one_moment(page):
        page.clock.run_for(3000)
        expect(seat(page, "Nana")).to_contain_text("8 cards")
        expect(debt).to_be_hidden()
        falling = page.locator(".flight[data-waits]").evaluate_all(LEANS)
    assert falling == hanging
    assert len(set(falling)) == 6
    assert set(page.evaluate("[...animated]")) - OF_EVERY_KEYFRAME == NEEDS_NO_MAIN_THREAD


def test_buttons_act_on_release_and_no_line_covers_the_table(new_player):
    page = new_player(touch=True, clock=True)
    stop_time(page)
    sit(page, position("clapout", "R1 G2 / B1 B2 / B3 B4", "R5"))
    clap, finger = button(page, "CLAP"), Finger(page)
    resting = clap.bounding_box()
    expect(clap).not_to_have_attribute("data-urged", "")
    tap(card(page, "Ember 1"))
    expect(clap).to_have_attribute("data-urged", "")
    page.evaluate("addEventListener('click', click => window.waited ||= click.isTrusted, true)")
    finger.press(middle(clap))
    assert clap.bounding_box() == resting
    finger.lift()
    page.clock.run_for(400)
    expect_logged(page, "You clap, and are safe.")
    assert not page.evaluate("window.waited")

    def assert_uncovered(cover, parts):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("document.body.animate(null, 40).finished")  # The hand follows.
            (line,) = page.evaluate(BOXES, cover)
            under = [part["name"] for part in page.evaluate(BOXES, parts) if overlap(line, part)]
            assert under == [], (width, height)

    sit_at_once(page, position("clapout", "R1 G2 Y3 W / B1 B2 / B3 B4", "R5"))
    card(page, "Ember 1").press("Home")
    assert_uncovered(".slot:focus .card", ".prompt")
    card(page, "Dusk 2").press("Enter")
    page.locator(".advice p").evaluate("line => line.append(' And then some more words.')")
    assert_uncovered(".advice p", ".wheel, .in-force, .discards, .clock")

    hands, move = "B+2 B2 B3 / R+2 R1 R2", "1 play R+2"
    sit_at_once(page, position("color-clash", hands, "R5", move, turn=1, round_minutes=3))
    expect(page.locator(".tip")).to_be_visible()
    assert_uncovered(".advice p", f"{PARTS}, .round-clock")
