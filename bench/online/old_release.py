"""Links between this checkout and release 1.0.0: `python -m bench.online.old_release`.

The first run builds that commit into `build/`, which needs git and the npm registry.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from e2e.browsers import PATIENCE, ROOT, launch_chromium, wait_until_playable
from e2e.online.steps import company, join, knock, link_in, textbox
from e2e.servers import Relay
from e2e.static_host import hosted
from e2e.steps import button, reload
from emptyhand.build import build
from emptyhand.site import output

COMMIT = "8d30459"
IS_HELD = "() => navigator.serviceWorker.controller?.state === 'activated'"
FETCH_THE_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 100));
}"""


def old_site():
    site = ROOT / "build" / f"release-{COMMIT}"
    if not site.exists():
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["tar", "-x"], input=archive, check=True, cwd=folder)
            command = [sys.executable, "-m", "emptyhand", "build", "site"]
            subprocess.run(command, check=True, cwd=folder)
            shutil.copytree(Path(folder, "site"), site)
    return output.read(site)


def visit(browser, url):
    context = browser.new_context(locale="en-GB", reduced_motion="reduce")
    context.set_default_timeout(PATIENCE)
    page = context.new_page()
    page.goto(url)
    wait_until_playable(page)
    page.wait_for_function(IS_HELD)
    return page


def open_old_table(page, name):
    button(page, "Play online").click()
    textbox(page, "Your name").fill(name)
    expect(company(page).first).to_contain_text(name)
    return link_in(page)


def trials(browser, site, new):
    old_guest, old_host = visit(browser, site.url), visit(browser, site.url)
    old_link = open_old_table(old_host, "Ana")
    guests_device = old_guest.context
    old_guest.close()
    site.files = new | {"settings.json": site.files["settings.json"]}

    newcomer = visit(browser, old_link)
    knock(newcomer, "Ben")
    expect(newcomer.get_by_text("The host has an older version")).to_be_visible()
    print("A new page at an old host's link is told that the host must update.")

    hosts_device = old_host.context
    old_host.evaluate(FETCH_THE_UPDATE)
    old_host.close()
    host = hosts_device.new_page()
    host.goto(site.url)
    wait_until_playable(host)
    button(host, "Continue").click()
    expect(company(newcomer)).to_contain_text(["Ana", "Ben"])
    print("The host closes the game and opens it again, and the old link seats that guest.")

    guest = guests_device.new_page()
    guest.goto(link_in(host))
    join(guest, "Cy")
    reload(guest)
    expect(company(guest)).to_contain_text(["Ana", "Ben", "Cy"])
    print("A browser held by the old worker opens a new link, sits down, and survives a reload.")


def main():
    old, new = old_site(), build(ROOT)
    with (
        hosted(old) as site,
        Relay() as relay,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        site.configure(relays=[relay.start().url])
        trials(browser, site, new)


if __name__ == "__main__":
    main()
