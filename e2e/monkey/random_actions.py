"""What the monkey does for no reason. Each whim returns a line for the trail."""

from e2e.browsers import ROOT
from e2e.monkey.oracles import sentences
from e2e.steps import pick_file
from game.match import Match
from game.players import Player
from game.rules import MAX_SEATS, PRESETS, TEAM_SEATS

NAMES = [
    "<i alive>Ana</i>",
    "<img alive src>",
    "\"'><b alive>Bo",
    "</bdi><u alive>",
    "<u alive>{0} %s",
    "<s alive>&lt;Cy",
    "<q alive>مريم 🃏",
    "WWWWWWW<b alive>",
]
"""Whatever took one of these for markup would make an element with the attribute `alive`."""
KEYS = [
    *["Tab", "Shift+Tab", "Enter", "Space", "Escape"] * 2,
    *["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"],
    *"dkcxpt?123456789",
]
PROGRESS = ROOT / "tests/web/transfer/progress-1.json"
FAMILY_RULES = ["play_on", "deflect", "multi_play", "number_finish"]
TEXT, LIST, FILE = "input[type=text]:not([readonly])", "select", "input[type=file]"
FIELD = ":is(.setup, .lobby) :is(select, [type=checkbox], [type=radio]):not([hidden] *)"
KINDS = [TEXT, LIST, FILE]

_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_ADD_SEATS = """(seats) => {
  const step = document.querySelector(`.stepper > [value="${Math.sign(seats)}"]`);
  for (let left = Math.abs(seats); left; left--) step?.click();
}"""
_FILL_IN = """([selector, rolls]) => rolls.forEach((roll, index) => {
  const field = document.querySelectorAll(selector)[index];
  if (field && roll < 0.3) monkey.choose(field, roll / 0.3);
})"""


def use(device, rng, index, times=1):
    """Tap a control; but type into a text field, choose from a list, or pick a file."""
    name, kinds = device.sight.controls[index]
    if FILE in kinds:
        return _open_a_file(device, rng)
    if LIST in kinds:
        device.run("([at, roll]) => monkey.choose(monkey.control(at), roll)", [index, rng.random()])
        return f"choose in {name}"
    if TEXT in kinds:
        device.run("(at) => (monkey.control(at).focus(), monkey.control(at).select())", index)
        device.page.keyboard.insert_text(text := rng.choice(NAMES))
        return f"type {text} into {name}"
    device.tap(device.aim(index), times)
    return f"{'double tap' if times > 1 else 'tap'} {name}"


def fill_in(device, rng):
    """Choose seats, house rules and names."""
    for index in device.sight.find(TEXT):
        use(device, rng, index)
    device.run(_ADD_SEATS, rng.choice([-2, -1, 0, 0, 0, 1, 2, 6]))
    device.run(_FILL_IN, [FIELD, [rng.random() for _ in range(40)]])
    return "fill in the form"


def any_control(device, rng):
    if not device.sight.controls:
        return any_point(device, rng)
    index = rng.randrange(len(device.sight.controls))
    return use(device, rng, index, times=rng.choice([1, 1, 1, 2]))


def any_point(device, rng):
    device.tap(point := _point(device, rng), times := rng.choice([1, 1, 2]))
    return f"tap at {point} × {times}"


def drag(device, rng):
    def end():
        count = len(device.sight.controls)
        return device.aim(rng.randrange(count)) if count and rng.random() < 0.7 else None

    way = [end() or _point(device, rng) for _ in range(2)]
    device.drag(*way)
    return f"drag {way}"


def key(device, rng):
    device.page.keyboard.press(pressed := rng.choice(KEYS))
    return f"press {pressed}"


def rotate(device, _):
    device.rotate()
    return "rotate"


def reload(device, _):
    device.reload()
    return "reload"


def back(device, rng):
    way = rng.choice(["back", "back", "back", "forward"])
    device.run(f"history.{way}()")
    return way


def look_away(device, rng):
    seconds = rng.choice([1, 20, 200]) if device.still else 1
    device.run(_HIDE, True)
    device.wait(seconds)
    device.run(_HIDE, False)
    return f"hide the tab for {seconds} s"


def dawdle(device, rng):
    device.wait(seconds := rng.choice([3, 12, 70]) if device.still else 2)
    return f"dawdle for {seconds} s"


WEIGHTS = {
    any_control: 46,
    key: 22,
    any_point: 9,
    drag: 8,
    rotate: 4,
    back: 4,
    dawdle: 3,
    look_away: 2,
    reload: 3,
}


def any_whim(device, rng):
    return rng.choices(list(WEIGHTS), list(WEIGHTS.values()))[0](device, rng)


def _point(device, rng):
    return [rng.randrange(extent) for extent in device.page.viewport_size.values()]


def _open_a_file(device, rng):
    picker = "transfer.open" if device.sight.shows("transfer") else "home.open"
    progress = PROGRESS.read_bytes()
    kind, file = rng.choices(
        [("a game", _some_record(rng)), ("progress", progress), ("damage", progress[:-99])],
        [1, 3, 1] if picker == "transfer.open" else [6, 2, 1],
    )[0]
    pick_file(device.page, file, sentences(device.sight.language)[picker])
    return f"open a file with {kind}"


def _some_record(rng):
    seats = rng.choice([3, 4, 6, MAX_SEATS])
    family = {rule: rng.random() < 0.5 for rule in FAMILY_RULES}
    rules = rng.choice(list(PRESETS.values())).rules._replace(
        **family,
        big_table=seats > 4,
        teams=seats in TEAM_SEATS and rng.random() < 0.6,
        round_minutes=rng.choice([0, 3]),
    )
    match = Match.new(rules, seats, rng.choice(NAMES))
    for _ in range(rng.choice([0, 30, 300])):
        if moves := match.legal_moves():
            match.push(rng.choice([move for move in moves if move.card] or moves))
    bots = rng.choice([(None, "easy", "sly"), (None, None, "nana")])
    players = (Player(rng.choice(NAMES), bots[seat % len(bots)]) for seat in range(seats))
    return match.record._replace(players=tuple(players))
