"""How the table lies on a television or a tablet."""

from itertools import combinations, product

from playwright.sync_api import expect

from e2e.online.rigged_deal import rig_deal
from e2e.online.steps import add_bot, open_table, watch
from e2e.steps import button
from e2e.table_layout import BOXES, overlap
from tests.positions import position

SCREENS = [(1920, 1080), (1440, 900), (1180, 820), (1024, 768), (820, 1180)]
HANDS = " / ".join([*(f"R{n} Y{n} G{n} B{n}" for n in range(1, 10)), "R0 Y0 G0 B0"])
ON_TURN = "[aria-current] :is(.portrait, .avatar, .held, .player-name, .bot-line)"
IN_THE_MIDDLE = ".draw-pile, .discards, .in-force, .wheel"
# Only the styles place the seats, so one deal can stand for tables of every size.
KEEP_SEATS = """count => {
  for (const seat of [...document.querySelectorAll(".player")].slice(count)) seat.remove();
  document.querySelector(".board").style.setProperty("--seats", count);
}"""
EACH_TURN = f"""parts => [...document.querySelectorAll(".player")].flatMap((seat, _, seats) => {{
  for (const each of seats) each.ariaCurrent = each === seat ? "true" : null;
  const line = seat.appendChild(document.createElement("span"));
  line.className = "bot-line";
  line.dataset.text = "Who brought the honey?";
  for (const motion of document.getAnimations()) motion.finish();
  const boxes = ({BOXES})(parts);
  line.remove();
  return boxes;
}})"""


def test_each_seat_is_on_the_screen_and_clear_of_the_piles_on_its_turn(new_player, relay):
    ana = new_player()
    screen = watch(new_player(open_table(ana, "Ana", "ClapOut"), size=SCREENS[0], touch=True))
    for _ in range(9):
        add_bot(ana, "Nana")
    ana.get_by_label("Clock").select_option(label="No clock")
    rig_deal(ana, position("clapout", HANDS, "R8", draw="Y1", big_table=True))
    button(ana, "Deal").click()
    expect(screen.locator(".player")).to_have_count(10)
    for count in range(10, 1, -1):
        screen.evaluate(KEEP_SEATS, count)
        for width, height in SCREENS:
            screen.set_viewport_size({"width": width, "height": height})
            parts = screen.evaluate(EACH_TURN, ON_TURN)
            assert len(parts) >= 5 * count
            for part in parts:
                assert 0 <= part["left"] <= part["right"] <= width, (count, width, part)
                assert 0 <= part["top"] <= part["bottom"] <= height, (count, width, part)
            lasting = [part for part in parts if part["name"] != "bot-line"]
            middle = screen.evaluate(BOXES, IN_THE_MIDDLE)
            pairs = [*product(lasting, middle), *combinations(middle, 2)]
            covered = [(one["name"], other["name"]) for one, other in pairs if overlap(one, other)]
            assert covered == [], (count, width)
