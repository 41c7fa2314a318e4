"""The Hint button: the strongest bot's move from the player's own view, and its reason."""

from collections.abc import Sequence

from game.moves import Move
from game.players import Player
from game.table.guest import Update
from game.view import View
from web.browser.dom import update
from web.browser.scope import Scope
from web.browser.timing import sliced
from web.i18n.words import say
from web.table.display_names import card_name, player_name, suit_name
from web.table.table import Table


class Hint:
    """Tell it of each update. A hint stands until its decision has been made."""

    def __init__(self, scope: Scope, table: Table, seats: Sequence[int]) -> None:
        self._table, self._seats = table, seats
        self._asked = Scope(scope)
        self._moment: object = None
        self._awaits_call = False
        self._button = scope.icon_button("hint", say("hint.button"), self._ask)
        table.tools.append(self._button)

    def see(self, news: Update) -> None:
        self._scene, view = news.scene, news.scene.view
        update(self._button, aria_disabled=not _is_asked(view), hidden=view.seat not in self._seats)
        # Being caught changes the hand without ending the decision.
        moment = (view.decision, view.hand)
        if moment != self._moment:
            self._moment = moment
            self._asked.clear()
        elif self._awaits_call and not view.may_call:
            self._ask()

    def _ask(self) -> None:
        if _is_asked(view := self._scene.view):
            self._asked.clear()
            self._asked.spawn(self._show(view))

    async def _show(self, view: View) -> None:
        from game.bots.strongest import hint, suit_for

        move, reason = await sliced(hint(view))
        moves = [move]
        if move.card and view.needs_suit(move):
            moves.append(await sliced(suit_for(view, move.card)))
        sentences = [advice(view, self._scene.players, moves), say(f"reason.{reason}")]
        # Whoever follows the arrow must not be led past the call.
        self._awaits_call = bool(move.card) and self._scene.view.may_call
        if self._awaits_call:
            sentences.insert(0, say("reason.call_first"))
            moves.insert(0, Move(move.seat, "call"))
        line = " ".join(sentences)
        self._table.point(line, *moves, focus=True)
        self._asked.defer(lambda: self._withdraw(line))

    def _withdraw(self, line: str) -> None:
        self._awaits_call = False
        self._table.unpoint(line)


def advice(view: View, players: Sequence[Player], moves: Sequence[Move]) -> str:
    """A move as a sentence; after a wild may come the naming of its suit."""
    game, move, named = view.rules.preset, moves[0], moves[-1].suit
    if move.card and named:
        return say("hint.wild", card=card_name(game, move.card), suit=suit_name(game, named))
    if move.card:
        return say("hint.play", card=card_name(game, move.card))
    if named:
        return say("hint.name", suit=suit_name(game, named))
    if move.target is not None:
        return say("hint.swap", name=player_name(players, move.target))
    if move.verb == "challenge":
        return say("hint.challenge")
    if move.verb == "draw":
        return say("hint.draw", count=view.debt or 1)
    return say("hint.keep") if view.awaiting == "drawn" else say("hint.decline")


def _is_asked(view: View) -> bool:
    return view.turn is not None and view.turn == view.seat
