"""What the table shows and sounds, at every size and for everyone."""

import re

from playwright.sync_api import expect

from e2e.frozen_table import (
    FIVE_OTHERS,
    FORTY,
    check_accessible,
    expect_logged,
    reach_and_tap,
    sit,
    tap,
)
from e2e.steps import button, card, dialog, expect_top, seat, seated, stop_time
from e2e.table_layout import BOXES, FITS, PARTS, SIZES, assert_tidy, overlap
from tests.positions import position

WRAP_THE_LAST_BUT_ONE = "log => log.lastChild.previousSibling.append(' And then some more words.')"
WATCH_STAGE = """
    window.staged = [];
    new MutationObserver(changes => changes
        .filter(change => change.target.matches?.(".animation-layer"))
        .flatMap(change => [...change.addedNodes])
        .forEach(node => staged.push(node.dataset.text ?? node.className))
    ).observe(document, { childList: true, subtree: true });
"""
COUNT_NOISE = """
    window.noise = { notes: 0, buzzes: 0 };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (time) {
        noise.notes += this.context instanceof AudioContext;
        start.call(this, time);
    };
    navigator.vibrate = () => noise.buzzes++;
"""


def test_nothing_overlaps_or_scrolls_at_any_size(new_player):
    page = new_player(touch=True, clock=True)
    stop_time(page)
    for seats in range(2, 7):
        others = "/".join(FIVE_OTHERS.split("/")[: seats - 1])
        record = position("clapout", f"R4 R9 Y4 G9 B2 W / {others}", "G4", "0 draw", draw="G8 B9")
        sit(page, record)
        for size in SIZES:
            assert_tidy(page, size)

    sit(page, position("clapout", f"{FORTY} / R1 / R2 / R3 / R4 / R5", "R7"))
    for size in SIZES:
        assert_tidy(page, size)
    insets = {"left": 47, "right": 47, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    assert_tidy(page, (844, 390), notch=47)


def test_seats_go_round_in_playing_order_and_the_arrows_turn(new_player):
    page = new_player(touch=True, clock=True)
    stop_time(page)
    record = position("last-card", "Rrev G4 G5 / B1 / B2 B3 / B4 B5 B6", "R7")
    sit(page, seated(record, "<b>Ana</b>", "nana", "sly", "chaos"))
    ana, nana, sly, chaos = (
        seat(page, name).bounding_box() for name in ("<b>Ana</b>", "Nana", "Sly", "Chaos")
    )
    assert nana["x"] < sly["x"] < chaos["x"]
    assert sly["y"] < nana["y"] < ana["y"]
    expect(seat(page, "Nana")).to_contain_text(re.compile(r"1 card\b"))
    expect(page.get_by_role("img", name="Play goes clockwise")).to_have_css("scale", "none")
    tap(card(page, "Red Reverse"))
    expect(page.get_by_role("img", name="Play goes anticlockwise")).to_have_css("scale", "-1 1")
    expect(seat(page, "Chaos")).to_have_attribute("aria-current", "true")


def test_each_event_has_its_moment(new_player):
    page = new_player(touch=True, clock=True, script=WATCH_STAGE, reduced_motion="no-preference")
    stop_time(page)
    others = "/ B1 B2 B3 / B4 B5 B6"
    run = ("1 play B1", "2 play B4")
    for record, key, expected in [
        (position("clapout", f"R4 G1 G2 {others}", "G4"), " ", {"Kindle!", "flight", "+1"}),
        (position("clapout", f"B9 W W {others}", "R9"), " ", {"Douse!", "sparks"}),
        (position("clapout", f"Y4 G1 G2 {others}", "G4"), " ", {"Fizzle…", "ashes", "+1"}),
        (position("clapout", f"B9 W W {others}", "B7", *run, turn=1), " ", {"Surge!", "ripple"}),
        (position("clapout", f"Rskip G1 G2 {others}", "R4"), " ", {"stamp"}),
        (position("clapout", "Y1 W / B1 B2 / B4 B5 B6", "B7", *run, turn=1), "x", {"Caught!"}),
        (position("last-card", f"R4 G1 {others}", "R1"), " ", {"LAST CARD!"}),
        (position("last-card", f"R+2 G1 G2 {others}", "R1"), " ", {"+2", "flight"}),
        (position("last-card", f"Y1 Y2 {others}", "G1 G2 R3", draw=""), "d", {"Shuffle!"}),
    ]:
        sit(page, record)
        page.evaluate("staged.length = 0")
        page.keyboard.press(key)
        page.clock.run_for(400)
        page.wait_for_function("all => all.every(one => staged.includes(one))", arg=list(expected))
    expect(page.locator(".animation-layer > *")).to_have_count(0)

    # With motion on, a move is sent a frame late: keys that come sooner still follow it.
    sit(page, position("clapout", f"B8 W {others}", "Y5"))
    for key in ("End", " ", "4", "c"):
        page.keyboard.press(key)
    page.clock.run_for(400)
    expect_logged(page, "You choose Tide.You clap, and are safe.")

    page.emulate_media(reduced_motion="reduce")
    sit(page, position("clapout", f"R4 G1 G2 {others}", "G4"))
    page.evaluate("staged.length = 0")
    page.keyboard.press(" ")
    assert page.evaluate("staged") == ["Kindle!", "+1"]
    assert page.locator(".board").evaluate("board => board.getAnimations({ subtree: true })") == []


def test_sound_and_vibration_obey_the_mute(new_player):
    page = new_player(touch=True, clock=True, script=COUNT_NOISE)
    stop_time(page)
    record = position("last-card", "Rskip Rskip R1 G4 / B1 B2", "R7")
    sit(page, record)
    while not page.evaluate("noise.notes"):  # The speaker takes a moment to wake.
        tap(card(page, "Green 4"))
    assert page.evaluate("noise.buzzes")

    tap(button(page, "Menu"))
    page.get_by_label("Sound and vibration").uncheck()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    before = page.evaluate("noise")
    tap(card(page, "Red Skip"))
    expect_top(page, "Red Skip")
    assert page.evaluate("noise") == before


def test_results_rank_the_hands_and_keep_the_totals(new_player):
    page = new_player(size=(320, 568), touch=True, clock=True)
    stop_time(page)
    hands = "R1 / R7 W+4 / Gskip B2 / W"
    sit(page, position("clapout", hands, "R5", target=500, scores=[10, 20, 30, 40]))
    tap(card(page, "Ember 1"))
    results = dialog(page, "Results")
    expect(results.locator("ol > li")).to_have_text(
        [
            re.compile(pattern)
            for pattern in (
                r"You 1 Finished first! +\+129 points Total 139",
                "Rocket 2 2 cards left.* 22 Total 30",
                "Sly 3 1 card left.* 50 Total 40",
                "Nana 4 2 cards left.* 57 Total 20",
            )
        ]
    )
    expect(results.get_by_role("img", name="Ember 7 and Storm")).to_be_visible()
    expect(results.get_by_role("img", name="Gives 57 points to the winner")).to_be_visible()
    check_accessible(page)
    tap(button(results, "Next round"))
    expect(results).to_have_count(0)
    expect(seat(page, "You")).to_contain_text("139 points")


def test_a_small_phone_fits_six_results_whole_sentences_and_large_text(new_player):
    page = new_player(size=(320, 568), touch=True, clock=True)
    stop_time(page)
    sit(page, position("clapout", f"R4 / {FIVE_OTHERS}", "R7", "0 play R4"))
    expect(dialog(page, "Results").locator("ol > li").nth(5)).to_be_in_viewport(ratio=0.95)

    sit(page, position("clapout", f"R4 R9 / {FIVE_OTHERS}", "G4", "0 draw", draw="G8"))
    page.get_by_role("log").evaluate(WRAP_THE_LAST_BUT_ONE)
    log, *lines = page.evaluate(BOXES, "[role=log], [role=log] p")
    assert [overlap(log, line) for line in lines[-2:]] == [False, True]

    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for width, height in ((320, 568), (390, 664), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("main.table").evaluate(FITS), (width, height)


def test_axe_finds_nothing_and_large_text_loses_nothing(new_player):
    page = new_player(size=(320, 568), touch=True, clock=True)
    stop_time(page)
    sit(page, position("color-clash", f"{FORTY} / R1 R2", "R7", target=500))
    check_accessible(page)
    hands, moves = "W+4 G4 / R1 / W+4 B1 R3", ("2 play W+4", "2 name G")
    sit(page, position("last-card", hands, "R7", *moves, turn=2, stacking="same", challenge=True))
    tap(card(page, "Green 4"))
    check_accessible(page)

    hands, moves = "B9 W W / R2 R3 / G2 B1 B2", ("1 play R2", "2 play G2")
    record = position("clapout", hands, "R7", *moves, turn=1, turn_seconds=0)
    sit(page, seated(record, "Ana", "easy", "nana"))
    check_accessible(page)
    for opener in ("What beats what", "Show all that happened", "Prism"):
        tap(button(page, opener).first)
        expect(page.get_by_role("dialog")).to_be_visible()
        check_accessible(page)
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)

    prompt = page.get_by_text("Your turn", exact=True)
    usual = prompt.bounding_box()["width"]
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.emulate_media(forced_colors="active")
    assert prompt.bounding_box()["width"] > 1.9 * usual
    expect(card(page, "Tide 9").locator(".card")).to_have_css("forced-color-adjust", "none")
    reach_and_tap(card(page, "Prism"))
    reach_and_tap(button(page, "Tide"))
    expect_top(page, "Prism")
    reach_and_tap(button(page, "CLAP"))


def test_a_tip_leaves_the_table_in_sight_and_the_log_tells_a_cause_whole(new_player):
    page = new_player(touch=True, clock=True)
    stop_time(page)
    sit(page, position("color-clash", "B+2 B2 B3 / R+2 R1 R2", "R5", "1 play R+2", turn=1))
    expect(page.locator(".tip")).to_contain_text("Play your + card")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        (tip,) = page.evaluate(BOXES, ".advice p")
        assert [part["name"] for part in page.evaluate(BOXES, PARTS) if overlap(tip, part)] == []

    page.set_viewport_size({"width": 320, "height": 568})
    moves = ("0 play W+4", "0 name G", "1 challenge")
    sit(page, position("clapout", "W+4 G1 G2 / B1", "R8", *moves, challenge=True))
    latest = page.get_by_role("log").locator("p").last
    expect(latest).to_have_text("Wrong challenge: Nana draws 6 cards.")
    assert latest.evaluate("line => line.scrollHeight <= line.clientHeight + 1")
