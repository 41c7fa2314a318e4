"""The end of an invite link: the invitation, the host's TURN server, and any direct offer."""

import json
import re
from typing import NamedTuple

from game.errors import FormatError
from game.formats.json_text import load_json
from game.formats.pasted_links import as_sent
from game.online.protocol.invitation import Invitation, LinkError
from game.online.protocol.lobby import IceServer
from game.online.transport.servers import BadServer, as_ice_server
from web.online.transport.codes import MAX_TEXT, BadCode, Signal, pack, read_signal, unpack

_PART = re.compile(r"&(turn|direct)\b(?:=([0-9A-Za-z]*))?")


class InviteLink(NamedTuple):
    """How to reach a table. A `direct` guest uses no relay, and needs an `offer` each time."""

    invitation: Invitation
    turn: tuple[IceServer, ...] = ()
    direct: bool = False
    offer: Signal | None = None

    @staticmethod
    def parse(link: str) -> "InviteLink | None":
        """Read a link; None if it is no invitation. Raises `LinkError`."""
        if (invitation := Invitation.parse(link)) is None:
            return None
        parts = dict(_PART.findall(as_sent(link)))
        try:
            turn = (_read_turn(parts["turn"]),) if "turn" in parts else ()
            offer = read_signal(parts["direct"], "offer") if parts.get("direct") else None
        except (BadCode, BadServer, FormatError):
            raise LinkError("cut_off") from None
        return InviteLink(invitation, turn, "direct" in parts, offer)

    @property
    def fragment(self) -> str:
        """The link from its `#` on."""
        parts = [self.invitation.fragment]
        parts += [f"turn={pack(json.dumps(server._asdict()))}" for server in self.turn[:1]]
        if self.direct:
            parts.append(f"direct={self.offer.code()}" if self.offer else "direct")
        return "&".join(parts)


def _read_turn(code: str) -> IceServer:
    return as_ice_server(load_json(unpack(code), max_bytes=MAX_TEXT), "turn")
