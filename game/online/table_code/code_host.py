"""The host's side of one table code: who is asking, and the answers."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from game.formats.codec import write
from game.names import typed_name
from game.online.protocol.signing import digest
from game.online.table_code.exchange import CodeMessage, Picture, picture_of, ticket_of
from game.online.transport.ports import Cipher, Identity

MAX_TRIES = 12
"""Tickets that were not let in. Each gives an impostor one chance in 4,096 of a given picture."""
GONE_AFTER = 35_000
_MAX_REPLIES = 6
"""To one ticket. Each costs an event that play may need."""


class Applicant(NamedTuple):
    """Someone who waits to be let in."""

    ticket: str
    name: str
    picture: Picture


class _Try:
    """All that has come with one ticket."""

    def __init__(self) -> None:
        self.applicant: Applicant | None = None
        self.shared_key = ""
        self.heard_at = -inf
        self.replies = 0
        self.cancelled = False
        self.answer: CodeMessage | None = None


class CodeHost:
    """`identity` and `secret` are for this code alone. With the same two, it outlasts a reload."""

    def __init__(
        self, identity: Identity, secret: str, cipher: Cipher, post: Callable[[str], object]
    ) -> None:
        self.used_up = False
        """Whether it has been tried too often. It then answers nobody."""
        self._identity, self._secret, self._cipher, self._post = identity, secret, cipher, post
        self._tries: dict[str, _Try] = {}

    def applicants(self, now: float) -> list[Applicant]:
        """Return who is waiting, the earliest first."""
        return [
            each.applicant
            for each in self._tries.values()
            if each.applicant and now - each.heard_at < GONE_AFTER
            if not (each.answer or each.cancelled or self.used_up)
        ]

    def hear(self, text: str, now: float) -> None:
        """Take whatever was said under the code."""
        message = CodeMessage.loads(text)
        if message is None or message.step not in ("ask", "name", "cancel"):
            return
        ticket = message.ticket
        self.used_up |= ticket not in self._tries and self._count_tries() >= MAX_TRIES
        if self.used_up:
            return
        attempt = self._tries.setdefault(ticket, _Try())
        if message.step == "ask":
            offer = CodeMessage("offer", ticket, self._identity.public, self._nonce(ticket))
            self._reply(attempt, offer)
        elif message.key and ticket_of(message.key) == ticket:
            self._hear_asker(attempt, message, message.key, now)

    def admit(self, ticket: str, link: str) -> None:
        """Give an applicant the invite link."""
        self._answer(CodeMessage("admit", ticket), link)

    def refuse(self, ticket: str) -> None:
        """Tell an applicant no."""
        self._answer(CodeMessage("refuse", ticket), "")

    def _count_tries(self) -> int:
        answers = (each.answer for each in self._tries.values())
        return sum(not answer or answer.step != "admit" for answer in answers)

    def _nonce(self, ticket: str) -> str:
        return digest("code nonce", self._secret, ticket)

    def _hear_asker(self, attempt: _Try, message: CodeMessage, key: str, now: float) -> None:
        attempt.shared_key = attempt.shared_key or self._identity.shared_key(key) or ""
        text = message.unseal(self._cipher, attempt.shared_key) if attempt.shared_key else None
        if text is None:
            return
        attempt.heard_at = now
        if message.step == "cancel":
            attempt.cancelled = True
        elif attempt.answer:
            self._reply(attempt, attempt.answer)
        elif not attempt.applicant and (name := typed_name(text)):
            picture = picture_of(key, self._identity.public, self._nonce(message.ticket))
            attempt.applicant = Applicant(message.ticket, name, picture)

    def _answer(self, message: CodeMessage, text: str) -> None:
        attempt = self._tries.get(message.ticket)
        if attempt and attempt.applicant and not attempt.answer:
            attempt.answer = message.sealing(text, self._cipher, attempt.shared_key)
            attempt.replies = 0
            self._reply(attempt, attempt.answer)

    def _reply(self, attempt: _Try, message: CodeMessage) -> None:
        if attempt.replies < _MAX_REPLIES:
            attempt.replies += 1
            self._post(write(message))
