"""Saves of each format still play. Release 8d30459's own code made the samples of format 1."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random
from shutil import copytree

import pytest

from game.online.commands import StartGame
from game.online.protocol import format1, messages
from game.online.protocol.connections import Connections
from game.online.protocol.invitation import Invitation
from game.online.protocol.mandates import check_roster
from game.online.protocol.validation import ProtocolError
from game.online.save import TableSave
from game.online.table import OnlineTable
from tests.game.online.fake_network import FakeKeys, Tab, is_playing
from tests.game.online.fake_players import play_out
from tests.paths import ROOT

SAMPLES = Path(__file__).with_name("samples")
TABLES = {
    f"{moment}, {path.stem}": saves
    for path in sorted(SAMPLES.glob("tables-*.json"))
    for moment, saves in json.loads(path.read_text()).items()
}


def resume(network, saves):
    return [
        Tab(
            network,
            TableSave.loads(save).name,
            lambda *at, save=save: OnlineTable.resume(*at, save),
        )
        for save in saves
    ]


@pytest.mark.parametrize("moment", TABLES)
def test_a_saved_table_goes_on_to_a_fair_verdict_and_another_game(network, moment):
    tabs = resume(network, TABLES[moment])
    saved = TableSave.loads(TABLES[moment][-1]).game
    for _ in range(2):
        network.wait(2000)
        tabs = [tab.reload() for tab in tabs]
        network.wait(2000)
        if saved is None:
            next(tab for tab in tabs if tab.status.hosting).do(StartGame())
            network.wait(1000)
        play_out(network, tabs)
        assert {tab.status.verdict.finding for tab in tabs} == {"fair"}
        assert not saved or tabs[0].save.game.moves[: len(saved.moves)] == saved.moves
        saved = None


def test_a_game_of_format_1_can_still_get_a_new_host(network):
    host, *guests = resume(network, TABLES["with a bot, tables-1"])
    network.wait(2000)
    host.close()
    network.until(lambda: all(map(is_playing, guests)) and guests[0].status.host != host.key)
    host = host.open_again()
    play_out(network, [host, *guests])
    assert {tab.status.verdict.finding for tab in (host, *guests)} == {"fair"}


def test_every_sample_goes_on_when_the_rules_and_the_view_gain_a_field(tmp_path):
    copytree(ROOT / "game", tmp_path / "game")
    for file, method in (("rules.py", "    @staticmethod\n"), ("view.py", "    @property\n")):
        path = tmp_path / "game" / file
        source = path.read_text("utf-8")
        path.write_text(source.replace(method, f"    added: bool = False\n\n{method}", 1), "utf-8")
    script = f"""
import sys; sys.path.append({str(ROOT)!r})
from game import Rules, View
from tests.game.online.fake_network import FakeNetwork
from tests.game.online import test_saved_formats as tests
assert Rules._fields[-1] == View._fields[-1] == "added"
for moment in tests.TABLES:
    tests.test_a_saved_table_goes_on_to_a_fair_verdict_and_another_game(FakeNetwork(), moment)
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


def test_a_signature_of_format_1_does_not_cover_a_newer_rule(monkeypatch):
    save = TableSave.loads(TABLES["with a bot, tables-1"][0])
    roster, check = save.game.roster, (save.chain, save.invitation, FakeKeys("Ben"))
    check_roster(roster, *check)
    changes = roster.rules.changes() | {"added": True}
    monkeypatch.setattr(type(roster.rules), "changes", lambda _: changes)
    assert format1.by_position(roster.rules, "rules") == list(roster.rules)[:15]
    with pytest.raises(ProtocolError, match="a forged roster"):
        check_roster(roster, *check)


def test_the_first_release_and_this_one_still_tell_which_is_the_older(monkeypatch):
    first_release = json.loads((SAMPLES / "handshake-1.json").read_text())
    monkeypatch.setattr(messages, "PROTOCOL", 7)
    keys = FakeKeys("Ana")
    ours = Connections(keys, Random(0), Invitation("0" * 32, keys.public), visit=1)
    ours.open("peer", "binding", 0)
    for text in first_release["said"]:
        ours.receive("peer", text, 0)
    assert ours.foreign == {FakeKeys("Ben").public: 1}
    # A fake signature ends in a mark of its tab.
    hello, proof = (text for _, text in ours.texts)
    assert [hello, proof[:-11]] == [first_release["heard"][0], first_release["heard"][1][:-11]]
