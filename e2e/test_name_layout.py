"""No name moves a control or a figure, or spills over one, on the smallest phone."""

from playwright.sync_api import expect

from e2e.awkward_names import AWKWARD, LANDMARKS, UNCLIPPED
from e2e.frozen_table import sit
from e2e.steps import button, dialog, seated, start_time, stop_time
from tests.positions import position

PLAIN = ["Ana", "Ben", "Cy", "Di", "Ed"]
OTHERS = "B1 B2 / G1 / G2 G3 / B5 B6"


def screens(page, names):
    """Go through the screens that show names, and yield at each."""
    record = position("last-card", f"R7 R2 R3 / {OTHERS}", "R5", seven_zero=True, target=500)
    sit(page, seated(record, *names))
    yield "pass"
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Red 7").press("Enter")
    expect(dialog(page, "Swap with")).to_be_visible()
    yield "picker"
    page.keyboard.press("1")
    expect(page.get_by_role("log")).to_contain_text("swaps hands")
    yield "table"

    moves = ("3 play R1", "4 play R2")
    record = position("clapout", "B1 B2 / G1 G2 / G3 G4 / R1 B5 / R2 B6", "R5", *moves, turn=3)
    sit(page, seated(record, *names))
    expect(button(page, "CLAP")).to_have_count(2)
    yield "claps"

    record = seated(
        position("last-card", f"R1 / {OTHERS}", "R5", target=100, scores=[99] * 5), *names
    )
    sit(page, record._replace(seed=names[0]))
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Red 1").press("Enter")
    expect(dialog(page, "Results").locator(".standings")).to_be_visible()
    yield "results"
    button(page, "Watch the replay").press("Enter")
    expect(page.get_by_role("slider", name="Move")).to_be_visible()
    yield "replay"


def sizes(page, selector):
    boxes = (part.bounding_box() for part in page.locator(selector).all())
    return {(round(box["width"]), round(box["height"])) for box in boxes}


def test_no_name_moves_or_covers_anything(new_player):
    page = new_player(size=(320, 568), clock=True)
    stop_time(page)
    usual = {screen: page.evaluate(LANDMARKS) for screen in screens(page, PLAIN)}
    for first in range(2):
        for screen in screens(page, AWKWARD[first:] + AWKWARD[:first]):
            assert page.evaluate(LANDMARKS) == usual[screen], screen
            assert page.evaluate(UNCLIPPED, AWKWARD) == [], screen

    # Those three evenings are now in both lists, where games of a kind must be of a size.
    page.evaluate("document.dispatchEvent(new Event('home'))")
    start_time(page)
    button(page, "Saved games").press("Enter")
    expect(page.locator(".totals")).to_have_count(3)
    assert len(sizes(page, ".saved")) == 2
    assert page.evaluate(UNCLIPPED, AWKWARD) == []
    page.keyboard.press("Escape")
    button(page, "History").press("Enter")
    expect(page.locator(".finished button")).to_have_count(3)
    assert len(sizes(page, ".finished button")) == 1
    assert page.evaluate(UNCLIPPED, AWKWARD) == []
