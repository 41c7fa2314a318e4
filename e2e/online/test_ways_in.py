"""Getting to a table by a code or by a link, and out of a wait that leads nowhere."""

from playwright.sync_api import expect

from e2e.browsers import assert_accessible, wait_until_playable
from e2e.online.steps import (
    PLAY_ON,
    RELAY_ONLY,
    company,
    deal,
    from_menu,
    join,
    knock,
    link_in,
    open_table,
    textbox,
)
from e2e.steps import button, dialog, hand, reload

FAST_TIME = """() => {
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  const timer = setInterval(() => {
    skipped += 500;
    document.dispatchEvent(new Event("visibilitychange"));
    if (skipped > 60_000) clearInterval(timer);
  }, 50);
}"""
"""A minute passes, in steps too short to be taken for a sleep."""


def ask(page, code, name):
    textbox(page, "Table code").fill(code)
    knock(page, name)


def picture(page):
    return page.get_by_role("img", name="Picture").get_attribute("aria-label")


def test_a_code_lets_someone_ask_and_the_host_decides(new_player, relay):
    ana = new_player(size=(320, 568))
    link = open_table(ana, "Ana")
    code = link_in(ana, "Table code")
    ana.go_back()  # The lobby is empty, but the link may have been sent.
    button(ana, "Continue").click()
    assert (link_in(ana), link_in(ana, "Table code")) == (link, code)

    ben = new_player(size=(320, 568), script=RELAY_ONLY)
    button(ben, "Join with a code").click()
    ask(ben, code[:-1], "Ben")
    expect(ben.get_by_role("alert").filter(has_text="8 letters")).to_be_visible()
    with ben.expect_websocket():
        ask(ben, "CDFHJKMN", "Ben")  # Put right while it is being looked for.
    ask(ben, f" {code[:4]}-{code[4:]} ".lower(), "Ben")
    assert picture(ben) == picture(ana)
    expect(ben.get_by_text("8 letters")).to_have_count(0)
    assert ben.evaluate("[connections.length, location.hash]") == [0, ""]
    for page in (ana, ben):
        assert_accessible(page)
    button(ana, "No").click()
    expect(ben.get_by_text("The host did not let you in.")).to_be_visible()

    button(ben, "Join").click()
    expect(button(ana, "Let Ben in")).to_be_visible()
    expect(ben.get_by_text("did not let you in")).to_have_count(0)
    button(ben, "Cancel").click()
    expect(button(ana, "Let Ben in")).to_have_count(0)

    button(ben, "Join with a code").click()
    expect(textbox(ben, "Your name")).to_have_value("Ben")
    ask(ben, code, "Ben")
    button(ana, "Let Ben in").click()
    expect(company(ben)).to_contain_text(["Ana", "Ben"])
    for page in (ana, ben):
        expect(company(page).filter(has_text="Ben").get_by_text("slow internet")).to_be_visible()
    expect(textbox(ben, "Table code")).to_have_count(0)

    ben.go_back()
    button(ben.get_by_role("dialog"), "Leave").click()
    expect(company(ana)).to_have_count(1)
    button(ben, "Join with a code").click()
    ask(ben, f"Come and play: {link}.", "Ben")
    expect(company(ben)).to_contain_text(["Ana", "Ben"])


def test_a_device_tries_five_codes_in_two_minutes(new_player, relay):
    ben = new_player()
    for last in "CDFHJ":
        button(ben, "Join with a code").click()
        with ben.expect_websocket():
            ask(ben, f"KMNPRTW{last}", "Ben")
        button(ben, "Cancel").click()
    reload(ben)
    button(ben, "Join with a code").click()
    ask(ben, "KMNPRTWX", "Ben")
    expect(ben.get_by_text("too many tries")).to_be_visible()

    ben.evaluate("() => { const { now } = Date; Date.now = () => now() + 120_000; }")
    with ben.expect_websocket():
        button(ben, "Join").click()
    expect(ben.get_by_text("too many tries")).to_have_count(0)


def test_a_link_asks_for_the_name_before_python_has_come(new_player, new_device, site, relay):
    ana = new_player()
    link = open_table(ana, "Ana")
    ben = new_device()
    ben.route("**/*.wasm", lambda _: None)
    ben.goto(link)
    knock(ben, "Ben")
    expect(button(ben, "Join")).to_have_attribute("aria-busy", "true")
    assert not ben.evaluate("performance.getEntriesByName('playable').length")
    ben.unroute("**/*.wasm")  # Which lets go of what was held.
    expect(company(ben)).to_contain_text(["Ana", "Ben"])

    cleo = new_device()
    cleo.goto(link)
    textbox(cleo, "Your name").press_sequentially("Cl")
    expect(cleo.get_by_text("This is Ana’s table.")).to_be_visible()
    cleo.keyboard.type("eo")
    expect(textbox(cleo, "Your name")).to_have_value("Cleo")
    cleo.go_back()
    expect(button(cleo, "Play online")).to_be_visible()
    assert "#" not in cleo.url

    ana.close()
    cleo.goto(link)
    wait_until_playable(cleo)
    knock(cleo, "Cleo")
    expect(cleo.get_by_text("Looking for the table")).to_be_visible()
    cleo.evaluate(FAST_TIME)
    expect(cleo.get_by_text("The table may have closed")).to_be_visible()
    expect(button(cleo, "Home")).to_be_visible()
    button(cleo, "New table").click()
    assert link_in(cleo) != link


def test_scores_wait_for_all_and_a_stranded_guest_starts_anew(new_player, relay):
    ana = new_player()
    link = open_table(ana, "Ana")
    ana.get_by_label("Long game").select_option("500")
    ben = join(new_player(link), "Ben")
    deal(ana, ben)
    for page in (ana, ben):
        page.evaluate(PLAY_ON)
    button(ben, "Next round").click()
    expect(dialog(ben, "Results")).to_contain_text("Waiting for Ana")
    button(ana, "Next round").click()
    expect(dialog(ben, "Results")).to_have_count(0)

    from_menu(ana, "Leave")
    button(ana, "Back to the lobby").click()
    reload(ana)
    expect(ben.get_by_text("Ana stopped the game")).to_be_visible()
    expect(button(ana, "Deal")).to_be_enabled()
    deal(ana, ben)

    context = ana.context
    ana.close()
    button(ben, "Play again with those here").click()
    button(ben, "Start again").click()
    assert link_in(ben) == link
    ana = context.new_page()
    ana.goto(link)
    expect(ana.get_by_text("Ben is starting a new game")).to_be_visible()
    deal(ben, ana)
    expect(hand(ana)).to_be_visible()
