"""An evening online, recorded: each kind of message, and the table as it stood when that came."""

import pickle
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

from game import Move, Rules
from game.bots import BOTS, Bot
from game.online import commands
from game.online.protocol.lobby import IceServer
from game.online.table import OnlineTable
from tests.game.online.fake_network import FakeKeys, FakeNetwork, Tab, kind_of
from tests.game.online.fake_players import play_decisions, play_out

RULES = Rules.of("clapout", hand_size=5, jump_in=True, challenge=True, seven_zero=True)
TEXTS_A_MOMENT = 4


class Credulous(FakeKeys):
    """Takes nearly any signature, as if the peer had signed whatever the fuzzer made up."""

    def verify(self, public: str, digest: str, signature: str) -> bool:
        return not signature.startswith("00")


class _Freezer(pickle.Pickler):
    """Pickles a table with its bots and keys by name. Thawing is far faster than `deepcopy`."""

    def __init__(self, file: BytesIO, name: str) -> None:
        super().__init__(file)
        self._name = name

    def reducer_override(self, part: object) -> Any:
        if isinstance(part, FakeKeys):
            return Credulous, (self._name,)
        if isinstance(part, Bot):
            return _bot, (next(name for name, bot in BOTS.items() if bot is part),)
        return NotImplemented


def _bot(name: str) -> Bot:
    return BOTS[name]


def _frozen(tab: Tab) -> bytes:
    _Freezer(file := BytesIO(), tab.name).dump(tab.table)
    return file.getvalue()


class Moment(NamedTuple):
    frozen_table: bytes
    now: float
    heard: dict[str, int]
    """How many messages have come on each connection."""
    texts: list[tuple[str, str]]
    """What came next, and on which connection."""

    def table(self) -> OnlineTable:
        return pickle.loads(self.frozen_table)


class Recorder(FakeNetwork):
    def __init__(self) -> None:
        super().__init__()
        self.moments: dict[object, Moment] = {}
        self.saves: dict[object, str] = {}
        self._heard: dict[Tab, dict[str, int]] = {}
        self._listening: dict[Tab, list[Moment]] = {}

    def _deliver(self, connection, receiver: Tab, text: str) -> None:
        if connection.alive and receiver.awake:
            self._note(receiver, connection.name, text)
        super()._deliver(connection, receiver, text)

    def _note(self, tab: Tab, peer: str, text: str) -> None:
        status, heard = tab.status, self._heard.setdefault(tab, {})
        occasion = (status.hosting, status.phase, status.trouble, status.host)
        listening = self._listening.setdefault(tab, [])
        if "save" in tab.storage:
            self.saves.setdefault((tab.name, *occasion), tab.storage["save"])
        if (key := (*occasion, kind_of(text))) not in self.moments:
            counts = {name: heard.get(name, 0) for name in tab.connections}
            self.moments[key] = Moment(_frozen(tab), tab.now, counts, [])
            listening.append(self.moments[key])
        for moment in listening:
            if len(moment.texts) < TEXTS_A_MOMENT and peer in moment.heard:
                moment.texts.append((peer, text))
        heard[peer] = heard.get(peer, 0) + 1


@cache
def recorded_table() -> Recorder:
    network = Recorder()
    ana, ben, cleo = network.lobby(3, RULES)
    ana.do(commands.SetIceServers((IceServer(("turn:turn.example",), "ana", "secret"),)))
    ana.do(commands.AddBot("easy"))
    cleo.do(commands.AddPerson("Mia", "moon"))
    cleo.do(commands.SetHelps(cleo.key, ("no_clock", "auto_call")))
    network.wait(100)
    ana.do(commands.StartGame())
    network.until(lambda: ben.status.phase == cleo.status.phase == "playing")
    cleo.do(commands.PickUp(2))
    ben.do(commands.React("wow"))
    ben.do(commands.Play((Move(1, "call"),)))
    watcher = network.guest("Dev")
    play_decisions(network, ben, 6)
    cleo = cleo.reload()
    network.wait(2000)
    ana.close()
    network.until(lambda: ben.status.hosting or cleo.status.hosting)
    host = ben if ben.status.hosting else cleo
    ana = ana.open_again()
    play_out(network, [ana, ben, cleo])
    watcher.do(commands.Leave())
    host.do(commands.StartGame())
    network.wait(2000)
    host.do(commands.Remove(ana.key))
    network.wait(1000)
    host.do(commands.Close())
    network.wait(1000)
    return network
