"""What a person would do to get a game going, and to play it. It never leaves a table."""

from e2e.monkey import whims
from e2e.monkey.oracles import sentences

ONWARD = [
    ".passing > .primary",
    ".results footer .primary",
    "dialog[class=sheet] > .primary",
    ".remark .primary",
    "[data-pointed]",
    ".shout[data-urged]",
    ".pick",
    ".slot[aria-disabled=false]",
    "[data-verb=pass]",
    ".draw-pile[aria-disabled=false]",
    ".play-on",
    ".history header button",
]
"""Controls that move things on, the best first."""
WAYS = {
    "computer": "[data-setup=computer]",
    "shared": "[data-setup=shared]",
    "online": "[data-want=online]",
}
GAME, CONTINUE, DEAL = "#home [name=game]", "[data-want=continue]", ".setup > footer .primary"
JOIN, CATCH = ".door form .primary", ".catch"
KINDS = [*ONWARD, *WAYS.values(), GAME, CONTINUE, DEAL, JOIN, CATCH, *whims.KINDS]


def has_a_move(sight):
    return any(map(sight.find, ONWARD))


def is_shut_out(sight):
    """Whether an online table has said that it is closed, full, or no longer ours."""
    full = sentences(sight.language)["online.full.title"]
    return sight.place == "door" and (not sight.fragment or full in sight.words)


class Sense:
    """Online, `link` is the table that everyone makes for, and the first device opens it."""

    def __init__(self, way, url, devices):
        self._way, self._url, self._devices = way, url, devices
        self._link = None
        self._opening = False
        self._forms = set()

    def act(self, device, rng):
        sight = device.sight
        if sight.place not in ("setup", "lobby", "door"):
            self._forms.discard(device)
        if sight.place in ("blank", "elsewhere"):
            return self._go(device, self._link or "")
        if self._way == "online" and (done := self._gather(device, rng)):
            return done
        if rng.random() < 0.5 and (done := _press(device, rng, CATCH)):
            return done
        return _press(device, rng, *ONWARD) or self._begin(device, rng)

    def _begin(self, device, rng):
        sight = device.sight
        if any(name not in ("picker", "passing", "sheet results") for name in sight.dialogs):
            device.page.keyboard.press("Escape")
            return "press Escape"
        if sight.fragment.startswith("#j") and self._way != "online":
            return self._go(device, "")
        if sight.place == "home":
            if self._way != "online" and rng.random() < 0.6 and sight.find(CONTINUE):
                return _press(device, rng, CONTINUE)
            _press(device, rng, GAME)
            return _press(device, rng, WAYS[self._way])
        if sight.place in ("setup", "lobby", "door"):
            return self._fill_in(device, rng)
        return None

    def _fill_in(self, device, rng):
        sight = device.sight
        if device in self._forms and rng.random() < 0.7:
            if self._link and any(each.sight.place != "lobby" for each in self._devices):
                return _press(device, rng, JOIN)
            return _press(device, rng, DEAL, JOIN)
        self._forms.add(device)
        if sight.place == "door" and not (sight.fragment or sight.find(JOIN)):
            return self._go(device, "")
        return whims.fill_in(device, rng)

    def _gather(self, device, rng):
        """Bring a device to the table, or open a new one if that is needed."""
        sight, first = device.sight, self._devices[0]
        if self._link and any(is_shut_out(each.sight) for each in self._devices):
            self._link, self._opening = None, False
        if self._link:
            there = sight.fragment.startswith(self._link) and "&direct" not in sight.fragment
            return None if there else self._go(device, self._link)
        if device is not first:
            return "wait for a link"
        if self._opening and sight.place == "lobby":
            self._link = sight.fragment.partition("&")[0]
            return "send the link"
        self._opening = sight.place == "home"
        return self._begin(device, rng) if self._opening else self._go(device, "")

    def _go(self, device, fragment):
        if device.sight.place not in ("blank", "elsewhere") and not fragment:
            device.go("about:blank")
        device.go(self._url + fragment)
        return f"go to {fragment or 'Home'}"


def _press(device, rng, *kinds):
    """Use one of the first kind of control that there is: by touch mostly, or by key."""
    for found in filter(None, map(device.sight.find, kinds)):
        index = rng.choice(found)
        if rng.random() < 0.8:
            return whims.use(device, rng, index, times=rng.choice([1] * 7 + [2]))
        device.run("(index) => monkey.control(index).focus()", index)
        device.page.keyboard.press("Space")
        return f"press Space on {device.sight.controls[index][0]}"
    return None
