"""Makes the README's pictures in docs/images: `python -m bench.screenshots`."""

import base64

from playwright.sync_api import Page, sync_playwright

from e2e.browsers import ROOT, launch_chromium, wait_until_playable
from e2e.frozen_table import FIVE_OTHERS, sit, tap
from e2e.static_host import hosted
from e2e.steps import card, stop_time
from emptyhand.build import build
from tests.positions import position

IMAGES = ROOT / "docs/images"
PILE = "G7 G8 G9 B7 B8 B9 R5 R6 R8 R0 Y3 Y5 Y6 B0 G0 Grev Brev Yrev Rrev Yskip Bskip Y+2 G+2"
THREE_OTHERS = "R1 R2 R3 G1 / B1 B5 / G2 G3 G5 G6 Y1"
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
        save(page, "color-clash")

        hands = "R7 Rskip Y4 G4 B2 B6 W / R1 R2 R3 G1 / B1 / G2 G3 G5 G6 Y1 R4"
        sit(page, position("last-card", hands, "R9", "3 play R4", turn=3, draw=PILE))
        save(page, "last-card")

        sit(page, position("clapout", f"R4 R9 Y4 Gskip B2 W / {FIVE_OTHERS}", "G4", draw=PILE))
        save(page, "clapout")
        page.set_viewport_size({"width": 1200, "height": 750})
        page.wait_for_timeout(1000)
        tap(card(page, "Ember 4"))
        page.locator(".banner").wait_for(state="attached")
        save(page, "wide", moment=520)


if __name__ == "__main__":
    main()
