"""NIP-44, as the transport's `Cipher`."""

from typing import Any

from pyodide.ffi import JsException, to_js


class Nip44:
    """`nostr` is the module `nostr.js`."""

    def __init__(self, nostr: Any) -> None:
        self._nostr = nostr

    def encrypt(self, key: str, text: str) -> str:
        return str(self._nostr.encrypt(text, to_js(bytes.fromhex(key))))

    def decrypt(self, key: str, sealed: str) -> str | None:
        try:
            return str(self._nostr.decrypt(sealed, to_js(bytes.fromhex(key))))
        except JsException:
            return None
