"""How soon the table answers a finger, beside a bare page, and what each move costs."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Page

from bench.main_thread import Work, traced
from e2e.online.steps import tamper
from e2e.steps import button, set_players
from tests.positions import position

SLOWDOWN = 4

BARE_PAGE = """<meta name="viewport" content="width=device-width, initial-scale=1">
<div style="margin: 500px auto; width: 80px; height: 116px; background: red; touch-action: none"
  onpointerup="this.animate({ translate: ['0 0', '0 -300px'] }, 380)"></div>"""

# From the finger leaving the glass to the end of the first frame in which something has moved,
# and to the end of the one that shows the outcome: a line in the log, or a picker.
WATCH_TAPS = """() => {
  let lifted, answers;
  const nextFrame = (kind) => {
    answers?.[kind]?.(new Promise((resolve) => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - lifted);
      port2.postMessage(null);
    })));
    delete answers?.[kind];
  };
  addEventListener("pointerup", (event) => {
    [lifted, answers] = [event.timeStamp, {}];
    for (const kind of ["motion", "outcome"]) {
      window[kind] = new Promise((resolve) => (answers[kind] = resolve));
    }
  }, true);
  new MutationObserver(() => ["motion", "outcome"].forEach(nextFrame))
    .observe(document, { childList: true, subtree: true });
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...motion) {
    nextFrame("motion");
    return animate.apply(this, motion);
  };
}"""
AT_REST = """async () => {
  await new Promise(requestAnimationFrame);
  for (const motion of document.getAnimations()) motion.finish();
  for (const _ of "123") await new Promise(requestAnimationFrame);
}"""
SIT = """
from game.bots import BOTS
from game.record import Record
from web.local.game import LocalGame
from web.storage.saves import SaveSlot
record, patient = Record.loads({record!r}), BOTS["easy"]._replace(pace=1000, forgets=0)
LocalGame(record, SaveSlot("bench"), dict.fromkeys(range(1, len(record.players)), patient))
"""

SIXTEEN = "R1 R4 R7 R9 Rskip Y2 Y4 Y8 Yrev G0 G3 G9 G+2 B2 B6 W"
OTHERS = [f"R{n} Y{n} G{n} B{n}" for n in range(1, 10)]
CARD = '.slot[aria-label$=" 7"]'
PLAYS = [
    ("clapout", SIXTEEN, {"CLAP": "[data-verb=clap]", "a card": CARD}),
    ("clapout", SIXTEEN, {"the pile": ".draw-pile", "Keep card": "[data-verb=pass]"}),
    ("last-card", SIXTEEN, {"a wild": ".slot:last-child", "a colour": ".pick"}),
    ("color-clash", "R7 Y2", {"LAST CARD!": "[data-verb=call]"}),
    ("bluffed", SIXTEEN, {"Challenge": "[data-verb=challenge]"}),
]
"""Each position, and the controls that are tapped in it."""


def sit(page: Page, seats: int, game: str = "clapout", hand: str = SIXTEEN) -> None:
    """Show a table that waits for the player, with no clock. Its bots never get round to a move."""
    hands = " / ".join([hand, *OTHERS[: seats - 1]])
    table = {"draw": "R0 Y0 B0 Bskip Brev B+2", "big_table": True}
    if game == "bluffed":
        moves = (f"{seats - 1} play W+4", f"{seats - 1} name G")
        options = {"turn": seats - 1, "challenge": True}
        record = position("last-card", f"{hands} W+4", "R8", *moves, **table, **options)
    else:
        record = position(game, hands, "R8", turn_seconds=0, **table)
    tamper(page, SIT.format(record=record.dumps()))
    page.evaluate(AT_REST)


@contextmanager
def slowed(page: Page) -> Iterator[None]:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


def middle(page: Page, selector: str) -> list[float]:
    point: list[float] = page.evaluate(
        """(selector) => {
          const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        }""",
        selector,
    )
    return point


def time_tap(page: Page, selector: str, answer: str = "[motion]") -> list[float]:
    point = middle(page, selector)
    with slowed(page):
        page.touchscreen.tap(*point)
        times: list[float] = page.evaluate(f"Promise.all({answer})")
    page.evaluate(AT_REST)
    return times


def taps(page: Page, bare: Page, seats: int, rounds: int) -> None:
    """Each position is followed by a tap on the bare page, so that both meet the same load."""
    times, bare_times = defaultdict(list), []
    for _ in range(rounds):
        for game, hand, controls in PLAYS:
            sit(page, seats, game, hand)
            for name, selector in controls.items():
                # A clap that hits nothing has no outcome.
                answer = "[motion, motion]" if name == "CLAP" else "[motion, outcome]"
                times[name].append(time_tap(page, selector, answer))
            bare_times += time_tap(bare, "div")
    least = median(bare_times)
    print(f"{'tap on':14}{'to motion':>10}{'× bare':>8}{'to outcome':>12}   median ms")
    print(f"{'the bare page':14}{least:10.0f}")
    for name, pairs in times.items():
        motion, outcome = map(median, zip(*pairs, strict=True))
        print(f"{name:14}{motion:10.0f}{motion / least:8.2f}{outcome:12.0f}", flush=True)


def one_move(page: Page, seats: int) -> Work:
    sit(page, seats)
    point = middle(page, CARD)
    with slowed(page), traced(page) as work:
        page.touchscreen.tap(*point)
        time.sleep(1.5)
    return work


def waiting(page: Page, seats: int) -> Work:
    sit(page, seats)
    time.sleep(0.5)
    with traced(page) as work:
        time.sleep(2)
    return work


def dealing(page: Page, seats: int) -> tuple[float, Work]:
    """Milliseconds from the tap on `Deal` to the end of the first frame with a hand in it."""
    page.evaluate("document.dispatchEvent(new Event('home'))")
    button(page, "Play the computer").click()
    set_players(page, seats)
    button(page, "Deal").hover()
    page.evaluate(AT_REST)
    box = button(page, "Deal").bounding_box()
    assert box
    page.evaluate("""() => { window.dealt = new Promise((resolve) => {
      let lifted;
      addEventListener("pointerup", (event) => (lifted = event.timeStamp), { once: true });
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(".slot")) return;
        watcher.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - lifted);
          port2.postMessage(null);
        });
      });
      watcher.observe(document, { childList: true, subtree: true });
    })}""")
    with slowed(page), traced(page) as work:
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return page.evaluate("dealt"), work


def describe(works: list[Work]) -> str:
    def count(name: str) -> float:
        return median(work.counts[name] for work in works)

    return (
        f"{median(work.milliseconds['RunTask'] for work in works):.0f} ms of the main thread, "
        f"{count('BeginMainThreadFrame'):.0f} frames, {count('UpdateLayoutTree'):.0f} style "
        f"recalculations, {count('Layout'):.0f} layouts, {count('Paint'):.0f} paints"
    )


def report(page: Page, bare: Page, rounds: int) -> None:
    """`page` is at Home, and has not dealt a game yet."""
    bare.set_content(BARE_PAGE)
    time.sleep(1)  # The least that anyone spends on Home and set-up.
    print(f"At {SLOWDOWN}× CPU slowdown. The first Deal of a visit: {dealing(page, 4)[0]:.0f} ms")
    for each in (page, bare):
        each.evaluate(WATCH_TAPS)
    for seats in (4, 10):
        print(f"\n{seats} seats")
        deals = [dealing(page, seats) for _ in range(3)]
        print(f"Deal to a hand: {median(wait for wait, _ in deals):.0f} ms")
        taps(page, bare, seats, rounds)
        print("one move:", describe([one_move(page, seats) for _ in range(3)]))
        print("waiting for 2 s:", describe([waiting(page, seats)]), flush=True)
