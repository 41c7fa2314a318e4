"""Carries a table code's exchange through the relays, for a host and for someone who asks."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Literal

from js import crypto
from pyodide.ffi import to_js

from game.online.commands import SetTableCode
from game.online.protocol.signing import digest
from game.online.table_code.asker import Asker, AskResult
from game.online.table_code.code import code_from
from game.online.table_code.code_host import Applicant, CodeHost
from game.online.table_code.exchange import Picture
from game.online.transport.encrypted_topic import EncryptedTopic
from web.browser import screen
from web.browser.dom import plain
from web.browser.observers import Observers
from web.browser.scope import Scope
from web.browser.timing import milliseconds
from web.online.session import Session
from web.online.signing import SeatKeys
from web.online.table_store import new_secret
from web.online.transport.relay_client import RelayClient

_ITERATIONS = 300_000
_SALT = b"empty hand table code"
_RECHECK_SECONDS = 5


async def _stretched(code: str) -> str:
    """A relay sees a hash of this, and so pays dearly for each code that it tries against it."""
    uses = plain(["deriveBits"])
    key = await crypto.subtle.importKey("raw", to_js(code.encode()), "PBKDF2", False, uses)
    how = {"name": "PBKDF2", "hash": "SHA-256", "salt": _SALT, "iterations": _ITERATIONS}
    return str((await crypto.subtle.deriveBits(plain(how), key, 256)).to_bytes().hex())


class CodeListener:
    """Has a `code` for as long as this browser hosts the table."""

    def __init__(self, scope: Scope, session: Session) -> None:
        self.code = ""
        self.applicants: list[Applicant] = []
        self.changed: Observers[[]] = Observers()
        self.used_up: Observers[[]] = Observers()
        """Told when a code that was tried too often has been replaced."""
        self._session = session
        self._listening, self._timer, self._telling = Scope(scope), Scope(scope), Scope(scope)
        self._host: CodeHost | None = None
        session.changed.watch(scope, self._follow)

    def answer(self, applicant: Applicant, *, admit: bool) -> None:
        if self._host and admit:
            self._host.admit(applicant.ticket, self._session.address.fragment)
        elif self._host:
            self._host.refuse(applicant.ticket)
        self._session.transport.flush()
        self._list_applicants()

    def _follow(self) -> None:
        session, status = self._session, self._session.status
        wanted = status.hosting and session.has_relays and not status.ending
        secret = session.keys.derive(digest("table code", session.saved.code_number))
        code = code_from(digest("code", secret)) if wanted else ""
        self._telling.clear()
        if status.hosting and status.lobby and status.lobby.table_code != code:
            self._telling.after(0, lambda: session.do(SetTableCode(code)))
        if code == self.code:
            return
        self._listening.clear()
        self.code, self._host, self.applicants = code, None, []
        if code:
            self._listening.spawn(self._listen(secret))
        self.changed.notify()

    async def _listen(self, secret: str) -> None:
        def hear(text: str, _url: str, now: float) -> None:
            host.hear(text, now)
            if host.used_up:
                self._session.saved.change_code()
                self._follow()
                self.used_up.notify()
            self._list_applicants()

        relays = self._session.transport.relays
        identity = SeatKeys(self._session.keys.nostr, digest("code key", secret))
        topic = EncryptedTopic(relays.pool, relays.cipher, await _stretched(self.code), hear)
        self._listening.defer(topic.close)
        self._host = host = CodeHost(identity, secret, relays.cipher, topic.post)

    def _list_applicants(self) -> None:
        applicants = self._host.applicants(milliseconds()) if self._host else []
        self._timer.clear()
        if applicants:
            self._timer.after(_RECHECK_SECONDS, self._list_applicants)
        if applicants != self.applicants:
            self.applicants = applicants
            self.changed.notify()


async def ask(
    nostr: Any, relays: Sequence[str], code: str, name: str, found: Callable[[Picture], object]
) -> tuple[AskResult | Literal["no_relay"], str]:
    """Ask to be let in, and return what came of it, with the invite link if there is one."""
    scope, ran = Scope(screen.page), asyncio.Event()
    try:
        client = RelayClient(scope, nostr, relays, ran.set)
        secret = await _stretched(code)
        topic = EncryptedTopic(
            client.pool, client.cipher, secret, lambda text, _url, now: asker.hear(text, now)
        )
        identity = SeatKeys(nostr, new_secret())
        asker: Asker = Asker(name, identity, client.cipher, topic.post, milliseconds())
        scope.defer(lambda: client.tell(lambda _now: asker.cancel()))
        shown = None
        while True:
            client.tell(asker.run)
            if asker.outcome or client.pool.down:
                return asker.outcome or "no_relay", asker.link
            if asker.picture and not shown:
                found(shown := asker.picture)
            ran.clear()
            await ran.wait()
    finally:
        scope.close()
