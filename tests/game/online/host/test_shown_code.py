"""Guests know the table's code, so that a big screen among them can show it."""

from game.online.commands import SetTableCode


def test_only_the_host_says_what_the_code_is(network):
    host, guest = network.lobby(2)
    host.do(SetTableCode("CDFH3479"))
    guest.do(SetTableCode("XXXXXXXX"))
    network.wait(100)
    assert host.status.lobby.table_code == guest.status.lobby.table_code == "CDFH3479"
