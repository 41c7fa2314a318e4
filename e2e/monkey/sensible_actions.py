"""What a person would do to get a game going, and to play it. It never leaves a table."""

from e2e.monkey import random_actions
from e2e.monkey.online_setup import OnlineSetup

ONWARD = [
    ".paused .primary",
    ".on-break .primary",
    ".passing > .primary",
    ".results:has(.daily-result) footer .button:not(.primary)",
    ".results footer .primary",
    "dialog[class=modal] > .primary",
    ".results .actions > .primary:disabled + .button",
    ".remark .primary",
    "[data-pointed]",
    ".shout[data-urged]",
    ".pick",
    ".slot[aria-disabled=false]",
    "[data-verb=pass]",
    ".draw-pile[aria-disabled=false]",
    ".play-on",
    ".transfer .incoming-file + .actions > .primary",
    ".history :is(header button, .keeping, summary)",
    ".stage-card .primary",
    ".daily .deal",
    ".stages .stage",
    ".puzzle [data-hinted]",
    ".puzzle .name-suit",
    ".own-cards > [aria-disabled=false]",
    ".puzzle:has([data-stage=failed]) .primary",
    ".puzzle:has([data-stage=solved]) > header > :first-child",
]
"""Controls that move things on, the best first."""
WAYS = {
    "computer": "[data-setup=computer]",
    "shared": "[data-setup=shared]",
    "online": "[data-route=online]",
}
GAME, CONTINUE, DEAL = "#home [name=game]", "[data-route=continue]", ".setup > footer .primary"
EXTRAS = "[data-route=ladder], [data-route=daily], [data-route=history], [data-route*=puzzle]"
JOIN, WATCH, CATCH = "#join .primary", "#join [name=watch]", ".catch"
IS_TABLE, PLAYS = ".taking-part [name=is-table]", ".taking-part .switch:not([name])"
SWITCHES = [
    f"{each}{state}" for each in (IS_TABLE, PLAYS) for state in (":checked", ":not(:checked)")
]
ADD_PERSON, CONFIRM_PERSON = ".seat-tools > [data-icon=plus]", ".add-person .primary"
ADDED_PERSON = ".people > .player-list .face-button[data-control*='-']"
STANDARD = "[name=set][value=standard]"
"""Whatever the seats, these rules can be dealt."""
KINDS = [
    *ONWARD,
    *WAYS.values(),
    GAME,
    CONTINUE,
    EXTRAS,
    DEAL,
    JOIN,
    WATCH,
    *SWITCHES,
    ADD_PERSON,
    CONFIRM_PERSON,
    ADDED_PERSON,
    CATCH,
    STANDARD,
    *random_actions.KINDS,
]


def has_a_move(sight):
    return any(map(sight.find, ONWARD))


class SensibleActions:
    def __init__(self, way, url, devices, roles):
        self._way, self._url = way, url
        self._gathering = OnlineSetup(devices, roles) if way == "online" else None
        self._forms = set()

    def act(self, device, rng):
        """Do the next thing and say what it was; or None, if it is best to wait."""
        sight, gathering = device.sight, self._gathering
        if sight.place not in ("setup", "lobby"):
            self._forms.discard(device)
        if gathering:
            if (fragment := gathering.errand(device)) is not None:
                return self._go(device, fragment)
            if gathering.is_awaiting_link(device):
                return None
        elif sight.place in ("blank", "elsewhere", "lobby", "join", "joining"):
            return self._go(device, "")
        if rng.random() < 0.5 and (done := _press(device, rng, CATCH)):
            return done
        return _press(device, rng, *ONWARD) or self._begin(device, rng)

    def _begin(self, device, rng):
        sight = device.sight
        if self._gathering and (done := _take_role(device, rng, self._gathering.roles[device])):
            return done
        if any(name not in ("picker", "passing", "modal results") for name in sight.dialogs):
            device.page.keyboard.press("Escape")
            return "press Escape"
        if sight.place == "home":
            if not self._gathering and rng.random() < 0.6 and sight.find(CONTINUE):
                return _press(device, rng, CONTINUE)
            if self._way == "computer" and rng.random() < 0.4:
                return _press(device, rng, EXTRAS)
            _press(device, rng, GAME)
            return _press(device, rng, WAYS[self._way])
        if sight.place in ("setup", "lobby"):
            return self._fill_in(device, rng)
        return None

    def _fill_in(self, device, rng):
        if device not in self._forms or rng.random() < 0.3:
            self._forms.add(device)
            return random_actions.fill_in(device, rng)
        ready = not self._gathering or self._gathering.is_complete
        return _press(device, rng, DEAL, STANDARD) if ready else None

    def _go(self, device, fragment):
        if device.sight.place not in ("blank", "elsewhere") and not fragment:
            device.go("about:blank")
        device.go(self._url + fragment)
        return f"go to {fragment or 'Home'}"


def _take_role(device, rng, role):
    """Join, and then give up a seat or add a person, as befits the device."""
    sight, has_seat = device.sight, role in ("single", "shared")
    if sight.scene in ("joining", "add-person"):
        for index in sight.find(random_actions.TEXT):
            random_actions.use(device, rng, index)
        return _press(device, rng, CONFIRM_PERSON, JOIN if has_seat else WATCH)
    if sight.scene != "lobby":
        return None
    on, off = ":checked", ":not(:checked)"
    wrong = (IS_TABLE + on, PLAYS + off) if has_seat else (IS_TABLE + off, PLAYS + on)
    is_alone = role == "shared" and not sight.find(ADDED_PERSON)
    return _press(device, rng, *wrong, *[ADD_PERSON] * is_alone)


def _press(device, rng, *kinds):
    """Use one of the first kind of control that there is: by touch mostly, or by key."""
    for found in filter(None, map(device.sight.find, kinds)):
        index = rng.choice(found)
        if rng.random() < 0.8:
            return random_actions.use(device, rng, index, times=rng.choice([1] * 7 + [2]))
        device.run("(index) => monkey.control(index).focus()", index)
        device.page.keyboard.press("Space")
        return f"press Space on {device.sight.controls[index][0]}"
    return None
