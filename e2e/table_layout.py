"""Checks that the table's parts fit the screen and keep clear of each other."""

import itertools

SIZES = [(320, 568), (390, 664), (390, 844), (768, 1024), (568, 320), (844, 390), (1440, 900)]
PARTS = (
    ".tools > *, .log-preview, .portrait, .player-name, .draw-pile, .discards, .in-force .suit,"
    ".wheel, .prompt, .hand, .choices > *, .shout"
)
BOXES = """selector => [...document.querySelectorAll(selector)]
    .filter(part => part.checkVisibility())
    .map(part => ({ name: part.className, ...part.getBoundingClientRect().toJSON() }))"""
LAID_OUT = """() => [...document.querySelectorAll(".slot")].every(slot => {
    const [card, hand] = [slot, slot.parentNode].map(part => part.getBoundingClientRect());
    return card.left >= hand.left - 1 && card.right <= hand.right + 1
        && card.top >= hand.top - 1 && card.bottom <= hand.bottom + 1;
})"""
FITS = "part => part.scrollHeight <= part.clientHeight"


def overlap(one, other):
    """Whether two boxes share more than a sliver, such as a name tucked under its avatar."""
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 3


def assert_tidy(page, size, notch=0, parts=PARTS):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.wait_for_function(LAID_OUT)
    boxes = page.evaluate(BOXES, parts)
    pairs = itertools.combinations(boxes, 2)
    overlaps = [(one["name"], other["name"]) for one, other in pairs if overlap(one, other)]
    assert not overlaps, (size, overlaps)
    for box in boxes:
        assert notch <= box["left"] <= box["right"] <= size[0] - notch, (size, box)
        assert 0 <= box["top"] <= box["bottom"] <= size[1], (size, box)
    assert page.locator("main.table").evaluate(FITS)
