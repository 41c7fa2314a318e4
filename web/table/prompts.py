"""What the table says to the player: what it waits for, and why a move will not do."""

from game.moves import Move
from game.refusals import why_not
from game.table.messages import Scene
from game.view import View
from web.i18n.words import listing, say
from web.table.display_names import card_name, idiom, player_name, suit_name

_DEBTS = {
    (None, False): "debt",
    ("stack", False): "debt_stack",
    ("deflect", False): "debt_deflect",
    (None, True): "debt_challenge",
    ("stack", True): "debt_both",
    ("deflect", True): "debt_deflect_challenge",
}
"""The prompt for a debt, by how a card can answer it and whether it can be challenged."""


def prompt(scene: Scene) -> str:
    """One short line on what the table is waiting for."""
    view = scene.view
    if view.turn is None:
        return say("table.prompt.over")
    if scene.pause == "idle":
        return say("table.prompt.idle")
    if view.turn != view.seat:
        key = "jump_in" if view.legal else "away" if view.turn in scene.away else "other"
        return say(f"table.prompt.{key}", name=player_name(scene.players, view.turn))
    verbs = {move.verb for move in view.legal}
    keys = {
        "turn": "turn" if "play" in verbs else "number_last" if view.cannot_go_out else "no_fit",
        "drawn": "drawn" if "pass" in verbs else "drawn_must",
        "debt": _DEBTS[debt_answer(view), "challenge" in verbs],
        "surge": "surge",
        "more": "more",
    }
    key = keys.get(view.awaiting, "choice")
    return say(f"table.prompt.{key}", count=view.debt, suit=_suit(view), number=view.top.face)


def debt_answer(view: View) -> str | None:
    """How the viewer could answer a debt: "deflect" if any card would, else "stack" or None."""
    cards = [move.card for move in view.legal if move.card and view.awaiting == "debt"]
    if not cards:
        return None
    return "stack" if all(card.debt for card in cards) else "deflect"


def spoken(scene: Scene) -> str:
    """What sighted players take in at a glance, for a screen reader; nothing while they wait."""
    view, game = scene.view, scene.view.rules.preset
    lines = [
        say("table.spoken.catch", name=player_name(scene.players, seat)) for seat in catchable(view)
    ]
    if view.seat in view.at_risk:
        lines.append(say("table.spoken.clap"))
    if view.turn is not None and (place := place_of(view, view.seat)):
        lines.append(finished(place))
    if view.legal:
        top = card_name(game, view.top)
        lines.append(
            say("table.spoken.turn", prompt=prompt(scene), card=top, in_force=in_force(view))
        )
    if cards := [card_name(game, move.card) for move in view.legal if move.card]:
        lines.append(say("table.spoken.playable", cards=listing(cards)))
    return " ".join(lines)


def partner_holds(view: View) -> str:
    cards = listing(card_name(view.rules.preset, card) for card in view.partner_hand)
    return say("table.partner_holds", cards=cards)


def place_of(view: View, seat: int | None) -> int | None:
    """The place of a seat that has gone out, where the others play on."""
    return view.out.index(seat) + 1 if seat in view.out else None


def finished(place: int) -> str:
    return say("table.out.first" if place == 1 else "table.out.later", number=place)


def in_force(view: View) -> str:
    key = idiom(view.rules.preset) if view.suit else "none"
    return say(f"table.in_force.{key}", suit=_suit(view))


def objection(view: View, move: Move) -> str:
    """Why a move cannot be made now."""
    reason, game = why_not(view, move), view.rules.preset
    if reason != "no_fit" or move.card is None:
        return say(f"refusal.{reason}")
    key = "no_fit_number" if view.top.is_number else "no_fit" if view.top.suit else "no_fit_wild"
    card = card_name(game, move.card)
    return say(f"table.why.{key}", card=card, suit=_suit(view), number=view.top.face)


def is_playing(view: View) -> bool:
    """Whether the viewer has a seat in a round that is being played."""
    return view.seat is not None and view.seat not in view.left and view.turn is not None


def catchable(view: View) -> list[int]:
    """The seats that the viewer could catch. Nobody is asked to catch their own partner."""
    own = (view.seat, view.partner)
    return [seat for seat in view.catchable if seat not in own and is_playing(view)]


def _suit(view: View) -> str:
    return suit_name(view.rules.preset, view.suit) if view.suit else ""
