"""Messages between all who know one secret, through relays that learn neither."""

from collections import deque
from collections.abc import Callable, Collection
from hashlib import sha256

from game.online.transport.ports import KIND, Cipher, RelayEvent, Topic
from game.online.transport.relay_pool import RelayPool

MAX_SEALED = 4000
_REMEMBERED = 128


def derive(purpose: str, *parts: str) -> str:
    """Return 32 bytes in hex that tell nothing of those for any other purpose."""
    return sha256(" ".join(("empty hand", purpose, *parts)).encode()).hexdigest()


class EncryptedTopic:
    """`heard` takes a text, the relay that brought it first, and the time.

    Nothing is stored or repeated: a text reaches whoever listens at that moment, or nobody.
    """

    def __init__(
        self,
        relays: RelayPool,
        cipher: Cipher,
        secret: str,
        heard: Callable[[str, str, float], object],
    ) -> None:
        self._relays, self._cipher, self._heard = relays, cipher, heard
        self._topic = Topic(KIND, derive("shared topic", secret))
        self._key = derive("shared key", secret)
        self._seen: deque[str] = deque(maxlen=_REMEMBERED)
        relays.listen(self._topic, self._receive)

    def post(self, text: str, urls: Collection[str] = ()) -> None:
        """Send a short text to everyone else, through all relays or through these."""
        sealed = self._cipher.encrypt(self._key, text)
        self._seen.append(sealed)
        self._relays.broadcast(RelayEvent(KIND, (self._topic.tag,), sealed), urls)

    def close(self) -> None:
        """Stop listening."""
        self._relays.listen(self._topic, None)

    def _receive(self, url: str, sealed: str, now: float) -> None:
        if len(sealed) > MAX_SEALED or sealed in self._seen:
            return
        if (text := self._cipher.decrypt(self._key, sealed)) is not None:
            self._seen.append(sealed)
            self._heard(text, url, now)
