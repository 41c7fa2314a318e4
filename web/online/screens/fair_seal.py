"""Whether the deal was fair: a small seal if it was, and an alert that says how it was not."""

from game.cards import Card
from game.online.status import Verdict
from web.browser import screen
from web.browser.dom import el, update
from web.browser.scope import Scope
from web.i18n.words import listing, say
from web.table.display_names import card_name

_GOOD = ("fair", "unmixed")


class FairSeal:
    """A tap on the seal shows its sentence."""

    def __init__(self, scope: Scope) -> None:
        self._words = el("span.visually-hidden")
        self._seal = scope.button(
            self._words, lambda: screen.toast(self._words.textContent), "seal", data_icon="fair"
        )
        self._alert = el("p.unfair", role="alert")
        self.elements = (self._seal, self._alert)

    def show(self, verdict: Verdict | None, game: str) -> None:
        """The verdict comes a moment after the game's end, when the host has revealed its seed."""
        finding = _finding(verdict, game) if verdict else say("online.verdict.checking")
        failed = verdict is not None and verdict.finding not in _GOOD
        update(self._seal, hidden=failed, title=finding, data_finding=verdict and verdict.finding)
        line = self._alert if failed else self._words
        if line.textContent != finding:
            line.textContent = finding


def _finding(verdict: Verdict, game: str) -> str:
    def cards(held: tuple[str, ...]) -> str:
        named = [card_name(game, Card(card)) for card in held]
        return listing(named) if named else say("online.verdict.no_card")

    return say(
        f"online.verdict.{verdict.finding}",
        number=verdict.move,
        shown=cards(verdict.shown),
        dealt=cards(verdict.dealt),
    )
