"""A big screen, a shared phone and a phone of one's own, in the middle of a game."""

from playwright.sync_api import expect

from e2e.browsers import assert_accessible, wait_out_tap_guard
from e2e.frozen_table import expect_logged, in_one_moment, middle
from e2e.online.rigged_deal import rig_deal
from e2e.online.steps import (
    add_person,
    become_table,
    deal,
    from_menu,
    join,
    knock,
    open_table,
    tamper,
    textbox,
    watch,
)
from e2e.steps import button, card, dialog, hand, reload, seat
from e2e.table_layout import BOXES, overlap
from tests.positions import position

ANA_MIA_BEN = position("clapout", "R1 R2 R3 R9 / R4 R5 / R6 R7", "R8", draw="G1 G2 G3 G4 G5 G6 G7")
IMPATIENT = """
from game.online.host import turn_wait
turn_wait.NUDGE_AFTER, turn_wait.BOT_AFTER = 500, 1000
"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# A headless browser refuses every notification. Like Android, this one has them only by a worker.
ANDROID = """
window.shown = [];
window.Notification = class {
  static permission = "default";
  static requestPermission = async () => (Notification.permission = "granted");
  constructor() { throw new TypeError("Illegal constructor"); }
};
navigator.serviceWorker.getRegistration = async () => ({
  active: {},
  showNotification: async (title) => shown.push({ title, close: () => shown.pop() }),
  getNotifications: async () => shown,
});
"""
WATCH_REACTIONS = """() => {
  window.said = [];
  new MutationObserver((changes) => {
    said.push(...changes.flatMap((change) => [...change.addedNodes].map((n) => n.textContent)));
  }).observe(document.querySelector(".reactions"), { childList: true });
}"""


def expect_said(page, words):
    page.wait_for_function("(words) => said.some((each) => each.includes(words))", arg=words)


def test_nobody_holds_up_a_table_round_a_big_screen(new_player, relay):
    screen = new_player(size=(1920, 1080))
    link = open_table(screen, "Dad", "ClapOut")
    screen.get_by_label("Clock", exact=True).select_option(label="No clock")
    become_table(screen)
    code = textbox(screen, "Table code").input_value()
    shared = join(new_player(link), "Ana")
    add_person(shared, "Mia")
    ben = join(new_player(link, script=ANDROID), "Ben")
    rig_deal(screen, ANA_MIA_BEN)
    tamper(screen, IMPATIENT)
    button(shared, "Deal").click()

    expect(screen.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    expect(screen.get_by_text(code)).to_be_in_viewport(ratio=1)
    expect(seat(screen, "Ana")).to_have_attribute("aria-current", "true")
    expect(hand(screen)).to_be_hidden()
    assert_accessible(screen)
    button(ben, "Menu").click()
    ben.get_by_role("checkbox", name="Tell me of my turn").check()
    ben.keyboard.press("Escape")
    usual_icon = ben.locator("link[rel=icon]").get_attribute("href")
    ben.evaluate(SET_HIDDEN, True)

    # A clap and a reaction are those of whoever has the phone.
    button(shared, "Show my hand").press("Enter")
    card(shared, "Ember 1").press("Enter")
    button(shared, "Show my hand").press("Enter")
    expect(ben).to_have_title("Empty Hand")
    card(shared, "Ember 4").press("Enter")
    button(shared, "CLAP").press("Enter")
    expect_logged(screen, "Mia claps, and is safe.")
    screen.evaluate(WATCH_REACTIONS)
    button(shared, "Wow!").click()
    expect_said(screen, "Mia: Wow!")

    expect(ben).to_have_title("Your turn! · Empty Hand")
    assert ben.locator("link[rel=icon]").get_attribute("href").startswith("data:image/svg+xml")
    ben.wait_for_function("() => shown[0]?.title === 'Your turn!'")
    ben.evaluate(SET_HIDDEN, False)
    expect(ben).to_have_title("Empty Hand")
    expect(ben.locator("link[rel=icon]")).to_have_attribute("href", usual_icon)
    assert ben.evaluate("shown") == []
    button(shared, "Nudge").click()
    expect(ben.get_by_text("Everyone is waiting for you!")).to_be_visible()

    from_menu(shared, "Pause for everyone")
    expect(dialog(ben, "Paused")).to_contain_text("Ana says when to go on.")
    expect(button(ben, "Play on")).to_have_count(0)
    assert_accessible(ben)
    button(screen, "Play on").click()

    button(ben, "Large hand only").click()
    expect(button(ben, "Draw")).to_be_in_viewport(ratio=1)
    card(ben, "Ember 6").press("Enter")
    button(ben, "Pass").press("Enter")  # It was a Surge.
    dialog(shared, "Pass to Ana").get_by_role("button", name="CLAP").press("Enter")
    expect_logged(screen, "Mia catches Ben")

    # Ana has walked off with the phone still waiting for her.
    button(ben, "Let a bot play").click()
    button(dialog(shared, "Pass to Mia"), "Show my hand").press("Enter")
    expect(screen.get_by_role("img", name="A bot is playing for Ana.")).to_be_visible()
    button(shared, "Ana is back").click()
    expect(button(shared, "Ana is back")).to_have_count(0)
    from_menu(ben, "Take a break")
    expect(ben.get_by_text("A bot is playing for you.")).to_be_visible()
    ben.mouse.click(200, 5)
    expect(ben.get_by_text("A bot is playing for you.")).to_have_count(0)

    gus = new_player(link, size=(320, 568))
    watch(gus)
    notice, turn = gus.get_by_text("You are watching."), gus.locator(".prompt")
    expect(notice).to_be_visible()
    expect(turn).to_contain_text("Mia’s turn")
    assert notice.bounding_box()["y"] >= turn.bounding_box()["y"] + turn.bounding_box()["height"]
    next_game = gus.get_by_role("checkbox", name="Deal me into the next game")
    next_game.click()
    knock(gus, "Gus")  # He was not asked for a name to watch.
    expect(next_game).to_be_checked()
    button(gus, "Wow!").click()
    expect_said(screen, "Gus: Wow!")
    next_game.uncheck()
    gus.set_viewport_size({"width": 1180, "height": 820})
    expect(gus.get_by_text(code)).to_be_in_viewport(ratio=1)

    card(shared, "Ember 5").press("Enter")
    results, qr_code = dialog(gus, "Results"), gus.locator(".side .qr")
    expect(results).to_be_visible()
    assert results.bounding_box()["width"] <= qr_code.bounding_box()["x"]
    button(shared, "Rematch").click()
    expect(dialog(screen, "Results")).to_have_count(0)
    expect(seat(screen, "")).to_have_count(3)
    expect(screen.get_by_role("list", name="Games won")).to_contain_text("Mia 1")

    # A reload does not know who has the phone.
    for name in ("Ember 1", "Ember 4"):
        button(shared, "Show my hand").press("Enter")
        card(shared, name).press("Enter")
    expect(seat(screen, "Ben")).to_have_attribute("aria-current", "true")
    reload(shared)
    expect(shared.get_by_text("You see your cards when it is your turn.")).to_be_visible()
    expect(hand(shared).get_by_role("button")).to_have_count(0)
    button(shared, "Large hand only").click()
    expect(seat(shared, "Ben")).to_be_in_viewport()  # With no hand to show, the table stays.
    card(ben, "Ember 6").press("Enter")
    button(ben, "Pass").press("Enter")
    button(dialog(shared, "Pass to Ana"), "Catch Mia").press("Enter")
    expect_logged(screen, "Ana catches Mia")
    button(shared, "Show my hand").press("Enter")
    expect(seat(shared, "Ben")).not_to_be_in_viewport()
    expect(card(shared, "Ember 2")).to_be_in_viewport()


def test_a_watcher_sees_points_and_the_last_card_sign_in_their_places(new_player, relay):
    ana = new_player()
    link = open_table(ana, "Ana")
    ana.get_by_label("Long game").select_option("500")
    add_person(ana, "Mia")
    screen = watch(new_player(link, size=(1920, 1080)))
    rig_deal(ana, position("last-card", "R1 R2 / R4 R5", "R8"))
    button(ana, "Deal").click()
    button(ana, "Show my hand").press("Enter")
    expect(seat(screen, "Ana")).to_have_attribute("aria-current", "true")
    points = seat(screen, "Ana").get_by_text("0 points").bounding_box()
    assert points["y"] + points["height"] <= 1080

    def boxes(parts):
        for width, height in ((1920, 1080), (820, 1180), (320, 568), (844, 390)):
            screen.set_viewport_size({"width": width, "height": height})
            yield screen.evaluate(BOXES, parts)

    before = list(boxes(".felt, .side, .watching"))
    card(ana, "Red 1").press("Enter")
    expect(screen.locator(".board > .sign")).to_be_visible()
    assert list(boxes(".felt, .side, .watching")) == before
    others = boxes(".side, .watching, .portrait, .player-name")
    for (sign,), parts in zip(boxes(".board > .sign"), others, strict=True):
        assert [part["name"] for part in parts if overlap(sign, part)] == []


def test_a_double_tap_on_take_a_break_does_not_end_the_break(new_player, relay):
    ana = new_player(touch=True)
    deal(ana, join(new_player(open_table(ana, "Ana")), "Ben"))
    button(ana, "Menu").tap()
    take, resting = button(ana, "Take a break"), ana.get_by_text("A bot is playing for you.")
    take.tap(trial=True)
    with in_one_moment(ana):
        point = middle(take)
        ana.touchscreen.tap(*point)
        expect(resting).to_be_visible()
        ana.touchscreen.tap(*point)
        assert resting.is_visible()  # The host's own page answers at once.
    wait_out_tap_guard(ana)
    ana.touchscreen.tap(*point)
    expect(resting).to_have_count(0)
