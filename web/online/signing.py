"""The key pair that proves a seat: Schnorr signatures on secp256k1."""

from hashlib import sha256
from typing import Any

from pyodide.ffi import JsException, to_js


class SeatKeys:
    """The `Keys` of an online table. The secret is in hex, and never leaves the device."""

    def __init__(self, nostr: Any, secret: str) -> None:
        self.nostr, self._schnorr = nostr, nostr.schnorr
        self._secret = _array(secret)
        self.public: str = self._schnorr.getPublicKey(self._secret).to_bytes().hex()

    def sign(self, digest: str) -> str:
        return str(self._schnorr.sign(_array(digest), self._secret).to_bytes().hex())

    def verify(self, public: str, digest: str, signature: str) -> bool:
        try:
            return bool(self._schnorr.verify(_array(signature), _array(digest), _array(public)))
        except (JsException, ValueError):
            return False

    def derive(self, digest: str) -> str:
        return sha256(self._secret.to_bytes() + bytes.fromhex(digest)).hexdigest()

    def shared_key(self, public: str) -> str | None:
        try:
            return str(self.nostr.getConversationKey(self._secret, public).to_bytes().hex())
        except JsException:
            return None


def _array(digits: str) -> Any:
    return to_js(bytes.fromhex(digits))
