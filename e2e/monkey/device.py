"""One person's phone or laptop: what can be seen on it, and done to it."""

import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Error
from playwright.sync_api import TimeoutError as OutOfPatience

from e2e.browsers import PATIENCE
from e2e.pointer import Finger, Mouse
from e2e.steps import start_time, stop_time

READ_PAGE = Path(__file__).with_name("read_page.js").read_text("utf-8")
SIZES = [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)]
LOCALES = ["en-GB", "en-GB", "en-GB", "de", "es", "fr", "pt", "bn"]

# A move is sent once its card has begun to move, which takes a real frame.
LOOK = """async (kinds) => {
  await Promise.allSettled(document.getAnimations().map((motion) => motion.ready));
  return window.monkey?.look(kinds) ?? {};
}"""
SETTLED = """() => document.readyState === "complete" && !document.querySelector(
  "#loader[data-state=loading], #loader[data-state=ready]:is(#front:has([aria-busy]) *)")"""


class PageContent(NamedTuple):
    """What `look` in eyes.js returns. The defaults are those of a blank page."""

    screen: str = "blank"
    loader: str = ""
    dialogs: Sequence = ()
    busy: bool = False
    online: bool = False
    guided: bool = False
    controls: Sequence = ()
    hand: Sequence = ()
    partner_hand: Sequence = ()
    pictures: Sequence = ()
    words: str = ""
    log: str = ""
    language: str = "en"
    fragment: str = ""
    save: str = ""
    tables: Sequence = ()
    passed_to: int | None = None
    faults: Sequence = ()

    @property
    def place(self):
        """Home, set-up, a page of Help, or the name of a screen."""
        if self.screen == "blank" or self.loader:
            return (self.screen or "home").split()[-1]
        return "elsewhere"

    @property
    def scene(self):
        """The kind of the uppermost dialog, or else the place."""
        return self.dialogs[-1].split()[-1] if self.dialogs else self.place

    def shows(self, dialog):
        return any(dialog in classes.split() for classes in self.dialogs)

    def find(self, kind):
        """The indices of the controls that match a selector, which `look` must have been given."""
        return [index for index, (_, kinds) in enumerate(self.controls) if kind in kinds]


class Device:
    """With a `still` clock, time passes on it only by `wait`, so that a seed repeats itself."""

    def __init__(self, browser, name, rng, complaints, *, still):
        self.name, self.still = name, still
        self.touch = rng.random() < 0.75
        width, height = rng.choice(SIZES)
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=self.touch,
            is_mobile=self.touch,
            locale=rng.choice(LOCALES),
            reduced_motion=rng.choice(["reduce", "reduce", "no-preference"]),
            service_workers=rng.choice(["block", "block", "allow"]),
        )
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(
            f"window.monkeyLuck = {rng.getrandbits(31)}; {{ {READ_PAGE} }}"
        )
        complaints.listen(self.context)
        self.page = self.context.new_page()
        self.page.on("filechooser", lambda _: None)
        self._pointer = Finger if self.touch else Mouse
        self.sight = PageContent()
        if still:
            self.page.clock.install()
            stop_time(self.page)

    def look(self, kinds):
        while True:
            with self._while_navigating():
                sight = PageContent(**self.page.evaluate(LOOK, kinds))
                if sight.loader == "loading" or sight.busy:
                    self._let_load()
                    later = PageContent(**self.page.evaluate(LOOK, kinds))
                    sight = later._replace(faults=[*sight.faults, *later.faults])
                self.sight = sight
                return

    def wait(self, seconds):
        """Let so much time pass on the page's own timers, however busy the machine is."""
        with self._while_navigating():
            if self.still:
                self.page.clock.run_for(round(seconds * 1000))
            else:
                self.page.evaluate("(ms) => new Promise((go) => setTimeout(go, ms))", seconds * 1e3)

    def run(self, script, argument=None):
        with self._while_navigating():
            return self.page.evaluate(script, argument)

    def aim(self, index):
        return self.run("(index) => monkey.aim(index)", index) or (0, 0)

    def tap(self, point, times=1):
        with self._pointer(self.page) as pointer:
            for _ in range(times):
                pointer.press(point)
                pointer.lift()

    def drag(self, start, end):
        middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        with self._pointer(self.page) as pointer:
            pointer.press(start)
            pointer.drag(middle)
            pointer.drag(end)
            pointer.lift()

    def rotate(self):
        width, height = self.page.viewport_size.values()
        self.page.set_viewport_size({"width": height, "height": width})

    def go(self, url):
        with self._while_navigating():
            self.page.goto(url)

    def reload(self):
        with self._while_navigating():
            self.page.reload()

    def _let_load(self):
        if self.still:
            start_time(self.page)
        self.page.wait_for_function(SETTLED, polling=50)
        if self.still:
            stop_time(self.page)

    @contextlib.contextmanager
    def _while_navigating(self):
        """Back, or a link, may take the page away at any moment."""
        try:
            yield
        except OutOfPatience:
            raise
        except Error as error:
            if not any(sign in error.message for sign in ("navigat", "ERR_ABORTED", "attached")):
                raise
