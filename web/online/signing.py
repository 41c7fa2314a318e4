"""The key pair that proves a seat: Schnorr signatures on secp256k1."""

from hashlib import sha256
from typing import Any

from pyodide.ffi import JsException, to_js


class SeatKeys:
    """The `Keys` of an online table. The secret is in hex, and never leaves the device."""

    def __init__(self, kit: Any, secret: str) -> None:
        # The browser's own hashing is asynchronous, and a table answers at once.
        kit.hashes.sha256 = _sha256
        self._schnorr = kit.schnorr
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


def _array(digits: str) -> Any:
    return to_js(bytes.fromhex(digits))


def _sha256(data: Any, _unused: object = None) -> Any:
    return to_js(sha256(data.to_bytes()).digest())
