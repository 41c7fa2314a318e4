"""`settings.json` and a typed TURN server are read tolerantly, and mistakes are named."""

import json

import pytest

from game.errors import FormatError
from game.online.protocol.lobby import IceServer
from game.online.transport.servers import BadServer, Servers, is_usable, read_servers, typed_turn
from tests.paths import ROOT

SHIPPED = read_servers((ROOT / "web/online/settings.json").read_bytes(), Servers())


def read(settings):
    return read_servers(json.dumps(settings), SHIPPED)


def test_the_shipped_settings_have_several_secure_relays_and_a_stun_server():
    assert len(SHIPPED.relays) >= 3
    assert all(relay.startswith("wss://") for relay in SHIPPED.relays)
    assert SHIPPED.ice_servers[0].urls[0].startswith("stun:")


def test_what_is_given_replaces_the_default_and_an_empty_list_means_none():
    assert read({}) == SHIPPED
    assert read({"relays": []}) == SHIPPED._replace(relays=())
    assert read({"relays": ["ws://[::1]:7/a"], "iceServers": []}) == Servers(("ws://[::1]:7/a",))


def test_usual_variations_are_taken():
    text = '{"Relays": " wss://a.example ", "ice_servers": ["stun:b.example"], "note": 1}'
    expected = Servers(("wss://a.example",), (IceServer(("stun:b.example",)),))
    assert read_servers(text.encode("utf-16"), SHIPPED) == expected
    assert read_servers(text.encode("utf-8-sig"), SHIPPED) == expected


def test_letter_case_and_stray_spaces_in_a_server_change_nothing():
    untidy = {"URLs": " TURN:A.example?Transport=TCP", "username": " U ", "credential": "C\n"}
    tidy = IceServer(("turn:a.example?transport=tcp",), "U", "C")
    assert read({"iceServers": [untidy]}).ice_servers == (tidy,)


def test_a_turn_server_reaches_the_browser_as_it_was_written():
    server = {"urls": ["turns:a.example:443?transport=tcp"], "username": "u", "credential": "c"}
    assert read({"iceServers": [server | {"credentialType": "password"}]}).ice() == [server]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ([], "not_object"),
        ({"relays": 3}, "not_list"),
        ({"relays": ["wss://a.example"] * 33}, "too_many"),
        ({"relays": ["a.example"]}, "not_relay"),
        ({"relays": ["wss://a.example:70000"]}, "not_relay"),
        ({"iceServer": []}, "misspelt"),
        ({"iceServers": [{"urls": []}]}, "missing"),
        ({"iceServers": ["https://a.example"]}, "not_ice"),
        ({"iceServers": ["turn:a.example"]}, "no_password"),
    ],
)
def test_a_mistake_is_named(settings, reason):
    with pytest.raises((FormatError, BadServer)) as caught:
        read(settings)
    assert caught.value.reason == reason


@pytest.mark.parametrize(
    ("typed", "urls"),
    [
        ("a.example", ("turn:a.example",)),
        (" TURN://a.example:3478 ", ("turn:a.example:3478",)),
        ("10.0.0.1:80, turns:a.example:443", ("turn:10.0.0.1:80", "turns:a.example:443")),
    ],
)
def test_a_typed_turn_server(typed, urls):
    assert typed_turn(typed, " u ", "c") == IceServer(urls, "u", "c")


@pytest.mark.parametrize(
    ("server", "usable"),
    [
        (IceServer(("turn:a.example",), "u", "c"), True),
        (IceServer(("turn:a.example",)), False),
        (IceServer(("turn:a.example:99999",), "u", "c"), False),
        (IceServer(()), False),
    ],
)
def test_a_hosts_server_is_used_only_if_a_browser_would_take_it(server, usable):
    assert is_usable(server) == usable
