"""The relays and ICE servers to use, as `settings.json` and the host give them."""

import re
from typing import NamedTuple

from game.errors import FormatError
from game.formats.json_text import load_json
from game.formats.values import as_fields, as_flag, as_list, as_string, quote, required
from game.online.protocol.lobby import IceServer

MAX_BYTES = 64_000
MAX_SERVERS = 32
MAX_TEXT = 500
MAX_TURN_URLS = 4

_SETTINGS = ("relays", "iceServers", "playOverRelays")
_HOST = r"(?:[a-z0-9_.-]+|\[[0-9a-f:.]+\])(?::(?P<port>\d{1,5}))?"
_RELAY = re.compile(rf"wss?://{_HOST}(?:[/?][^\s#]*)?", re.IGNORECASE | re.ASCII)
_ICE = re.compile(rf"stuns?:{_HOST}", re.IGNORECASE | re.ASCII)
_TURN = re.compile(rf"turns?:{_HOST}(?:\?transport=(?:udp|tcp))?", re.IGNORECASE | re.ASCII)


class BadServer(Exception):
    """An address that a browser would refuse. `reason` is a key in the wording of `server`."""

    def __init__(self, reason: str, value: str) -> None:
        super().__init__(reason, value)
        self.reason, self.value = reason, quote(value)


class Servers(NamedTuple):
    relays: tuple[str, ...] = ()
    ice_servers: tuple[IceServer, ...] = ()
    play_over_relays: bool = True

    def plus(self, servers: tuple[IceServer, ...]) -> "Servers":
        return self._replace(ice_servers=tuple(dict.fromkeys(self.ice_servers + servers)))

    def ice(self) -> list[dict[str, object]]:
        """The servers as `RTCPeerConnection` takes them."""
        return list(map(_as_entry, self.ice_servers))


def read_servers(data: bytes | str, defaults: Servers) -> Servers:
    """Read `settings.json`. A list that it gives replaces the default, even if empty."""
    document = load_json(data, max_bytes=MAX_BYTES)
    fields = as_fields(document, "settings.json", _SETTINGS, allow_others=True)
    relays, servers, play = defaults
    play = as_flag(fields.get("playOverRelays", play), "playOverRelays")
    if "relays" in fields:
        relays = tuple(dict.fromkeys(map(_relay, _texts(fields["relays"], "relays"))))
    if "iceServers" in fields:
        listed = enumerate(_entries(fields["iceServers"], "iceServers"))
        servers = tuple(as_ice_server(entry, f"iceServers[{index}]") for index, entry in listed)
    return Servers(relays, servers, play)


def as_ice_server(value: object, place: str) -> IceServer:
    """Read an `RTCIceServer`, or just its address."""
    entry = {"urls": value} if isinstance(value, str) else value
    fields = as_fields(entry, place, IceServer._fields, allow_others=True)
    urls = [url.lower() for url in _texts(required(fields, "urls", place), f"{place}.urls")]
    if not urls:
        raise FormatError("missing", place=f"{place}.urls")
    username, credential = (
        as_string(fields.get(key, ""), f"{place}.{key}", MAX_TEXT).strip()
        for key in ("username", "credential")
    )
    for url in urls:
        if not _is_address(_ICE, url) and not _is_address(_TURN, url):
            raise BadServer("not_ice", url)
        if _TURN.fullmatch(url) and not (username and credential):
            raise BadServer("no_password", url)
    return IceServer(tuple(urls), username, credential)


def is_usable(server: IceServer) -> bool:
    """Whether a browser would take a server that a host has sent."""
    try:
        as_ice_server(_as_entry(server), "TURN")
    except (BadServer, FormatError):
        return False
    return True


def typed_turn(address: str, username: str, password: str) -> IceServer:
    """Read a TURN server as a person types it: `turn:` may be left out, and commas list more."""
    urls = [
        re.sub(r"^(?:(turns?|stuns?):/*)?", _scheme, word, count=1, flags=re.IGNORECASE)
        for word in address.replace(",", " ").split()
    ]
    for url in as_list(urls, "TURN", MAX_TURN_URLS):
        as_string(url, "TURN", MAX_TEXT // 2)
    entry = {"urls": urls, "username": username, "credential": password}
    return as_ice_server(entry, "TURN")


def _as_entry(server: IceServer) -> dict[str, object]:
    return server._asdict() | {"urls": list(server.urls)}


def _scheme(found: re.Match[str]) -> str:
    return f"{found[1] or 'turn'}:"


def _entries(value: object, place: str) -> list[object]:
    return as_list([value] if isinstance(value, str | dict) else value, place, MAX_SERVERS)


def _texts(value: object, place: str) -> list[str]:
    return [
        as_string(entry, f"{place}[{index}]", MAX_TEXT).strip()
        for index, entry in enumerate(_entries(value, place))
    ]


def _relay(url: str) -> str:
    if not _is_address(_RELAY, url):
        raise BadServer("not_relay", url)
    return url


def _is_address(form: re.Pattern[str], url: str) -> bool:
    found = form.fullmatch(url)
    return found is not None and 0 < int(found["port"] or 1) < 2**16
