"""Gets the devices of an online run to one table, however often the monkey closes it."""

from e2e.monkey.oracles import sentences

ARRANGEMENTS = [
    ("table", "shared"),
    ("single", "single", "watcher"),
    ("single", "single"),
    ("shared", "single", "shared"),
    ("table", "single", "shared"),
    ("single", "single", "single"),
]
"""What each device is for. The seeds take them in turn."""


def roles_for(seed):
    return ARRANGEMENTS[seed % len(ARRANGEMENTS)]


class OnlineSetup:
    """The first device opens the table."""

    def __init__(self, devices, roles):
        self._devices = devices
        self.roles = dict(zip(devices, roles, strict=True))
        self._link = None
        self._invited = set()
        self._opening = False

    @property
    def is_complete(self):
        return all(device.sight.place == "lobby" for device in self._devices)

    def errand(self, device):
        """The fragment that a device must go to, "" for Home, or None if it is well placed."""
        sight = device.sight
        if any(_is_shut_out(each.sight) for each in self._invited):
            self._link, self._invited, self._opening = None, set(), False
        if self._opening and device is self._devices[0] and sight.place == "lobby":
            self._link, self._opening = sight.fragment.partition("&")[0], False
        if self._link:
            self._invited.add(device)
            there = sight.fragment.startswith(self._link) and "&direct" not in sight.fragment
            return None if there else self._link
        if device is self._devices[0]:
            self._opening = sight.place == "home"
        return None if sight.place == "home" else ""

    def is_awaiting_link(self, device):
        return self._link is None and device is not self._devices[0]


def _is_shut_out(sight):
    """Whether a table has said that it is closed, full, or no longer ours."""
    full = sentences(sight.language)["online.full.title"]
    return sight.place == "join" and (not sight.fragment or full in sight.words)
