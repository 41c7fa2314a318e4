"""What an invite link carries: the table's secret, and the key of the host who opened it."""

import re
from base64 import b32decode, b32encode
from hashlib import sha256
from random import Random
from typing import Annotated, Literal, NamedTuple

from game.formats.codec import matching
from game.formats.pasted_links import as_sent
from game.online.protocol.validation import Hex

_SECRET_BYTES = 16
_CHECK_BYTES = 2
_LENGTH = 80
# Letters and digits only: chat apps take `_` for emphasis, and leave a last `-` out of a link.
_CODE = re.compile(r"#(?:join=([a-z0-9]*)|j(?:o(?:in?)?)?\b)")


class LinkError(ValueError):
    """An invite link that did not arrive whole."""

    def __init__(self, reason: Literal["cut_off", "damaged"]) -> None:
        super().__init__(reason)
        self.reason = reason


class Invitation(NamedTuple):
    """Both parts are in hex. Whoever knows the secret can ask to join; only the key is believed."""

    secret: Annotated[str, matching("[0-9a-f]{32}")]
    founder: Hex

    @staticmethod
    def new(founder: str, rng: Random) -> "Invitation":
        """Make the invitation to a new table."""
        return Invitation(rng.randbytes(_SECRET_BYTES).hex(), founder)

    @staticmethod
    def parse(link: str) -> "Invitation | None":
        """Read a link as a chat app left it; None if it is no invitation. Raises `LinkError`."""
        found = _CODE.search(as_sent(link).replace(" ", "").lower())
        if not found:
            return None
        code = (found[1] or "")[:_LENGTH]
        if len(code) < _LENGTH:
            raise LinkError("cut_off")
        try:
            data = b32decode(code.upper())
        except ValueError:
            raise LinkError("damaged") from None
        invitation = Invitation(data[:_SECRET_BYTES].hex(), data[_SECRET_BYTES:-_CHECK_BYTES].hex())
        if not invitation.fragment.endswith(code):
            raise LinkError("damaged")
        return invitation

    @property
    def fragment(self) -> str:
        """The end of the link, from its `#`."""
        data = bytes.fromhex(self.secret + self.founder)
        return "#join=" + b32encode(data + sha256(data).digest()[:_CHECK_BYTES]).decode().lower()
