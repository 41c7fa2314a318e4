"""Links: invitations, replays and the daily deal.

An input is a link. Or it is `[kind, content]` in JSON, which is packed into a sound link first,
since chance would never get past a checksum.
"""

import json
import zlib
from base64 import b32encode
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from urllib.parse import quote

from fuzz.seed_records import games
from game import FormatError, Record
from game.formats.link_codes import BadLink
from game.online.protocol.invitation import Invitation, LinkError
from web.local.bot_randomness import BotRandomness
from web.lookback import replay_links
from web.navigation.link_target import destination
from web.online.invite_link import InviteLink
from web.online.transport.codes import pack
from web.setup import our_rules

INVITATION = Invitation.new("ab" * 32, Random(1)).fragment
TURN = {"urls": ["turn:turn.example:3478?transport=tcp"], "username": "ana", "credential": "ö"}
OFFER = "o0a1b2c3dv=0\r\na=candidate:1 1 udp 2 192.0.2.1 9 typ host\r\na=ice-ufrag:Oyef\r\n"
OURS = our_rules.OurRules("Ours", "clapout", {"stacking": "any", "target": 200, "teams": True})


def seeds() -> Iterator[bytes]:
    begun = (record._replace(moves=record.moves[:5]).to_data() for record in games())
    contents = [["turn", TURN], ["direct", OFFER], *(["replay", data] for data in begun)]
    contents.insert(2, ["our-rules", OURS._asdict()])
    yield from (json.dumps(content).encode() for content in contents)
    for link in ("#daily", "#first-game", INVITATION, *(_packed(*each) for each in contents[:4])):
        yield link.encode()
        yield f"#{quote(link[1:])}).%0D%0A?utm_source=a&amp;b".encode()


def check(data: bytes) -> None:
    link = data.decode(errors="replace")
    with suppress(ValueError, RecursionError):
        match json.loads(link):
            case [str(kind), content]:
                link = _packed(kind, content)
    match destination(link.removeprefix("#")):
        case "join":
            _check_invitation(link)
        case "our-rules":
            with suppress(BadLink, FormatError):
                ours = our_rules.from_fragment(link)
                assert our_rules.from_fragment(ours.fragment) == ours
        case "replay":
            with suppress(BadLink, FormatError):
                BotRandomness(Record.loads(replay_links.read(link)).seed).reach(0)


def _check_invitation(link: str) -> None:
    try:
        address = InviteLink.parse(link)
    except LinkError:
        return
    if address:
        # This is how a guest passes the link on, and finds the way back after a reload.
        address = address._replace(offer=None)
        assert InviteLink.parse(address.fragment) == address


def _packed(kind: str, content: object) -> str:
    text = content if isinstance(content, str) else json.dumps(content)
    if kind in ("replay", "our-rules"):
        return f"#{kind}={b32encode(zlib.compress(text.encode())).decode()}"
    return f"{INVITATION}&{kind}={pack(text)}"
