"""Home and set-up, before Python is ready and after."""

import json
import re

from playwright.sync_api import expect

from e2e.browsers import assert_accessible, wait_until_playable
from e2e.steps import (
    button,
    cards_in,
    dialog,
    hand,
    leave,
    pick_file,
    reload,
    saved_records,
    seat,
    set_players,
    set_seat,
)
from game.rules import PRESETS
from tests.positions import position

GAMES = {"color-clash": "Color Clash", "last-card": "Last Card", "clapout": "ClapOut"}
SIZES = [(320, 568), (390, 844), (844, 390), (1440, 900)]


def without_python(page, site):
    """Open Home with the interpreter held back, and give the function that lets it through."""
    held = []
    # So that the page does not give up on it, however long the test takes.
    page.add_init_script("AbortController.prototype.abort = () => {}")
    page.route("**/*.wasm", lambda route, _request: held.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(site.url)

    def release():
        while not held:
            page.evaluate("0")
        held[0].continue_()
        page.unroute("**/*.wasm")

    return release


def overflow(page):
    return page.evaluate("""() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    }""")


def test_two_taps_made_while_python_loads_end_in_a_dealt_hand(new_device, site):
    page = new_device(touch=True)
    release = without_python(page, site)
    button(page, "Play the computer").tap()
    button(page, "Deal").tap()
    expect(button(page, "Deal")).to_have_attribute("aria-busy", "true")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    release()
    expect(hand(page).get_by_role("button")).to_have_count(7)
    expect(page.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(4)


def test_set_up_reaches_the_game_and_is_remembered(page):
    for preset, name in GAMES.items():
        page.get_by_role("radio", name=name).check()
        button(page, "Play the computer").click()
        expect(page.get_by_role("radio", name="Standard")).to_be_checked()
        button(page, "Deal").click()
        expect(hand(page)).to_be_visible()
        leave(page)
        record = saved_records(page)[0]
        assert record.rules == PRESETS[preset].rules
        assert [player.bot for player in record.players] == [None, *PRESETS[preset].bots[:3]]
    assert len({record.seed for record in saved_records(page)}) == len(GAMES)

    button(page, "Play the computer").click()
    set_players(page, 2)
    set_seat(page, 2, "Chaos")
    page.get_by_label("Cards each").select_option("10")
    page.get_by_label("When time runs out").select_option(label="Play a card")
    expect(page.get_by_label("Out for missing turns")).to_be_hidden()
    page.get_by_label("Clock").select_option(label="No clock")
    expect(page.get_by_label("When time runs out")).to_be_hidden()
    page.get_by_label("Elements").uncheck()
    page.get_by_label("Long game").select_option("500")
    for rule in ("Storm challenge", "Jump-in", "Seven-zero", "Must play", "Draw to match"):
        page.get_by_label(rule).check()
    lists = {
        "Stacking": "+2 on +2",
        "First card": "A number",
        "One card left": "Call it",
    }
    for rule, choice in lists.items():
        page.get_by_label(rule).select_option(label=choice)

    reload(page)
    expect(page.get_by_role("radio", name="ClapOut")).to_be_checked()
    button(page, "Play the computer").click()
    expect(page.get_by_text("Your own mix of rules.")).to_be_visible()
    button(page, "Deal").click()
    expect(seat(page, "Chaos")).to_be_visible()
    assert len(cards_in(page)) >= 10
    assert saved_records(page)[0].rules.changes() == {
        **dict.fromkeys(("challenge", "jump_in", "seven_zero", "must_play", "draw_to_match"), True),
        "hand_size": 10,
        "turn_seconds": 0,
        "elements": False,
        "target": 500,
        "stacking": "same",
        "first_card": "number",
        "last_card": "call",
        "on_timeout": "play",
    }

    leave(page)
    button(page, "Play the computer").click()
    page.get_by_role("radio", name="Standard").check()
    expect(page.get_by_label("Elements")).to_be_checked()
    expect(page.get_by_text("Your own mix of rules.")).to_be_hidden()


def test_a_shared_phone_seats_people_and_bots_by_name(page):
    button(page, "Share this phone").click()
    expect(button(page, "One player fewer")).to_be_disabled()
    expect(page.get_by_label("Jump-in")).to_be_disabled()
    expect(page.get_by_text("Off on a shared phone")).to_be_visible()
    set_seat(page, 1, "Nana")
    page.get_by_label("Jump-in").check()
    set_seat(page, 2, "Sly")
    expect(page.get_by_text("At least one seat needs a person.")).to_be_visible()
    expect(button(page, "Deal")).to_be_disabled()

    set_players(page, 4)
    page.get_by_label("Player 3").fill(" <i>Ana</i> ")
    page.get_by_label("Player 4").fill("<i>Ana</i>")
    page.go_back()
    page.get_by_role("radio", name="ClapOut").check()
    button(page, "Share this phone").click()
    set_players(page, 6)
    expect(page.get_by_label("Player 4")).to_have_value("<i>Ana</i>")
    button(page, "Back").click()
    page.get_by_role("radio", name="Color Clash").check()
    button(page, "Share this phone").click()
    button(page, "Deal").click()
    expect(page.get_by_role("dialog", name="Pass to <i>Ana</i>")).to_be_visible()
    record = saved_records(page)[0]
    assert [player.bot or player.name for player in record.players] == [
        "nana",
        "sly",
        "<i>Ana</i>",
        "<i>Ana</i> 2",
    ]
    assert not record.rules.jump_in


def test_a_file_that_is_no_game_is_refused_with_its_cause(new_device, site):
    page = new_device()
    release = without_python(page, site)
    good = position("last-card", "R1 G3 / B1 B2", "R8")
    pick_file(page, good.dumps().replace('"rules": {}', '"rules": {"stackin": 1}').encode())
    release()
    refusal = dialog(page, "That game cannot be opened")
    expect(refusal).to_contain_text('Did you mean "stacking"?')
    assert_accessible(page)
    bad = {
        b"": "It is empty.",
        b"{\n,": "line 2, column 1",
        b" " * 4_000_001: "larger than the limit",
        b'{"format": 3}': "newer Empty Hand",
        json.dumps(good.to_data() | {"moves": ["0 play R1", "0 draw"]}).encode(): (
            "Move 2 (0 draw) is not allowed.It is not your turn."
        ),
    }
    for data, cause in bad.items():
        button(refusal, "Close").click()
        pick_file(page, data)
        expect(refusal).to_contain_text(cause)
    button(refusal, "Close").click()
    pick_file(page, good.dumps().replace(", ", ",\r\n").encode("utf-16"))
    button(page, "Play on from here").click()
    assert sorted(cards_in(page)) == ["Green 3", "Red 1"]


def test_only_the_chosen_language_is_loaded_and_it_needs_no_python(new_device, site):
    # Marked copies stand in for the translations, whose wording is free to change.
    for path in [path for path in site.files if path.endswith(".json")]:
        for code in ("de", "fr"):
            if path.rpartition("/")[2].startswith(code):
                marked = dict.fromkeys(("home.computer", "table.draw", "menu.resume"), f"[{code}]")
                marked |= {"home.language": "Language", "menu.title": "Menu", "setup.deal": "Deal"}
                site.files[path] = json.dumps(json.loads(site.files[path]) | marked).encode()
    page, fetched = new_device(locale="de-AT"), []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    release = without_python(page, site)
    button(page, "[de]").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    release()
    wait_until_playable(page)
    assert [name[:2] for name in fetched if name.endswith(".json")] == ["de"]

    button(page, "Deal").click()
    button(page, "Menu").click()
    page.get_by_role("dialog").get_by_label("Language").select_option(label="Français")
    expect(page.get_by_role("dialog").get_by_label("Language")).to_be_focused()
    button(page.get_by_role("dialog"), "[fr]").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(button(page, "[fr]")).to_be_visible()
    page.reload()
    expect(button(page, "[fr]")).to_be_visible()


def test_home_and_set_up_are_accessible_at_every_size(new_device, site):
    page = new_device()
    page.add_init_script("localStorage.setItem('emptyhand.save.1', '')")
    without_python(page, site)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert overflow(page) == [0, 0], (width, height)
    page.set_viewport_size({"width": 320, "height": 568})
    assert_accessible(page)
    easiest = page.get_by_role("radio", name="Last Card", exact=True)
    expect(easiest).to_have_accessible_description(re.compile("^Easiest .* 2–6 players, or 10"))
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert overflow(page)[0] == 0
    page.get_by_role("radio", name="ClapOut").check()
    button(page, "Share this phone").press("Enter")
    expect(page.get_by_role("heading", name="ClapOut")).to_be_focused()
    assert overflow(page)[0] == 0
    assert page.locator(".panels").evaluate("(each) => each.scrollWidth - each.clientWidth") == 0
    assert_accessible(page)
    button(page, "Back").press("Enter")
    expect(page.get_by_role("heading", name="Empty Hand")).to_be_focused()

    # Forced colours drop backgrounds, so lines must show what is a button and what is chosen.
    page.emulate_media(forced_colors="active")
    clear = "rgba(0, 0, 0, 0)"
    expect(button(page, "Continue")).not_to_have_css("border-top-color", clear)
    chosen = page.get_by_role("group", name="Game").get_by_text("ClapOut", exact=True)
    expect(chosen).to_have_css("outline-style", "solid")
    expect(chosen).not_to_have_css("outline-color", clear)


def test_leaving_set_up_in_the_moment_of_dealing_deals_nothing(page):
    button(page, "Play the computer").click()
    page.locator("#setup").evaluate("(form) => { form.requestSubmit(); form.back.click(); }")
    button(page, "Settings").click()
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    assert saved_records(page) == []
