"""Why a move was refused. It reads only the mover's view, so a reason gives nothing away."""

from game.moves import SHOUTS, Move, Verb
from game.round import Awaiting
from game.view import View

_UNFINISHED: dict[Awaiting, str] = {
    "drawn": "only_drawn",
    "debt": "answer_debt",
    "name": "name_first",
    "swap": "swap_first",
    "surge": "shed_or_pass",
    "more": "same_number",
}
_ON_A_TURN: dict[Verb, str] = {
    "play": "no_fit",
    "draw": "must_play",
    "pass": "nothing_to_pass",
    "name": "nothing_to_name",
    "swap": "nothing_to_swap",
}


def why_not(view: View, move: Move) -> str:
    """Return the key in `REFUSALS` that best explains an illegal move."""
    if move.verb == "stop":
        return "game_over" if view.awaiting == "over" else "round_over"
    seats = range(len(view.sizes))
    reasons = {
        "game_over": view.awaiting == "over",
        "round_in_play": move.verb == "deal",
        "no_such_seat": move.seat not in seats or (move.target or 0) not in seats,
        "seat_left": move.seat in view.left or (move.verb == "swap" and move.target in view.left),
        "no_calls": move.verb == "call" and view.rules.last_card != "call",
        "no_claps": move.verb in SHOUTS - {"call"},
        "round_over": view.awaiting == "deal",
        "seat_out": move.seat in view.out or (move.verb == "swap" and move.target in view.out),
        "call_at_two": move.verb == "call",
        "not_held": move.verb == "play" and move.card not in view.hand,
        "number_last": move.verb == "play" and view.cannot_go_out and move.seat == view.turn,
        "not_twin": move.seat != view.turn and move.verb == "play" and _may_jump_in(view),
        "not_your_turn": move.seat != view.turn,
        "must_play": view.rules.must_play and view.awaiting == "drawn" and move.verb == "pass",
        "nothing_to_challenge": move.verb == "challenge",
    }
    first = next((reason for reason, holds in reasons.items() if holds), None)
    return first or _UNFINISHED.get(view.awaiting) or _ON_A_TURN[move.verb]


def _may_jump_in(view: View) -> bool:
    return view.rules.jump_in and view.awaiting == "turn" and view.top.suit is not None
