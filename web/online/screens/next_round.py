"""Between the rounds of a long game: who has yet to press `Next round`."""

from game.online.protocol.lobby import Lobby
from game.online.status import TableStatus
from game.view import View
from web.browser.dom import Element, el, find
from web.i18n.words import listing, say


class NextRoundLine:
    """A line at the foot of `Results`."""

    def __init__(self) -> None:
        self._line = el("p.note.verdict", role="status", tabindex=-1)

    def refresh(self, results: Element, status: TableStatus, lobby: Lobby, view: View) -> None:
        button = find("footer .primary", results)
        if not results.contains(self._line):
            find("footer", results).prepend(self._line)
        is_ready = status.me in lobby.ready.keys
        playing = {key for seat, key in enumerate(status.seats) if seat not in view.left}
        people = (each for each in lobby.here if not (each.bot or each.bot_plays))
        unready = (each for each in people if each.device not in lobby.ready.keys)
        names = [each.name for each in unready if each.key in playing]
        line = ""
        if lobby.ready.soon:
            line = say("online.next_round.soon")
        elif (is_ready or not status.own_seats) and names:
            line = say("online.waiting.title", names=listing(names))
        if line != self._line.textContent:
            self._line.textContent = line
        if is_ready and not button.disabled:
            self._line.focus()
        button.disabled = is_ready or not status.has_vote
