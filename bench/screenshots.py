"""Makes the README's pictures in docs/images: `python -m bench.screenshots`."""

import base64

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from e2e.browsers import PATIENCE, ROOT, launch_chromium, wait_until_playable
from e2e.frozen_table import FIVE_OTHERS, sit, tap
from e2e.online.rigged_deal import rig_deal
from e2e.online.steps import add_person, become_table, join, open_table
from e2e.servers import Relay
from e2e.static_host import hosted
from e2e.steps import button, card, stop_time
from emptyhand.build import build
from tests.positions import position

IMAGES = ROOT / "docs/images"
PILE = "G7 G8 G9 B7 B8 B9 R5 R6 R8 R0 Y3 Y5 Y6 B0 G0 Grev Brev Yrev Rrev Yskip Bskip Y+2 G+2"
THREE_OTHERS = "R1 R2 R3 G1 / B1 B5 / G2 G3 G5 G6 Y1"
FAMILY = (("Mia", "Mum", "Leo", "Gran"), ("Dad", "Zoe", "Sam", "Ravi"))
EIGHT_HANDS = position(
    "color-clash",
    "R7 R+2 Y4 Gskip B2 B9 W / R1 R2 R3 G1 / B1 B5 / G2 G3 G5 G6 Y1"
    " / Y2 Y7 Y8 / R1 R2 R3 G1 G2 G3 / B1 B3 B5 B6 / Y1 Y2 Y7 Y8 Y9",
    "G4 Y9 B4",
    draw=PILE,
    big_table=True,
)
ROOM = """<body style="margin:0;height:100vh;display:flex;gap:20px;align-items:center;
  justify-content:center;background:#f3e9d6">
<style>img {{ border: 9px solid #15101f; border-radius: 26px; width: 250px }}</style>
<img src="data:image/png;base64,{1}">
<img src="data:image/png;base64,{0}" style="width:960px;border-radius:12px">
<img src="data:image/png;base64,{2}">"""
HOLD_STILL = """(time) => document.getAnimations().forEach((motion) => {
  motion.pause();
  motion.currentTime = time;
})"""
LONG_AFTER = 60_000


def save(page: Page, name: str, moment: int = LONG_AFTER) -> None:
    """Keep the screen as it is `moment` milliseconds into whatever is moving."""
    page.wait_for_load_state("networkidle")
    page.evaluate(HOLD_STILL, moment)
    options = {"format": "webp", "quality": 80}
    picture = page.context.new_cdp_session(page).send("Page.captureScreenshot", options)
    (IMAGES / f"{name}.webp").write_bytes(base64.b64decode(picture["data"]))


def wait_out_tip(page: Page) -> None:
    page.clock.run_for(6000)
    page.locator(".tip").wait_for(state="detached")


def game_night(browser: Browser, url: str) -> tuple[Page, Page, Page]:
    """A television that hosts and two shared phones, with Mia on turn and her hand on show."""

    def device(link: str, width: int, height: int) -> Page:
        size = ViewportSize(width=width, height=height)
        context = browser.new_context(viewport=size, locale="en-GB", service_workers="block")
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.goto(link)
        wait_until_playable(page)
        return page

    screen = device(url, 1920, 1080)
    link = open_table(screen, "Television", "Color Clash")
    screen.get_by_label("Clock", exact=True).select_option(label="No clock")
    become_table(screen)
    screen.get_by_label("Big table").check()
    phones = []
    for first, *others in FAMILY:
        phones.append(join(device(link, 390, 760), first))
        for name in others:
            add_person(phones[-1], name)
    rig_deal(screen, EIGHT_HANDS)
    button(phones[0], "Deal").click()
    button(phones[0], "Show my hand").click()
    button(phones[0], "Large hand only").click()
    return screen, phones[0], phones[1]


def save_game_night(browser: Browser, url: str) -> None:
    screen, *phones = game_night(browser, url)
    phones[0].locator(".tip").wait_for(state="detached")
    button(phones[1], "Wow!").click()
    screen.locator(".reaction-bubble").wait_for()
    screen.evaluate(HOLD_STILL, LONG_AFTER)
    pictures = [base64.b64encode(screen.screenshot()).decode()]
    phones[0].locator(".reaction-bubble").wait_for(state="detached")
    pictures += [base64.b64encode(phone.screenshot()).decode() for phone in phones]
    room = browser.new_page(viewport={"width": 1600, "height": 640})
    room.set_content(ROOM.format(*pictures))
    save(room, "game-night")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with hosted(build(ROOT)) as site, sync_playwright() as tools, launch_chromium(tools) as browser:
        phone = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "locale": "en-GB"}
        page = browser.new_context(**phone, service_workers="block").new_page()
        page.clock.install()
        page.goto(site.url)
        wait_until_playable(page)
        stop_time(page)
        save(page, "home")

        hands = f"R7 R+2 Y4 Gskip B2 W+4 / {THREE_OTHERS} B+2"
        sit(page, position("color-clash", hands, "B4", "3 play B+2", turn=3, draw=PILE))
        wait_out_tip(page)
        save(page, "color-clash")

        hands = "R7 Rskip Y4 G4 B2 B6 W / R1 R2 R3 G1 / B1 / G2 G3 G5 G6 Y1 R4"
        sit(page, position("last-card", hands, "R9", "3 play R4", turn=3, draw=PILE))
        wait_out_tip(page)
        save(page, "last-card")

        sit(page, position("clapout", f"R4 R9 Y4 Gskip B2 W / {FIVE_OTHERS}", "G4", draw=PILE))
        save(page, "clapout")
        page.set_viewport_size({"width": 1200, "height": 750})
        page.wait_for_timeout(1000)
        tap(card(page, "Ember 4"))
        page.locator(".banner").wait_for(state="attached")
        save(page, "wide", moment=520)
        page.close()

        with Relay() as relay:
            site.configure(relays=[relay.start().url])
            save_game_night(browser, site.url)


if __name__ == "__main__":
    main()
