"""The side of someone who has typed a table code."""

from collections.abc import Callable
from typing import Literal

from game.formats.codec import write
from game.online.table_code.exchange import CodeMessage, Picture, Step, picture_of, ticket_of
from game.online.transport.ports import Cipher, Identity

SEARCH_LASTS = 14_000
WAIT_LASTS = 180_000
_GAPS = (3000, 3000, 4000, 10_000)
_OTHER_OFFER_BY = 2000
"""An impostor must not get its own link in before the true host has been heard."""

AskResult = Literal["admitted", "refused", "not_found", "unanswered", "two_tables"]


class Asker:
    """`identity` is new for each try. Call `run` now and then, until there is an `outcome`."""

    def __init__(
        self,
        name: str,
        identity: Identity,
        cipher: Cipher,
        post: Callable[[str], object],
        now: float,
    ) -> None:
        self.picture: Picture | None = None
        """Known once a host has answered."""
        self.outcome: AskResult | None = None
        self.link = ""
        """The invite link, once `admitted`."""
        self._name, self._identity, self._cipher, self._post = name, identity, cipher, post
        self._ticket = ticket_of(identity.public)
        self._offer: CodeMessage | None = None
        self._shared_key = ""
        self._since = self._posts_at = now
        self._posts = 0

    def run(self, now: float) -> None:
        """Do what is due."""
        waited = now - self._since
        if self.outcome:
            return
        if self.link:
            self.outcome = "admitted" if waited >= _OTHER_OFFER_BY else None
        elif waited >= (WAIT_LASTS if self._offer else SEARCH_LASTS):
            self.outcome = "unanswered" if self._offer else "not_found"
        elif now >= self._posts_at:
            self._posts_at = now + _GAPS[min(self._posts, len(_GAPS) - 1)]
            self._posts += 1
            self._say("name" if self._offer else "ask")

    def hear(self, text: str, now: float) -> None:
        """Take whatever was said under the code."""
        message = CodeMessage.loads(text)
        if message is None or message.ticket != self._ticket or self.outcome:
            return
        if message.step == "offer":
            self._take_offer(message, now)
        elif self._offer and (secret := message.unseal(self._cipher, self._shared_key)) is not None:
            if message.step == "admit":
                self.link = secret
            elif message.step == "refuse":
                self.outcome = "refused"
        self.run(now)

    def cancel(self) -> None:
        """Take the name off the host's screen, if it is still there."""
        if self._offer and self.outcome not in ("admitted", "refused"):
            self._say("cancel")

    def _take_offer(self, offer: CodeMessage, now: float) -> None:
        if self._offer:
            self.outcome = None if offer == self._offer else "two_tables"
        elif offer.key and offer.nonce and (shared_key := self._identity.shared_key(offer.key)):
            self._offer, self._shared_key = offer, shared_key
            self.picture = picture_of(self._identity.public, offer.key, offer.nonce)
            self._since = self._posts_at = now
            self._posts = 0

    def _say(self, step: Step) -> None:
        message = CodeMessage(step, self._ticket)
        if self._offer:
            message = message._replace(key=self._identity.public)
            message = message.sealing(self._name, self._cipher, self._shared_key)
        self._post(write(message))
