"""What an asker and a host say to each other. Anyone who guesses the code can listen and speak.

| step | from | holds |
| --- | --- | --- |
| `ask` | the asker | a ticket, which is the digest of a new key |
| `offer` | the host | its key for this code, and a nonce for this ticket |
| `name`, `cancel` | the asker | the new key, and the name under the key of the two |
| `admit`, `refuse` | the host | the invite link under the key of the two |

The picture is a digest of both keys and the nonce. Each side is bound to its part before it sees
the other's, so someone in between cannot search for keys that give both screens the same one.
"""

from typing import Literal, NamedTuple, get_args

from game.errors import FormatError
from game.formats.codec import parse, read
from game.online.protocol.signing import digest
from game.online.protocol.validation import Hex
from game.online.transport.encrypted_topic import MAX_SEALED
from game.online.transport.ports import Cipher

Shape = Literal["diamond", "flame", "hand", "leaf", "moon", "star", "sun", "wave"]
SHAPES: tuple[Shape, ...] = get_args(Shape)
Picture = tuple[Shape, ...]
_PICTURE_SHAPES = 4

Step = Literal["ask", "offer", "name", "cancel", "admit", "refuse"]


class CodeMessage(NamedTuple):
    """One step."""

    step: Step
    ticket: Hex
    key: Hex | None = None
    nonce: Hex | None = None
    sealed: str = ""

    @staticmethod
    def loads(text: str) -> "CodeMessage | None":
        """Read a message; None if it is none."""
        try:
            message: CodeMessage = read(CodeMessage, parse(text, MAX_SEALED), allow_others=True)
        except FormatError:
            return None
        return message

    def sealing(self, text: str, cipher: Cipher, shared_key: str) -> "CodeMessage":
        """Return it with a text that only the other side can read, and only as this step."""
        return self._replace(sealed=cipher.encrypt(shared_key, f"{self.step} {text}"))

    def unseal(self, cipher: Cipher, shared_key: str) -> str | None:
        """Return that text; None unless the other side wrote it for this step."""
        step, _, text = (cipher.decrypt(shared_key, self.sealed) or "").partition(" ")
        return text if step == self.step else None


def ticket_of(asker_key: str) -> str:
    """Return what binds an asker to a key without showing it."""
    return digest("code ticket", asker_key)


def picture_of(asker_key: str, host_key: str, nonce: str) -> Picture:
    """Return what both screens show."""
    numbers = bytes.fromhex(digest("code picture", asker_key, host_key, nonce))
    return tuple(SHAPES[number % len(SHAPES)] for number in numbers[:_PICTURE_SHAPES])
