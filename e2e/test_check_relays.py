"""`emptyhand check-relays`, against relays on loopback."""

import json
import socket

import pytest

from e2e.servers import Relay
from emptyhand import check_relays, cli


@pytest.fixture
def check(built, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cli, "site_files", lambda: built)

    def check(text):
        (tmp_path / "settings.json").write_text(text, "utf-8")
        status = cli.main(["check-relays", str(tmp_path)])
        return status, "".join(capsys.readouterr()).splitlines()

    return check


def test_each_relay_gets_its_own_verdict(check):
    with Relay() as good, Relay(refusing=True) as refusing, Relay() as dead:
        urls = [good.start().url, refusing.start().url, dead.url]
        status, lines = check(json.dumps({"relays": urls}))
        assert status == 1
        assert [line.split()[0] for line in lines] == urls
        assert "carries our events" in lines[0]
        assert 'refuses our events: "rate-limited' in lines[1]
        assert "cannot be reached" in lines[2]
        assert check("\ufeff" + json.dumps({"relays": good.url}))[0] == 0


def test_a_server_that_says_nothing_is_given_up(built):
    [script] = (content for name, content in built.items() if name.startswith("assets/nostr-"))
    with socket.create_server(("127.0.0.1", 0)) as mute:
        url = f"ws://127.0.0.1:{mute.getsockname()[1]}"
        assert check_relays.check(script.decode(), [url], 0.2) == [(url, False, "does not answer")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"relays": [', "cut off"),
        ('{"relays": []}', "names no relay"),
        ('{"relays": ["http://127.0.0.1"]}', "not an address"),
        ('{"relays": [], "playOverRelays": "no"}', "playOverRelays"),
    ],
)
def test_a_mistake_in_the_file_is_named(check, text, words):
    status, [line] = check(text)
    assert status == 1
    assert words in line
