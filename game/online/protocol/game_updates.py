"""A scene on its way to a guest: cut down to what is new, then checked and made whole again."""

from game.cards import DECK
from game.events import Event, Kind
from game.online.protocol.device_views import PrivatePart, main_seat
from game.online.protocol.game_copy import GameCopy
from game.online.protocol.messages import GameUpdate
from game.online.protocol.validation import require
from game.players import BOT_NAMES
from game.record import MAX_MOVES
from game.table.messages import Scene
from game.view import View

_NEEDS: dict[Kind, tuple[str, ...]] = {
    "turned": ("card",),
    **dict.fromkeys(("reshuffled", "stopped"), ()),
    "played": ("seat", "card", "cause"),
    "drew": ("seat", "cause"),
    **dict.fromkeys(("named", "surged"), ("seat", "suit")),
    **dict.fromkeys(("overpowered", "fizzled"), ("seat", "card", "suit", "target")),
    **dict.fromkeys(("debt", "deflected", "swapped", "caught"), ("seat", "target")),
    **dict.fromkeys(("bluffed", "honest"), ("seat", "target")),
}
"""The fields that an event must have, where that is not just a seat."""


def make_update(
    game: GameCopy, seal: str, scene: Scene, sent: View | None, known_moves: int
) -> GameUpdate:
    """Return the update for a guest who was last `sent` this view; with None, the whole game."""
    history, news = scene.view.history, scene.view.news_since(sent)
    return GameUpdate(
        game.salts if sent is None else None,
        known_moves,
        game.moves[known_moves:],
        len(history) - len(news),
        seal,
        scene._replace(view=scene.view._replace(history=news)),
    )


def apply_update(
    update: GameUpdate, game: GameCopy, own: tuple[int, ...], before: View | None
) -> list[Scene]:
    """Return the whole scenes of a device that holds these seats, the main one last.

    Raise `ProtocolError` if a screen could not show them.
    """
    scene, view, seats = update.scene, update.scene.view, len(game.roster.seats)
    known = before.history if before and update.known_events else ()
    require(len(known) == update.known_events, "events were missed")
    if update.salts is None:
        require(game.salts and update.known_moves == len(game.moves), "moves were missed")
    else:
        is_whole = len(update.salts) == len(game.roster.signers)
        require(is_whole and not update.known_moves, "not a whole game")
    require(update.known_moves + len(update.moves) <= MAX_MOVES, "too many moves")
    require(view.seat == main_seat(own) and view.rules == game.roster.rules, "another's view")
    parted = tuple(part.seat for part in update.parts)
    require(parted == (own if len(own) > 1 else ()), "another's hand")
    require(len(scene.players) == len(view.sizes) == len(view.scores) == seats, "wrong seats")
    require([player.name for player in scene.players] == _names(game), "other players")
    require({player.bot for player in scene.players} <= {None, *BOT_NAMES}, "no such bot")
    for each in _scenes(scene, update.parts):
        require(_seats_named(each) <= {None, *range(seats)}, "no such seat")
        require(_adds_up(each.view) and all(map(_is_whole, view.history)), "an impossible table")
    return _scenes(scene._replace(view=view._replace(history=known + view.history)), update.parts)


def _scenes(main: Scene, parts: tuple[PrivatePart, ...]) -> list[Scene]:
    return [*(main._replace(view=part.added_to(main.view)) for part in parts), main]


def _names(game: GameCopy) -> list[str]:
    return [member.name for member in game.roster.seats]


def _seats_named(scene: Scene) -> set[int | None]:
    view = scene.view
    named = {view.turn, view.suspect, view.winner, *scene.away, *view.left, *view.out}
    named.update(view.called, view.open, view.catchable)
    named.update(seat for event in view.history for seat in (event.seat, event.target))
    named.update(seat for move in view.legal for seat in (move.seat, move.target))
    return named


def _adds_up(view: View) -> bool:
    in_play = view.awaiting not in ("deal", "over")
    hands = (view.hand, view.partner_hand, *view.shown)
    counts = (*view.sizes, view.debt, view.draw_count, *map(len, hands))
    return (
        all(0 <= count <= len(DECK) for count in counts)
        and view.direction in (1, -1)
        and len(set(view.left)) < len(view.sizes)
        and (view.turn is not None) == in_play == (view.winner is None)
        and len(view.shown) == (0 if in_play else len(view.sizes))
    )


def _is_whole(event: Event) -> bool:
    fields = _NEEDS.get(event.kind, ("seat",))
    in_range = event.kind == "won" or abs(event.amount) <= len(DECK)
    return in_range and all(getattr(event, field) is not None for field in fields)
