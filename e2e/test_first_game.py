"""The guided game and the tips, on the real table."""

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.steps import (
    button,
    card,
    cards_in,
    deal,
    dialog,
    expect_top,
    hand,
    leave,
    open_game,
    seat,
    stop_time,
)
from e2e.test_navigation import NOTE_PRESSES, double_tap
from tests.positions import position

OFFER = "New? Learn as you play"
SIZES = [(320, 568), (390, 844), (844, 390), (1440, 900)]
COVERED = """line => {
  const a = line.getBoundingClientRect();
  return [...document.querySelectorAll(".board :is(button, .card)")].filter((other) => {
    const b = other.getBoundingClientRect();
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return !line.contains(other) && across > 0 && down > 0;
  }).map((other) => other.outerHTML);
}"""


def advice(page):
    return page.locator(".advice[aria-live] p")


def hear(page, words):
    """Let the bots play until the line of advice has these words."""
    for _ in range(20):
        if advice(page).filter(has_text=words).count():
            return
        page.clock.fast_forward(2500)
    raise AssertionError(f"Nobody said {words!r}")


def read_on(page, words):
    hear(page, words)
    expect(button(page, "Next")).to_be_focused()
    page.keyboard.press("Enter")


def play(page, words, name):
    hear(page, words)
    expect(page.locator("[data-pointed]")).to_have_accessible_name(name)
    card(page, name).press("Enter")


def assert_covers_nothing(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.clock.run_for(50)
        assert advice(page).evaluate(COVERED) == [], (width, height)


def test_the_coach_leads_a_keyboard_from_the_offer_to_a_win(new_player):
    page = new_player(clock=True)
    page.get_by_role("radio", name="ClapOut").check()
    button(page, OFFER).press("Enter")
    expect_top(page, "Dusk 4")
    assert_accessible(page)
    read_on(page, "Be the first")
    read_on(page, "A card fits")
    assert_covers_nothing(page)
    read_on(page, "ring")
    expect(hand(page).locator(":focus")).to_have_count(1)

    stop_time(page)
    for wrong, why in {"Sol 4": "would fizzle", "Prism": "save it", "Tide 2": "not fit"}.items():
        card(page, wrong).press("Enter")
        expect(advice(page)).to_contain_text(why)
    assert len(cards_in(page)) == 7

    play(page, "play Ember 4", "Ember 4")
    page.clock.fast_forward(60_000)
    expect(seat(page, "Nana")).to_contain_text("8 cards")
    expect(advice(page).locator(".term", has_text="Kindle").locator(".omen")).to_be_visible()
    read_on(page, "Kindle")
    read_on(page, "a Surge")
    read_on(page, "Douse")
    play(page, "is safe", "Tide 2")
    play(page, "a Surge of your own", "Dusk 9")
    play(page, "your extra card", "Dusk 3")
    read_on(page, "fizzled")
    hear(page, "tap the pile")
    page.keyboard.press("d")
    play(page, "Hush", "Ember Hush")
    play(page, "Toss", "Sol Toss")
    play(page, "play Sol 4", "Sol 4")
    play(page, "choose Tide", "Prism")
    picker = dialog(page, "Choose an element")
    button(picker, "Sol").press("Enter")
    expect(button(picker, "Tide")).to_have_attribute("data-pointed", "")
    button(picker, "Tide").press("Enter")
    hear(page, "CLAP")
    page.clock.fast_forward(60_000)
    expect_top(page, "Prism")
    page.keyboard.press("c")
    play(page, "to win", "Tide 8")
    page.clock.fast_forward(5000)
    expect(dialog(page, "Results")).to_contain_text("You win!")
    button(page, "Choose a game").press("Enter")
    expect(button(page, "Play the computer")).to_be_visible()
    expect(button(page, OFFER)).to_be_hidden()
    expect(button(page, "Continue")).to_be_hidden()


def test_declined_it_stays_away_but_help_has_it_and_it_can_be_skipped(new_player):
    page = new_player(touch=True, size=(320, 568), script=NOTE_PRESSES)
    button(page, "No thanks").tap()
    expect(button(page, OFFER)).to_be_hidden()
    page.get_by_role("link", name="Help").tap()
    page.get_by_role("link", name="Play the guided game").tap()
    expect_top(page, "Green 5")
    assert "#" not in page.url
    double_tap(button(page, "Next"))
    expect(advice(page)).to_contain_text("A card fits")
    button(page, "Skip").tap()
    expect(button(page, OFFER)).to_be_hidden()
    expect(button(page, "Continue")).to_be_hidden()

    # Skipping while the coach held the bots must not leave the next game held.
    open_game(page, position("last-card", "R1 R2 / B1 B2 G7", "G5", turn=1))
    expect_top(page, "Green 7")


def test_a_first_visit_deals_in_two_taps_and_each_tip_comes_once(new_player):
    page = new_player(clock=True)
    expect(button(page, OFFER)).to_be_visible()
    deal(page, "ClapOut")
    assert len(cards_in(page)) >= 7
    expect(advice(page)).to_have_count(0)
    leave(page)
    expect(button(page, OFFER)).to_be_hidden()

    skips = position("last-card", "Rskip Bskip B1 B2 / G1 G2", "R5", turn_seconds=60)
    open_game(page, skips)
    stop_time(page)
    card(page, "Red Skip").press("Enter")
    hear(page, "Skip: the next player misses a turn.")
    expect(hand(page).locator(":focus")).to_have_count(1)
    assert_covers_nothing(page)
    page.clock.fast_forward(7000)
    expect(advice(page)).to_have_count(0)

    leave(page)
    button(page, "Continue").click()
    card(page, "Blue Skip").press("Enter")
    expect_top(page, "Blue Skip")
    assert advice(page).count() == 0
