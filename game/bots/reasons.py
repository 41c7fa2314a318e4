"""The true reason for a choice: what did most to lift it over its nearest rival."""

from collections.abc import Generator
from typing import NamedTuple

from game.bots.features import Features
from game.bots.move_scores import MoveScores, Option
from game.bots.neural_net import NeuralNet
from game.cards import Card
from game.view import View


class _Claim(NamedTuple):
    """What a reason says: that the best move has more, or less, of a feature than the next."""

    feature: str
    sign: int = 1
    kin: str = ""
    """Features that measure the same thing another way, and so share the credit."""
    comparative: bool = False
    """Whether it only makes sense when both moves have the feature."""


_CLAIMS = {
    "out_next": _Claim("out_next"),
    "keeps_wild": _Claim("wilds", 1, "keeps_wild keeps_four wild wild_four plain_close", True),
    "keeps_attack": _Claim(
        "attacks", kin="attack_ready keeps_two skip reverse plus_two", comparative=True
    ),
    "follows": _Claim("follow_share", kin="follows follows_twice plays_on", comparative=True),
    "covered": _Claim("covered", kin="suits", comparative=True),
    "joined": _Claim("bridges", kin="islands", comparative=True),
    "plays_on": _Claim("plays_on", comparative=True),
    "blocks": _Claim("answered", -1, "answered_close answer_share lets_out turned_away", True),
    "blocks_leader": _Claim("leader_follows", -1, comparative=True),
    "scarce": _Claim("suit_unseen", -1, comparative=True),
    "sheltered": _Claim("exposed", -1, comparative=True),
    "hits": _Claim("hits", kin="plus_two wild_four"),
    "stops": _Claim("stops", kin="skip"),
    "again": _Claim("again", kin="again_strikes again_turns again_answered answered"),
    "turns_away": _Claim("mover_close", -1, "mover_size last_close", comparative=True),
    "overpowers": _Claim("overpowers"),
    "no_fizzle": _Claim("fizzles", -1),
    "surges": _Claim("surges"),
    "denies_surge": _Claim("surge_offered", -1, "run_of_two"),
    "denies_overpower": _Claim("overpower_offered", -1),
    "no_bluff": _Claim("bluff", -1),
    "keeps_number": _Claim("no_number", -1, "number_share", True),
    "helps_partner": _Claim("partner_follows", kin="partner_follows_close", comparative=True),
    "to_partner": _Claim("partner_plays", kin="to_partner"),
    "spares_partner": _Claim("hits_partner", -1),
    "points": _Claim("points_shed", kin="points_kept", comparative=True),
}
_ABOUT_A_CARD = ("follows", "again", "stops", "turns_away")
_ABOUT_A_RIVAL = ("blocks", "blocks_leader", "sheltered", "turns_away")
_NOTICEABLE = 0.02
_WORTH_SAYING = 0.3


def reason(view: View, scored: MoveScores, network: NeuralNet) -> Generator[None, None, str]:
    """Return the key in `REASONS` that explains the best option, a slice at a time."""
    best, *rivals = scored.options
    if plain := _plain_reason(view, best, rivals[0]):
        return plain
    fed = network.feed(scored.situation)
    # A card is explained against other cards. Two that are much alike give no reason: go on.
    for rival in (each for each in rivals if each.move.card or not best.move.card):
        credit = {}
        for key, claim in _CLAIMS.items():
            makes_sense = best.move.card or best.move.suit or key not in _ABOUT_A_CARD
            about_partner = key in _ABOUT_A_RIVAL and _involves_partner(view, best, rival)
            if makes_sense and not about_partner and _holds(claim, best.features, rival.features):
                names = (claim.feature, *claim.kin.split())
                levelled = best.features | {name: rival.features.get(name, 0) for name in names}
                credit[key] = best.score - network.score(levelled, fed)
                yield
        if max(credit.values(), default=0) > _WORTH_SAYING:
            key = max(credit, key=credit.__getitem__)
            # A deflection skips nobody, and a reverse hits the player before.
            if key in ("hits", "stops") and (card := best.move.card) and _deflects(view, card):
                return _answer(card)
            return key
    return "overall"


def forced_reason(view: View) -> str:
    """Return the reason for a move when no other is worth weighing."""
    if view.cannot_go_out and view.awaiting in ("turn", "debt"):
        return "number_last"
    if not any(move.card for move in view.legal):
        return {"turn": "nothing_fits", "debt": "no_answer"}.get(view.awaiting, "only_move")
    if len(view.hand) == 1:
        return "goes_out" if view.out else "wins"
    return _lone_card(view)


def _involves_partner(view: View, *options: Option) -> bool:
    """Tell whether "the next player", or the one with the fewest cards, may be the partner."""
    leads = (
        0
        < len(view.partner_hand)
        < min(view.sizes[seat] for seat in view.playing if seat not in (view.seat, view.partner))
    )
    return leads or any("to_partner" in option.features for option in options)


def _lone_card(view: View) -> str:
    if view.awaiting == "debt":
        return _answer(next(move.card for move in view.legal if move.card))
    lone = {"drawn": "drawn_fits", "surge": "sheds", "more": "sheds"}
    return lone.get(view.awaiting, "only_fit")


def _deflects(view: View, card: Card) -> bool:
    return view.awaiting == "debt" and not card.debt


def _answer(card: Card) -> str:
    return "returns_debt" if card.face == "rev" else "passes_debt"


def _plain_reason(view: View, best: Option, second: Option) -> str | None:
    """Explain a choice that is not between two ways to leave the table."""
    if best.move.verb == "challenge":
        return "challenges"
    if best.features.get("partner_out") and not best.features.get("finishes"):
        return "partner_out"
    if best.move.card and sum(bool(move.card) for move in view.legal) == 1:
        return "finishes" if best.features.get("finishes") else _lone_card(view)
    if second.move.verb == "challenge" and second.features["suspect_bluffs"] < 1:
        return "believes"
    if best.features.get("finishes"):
        return "finishes"
    if "trades" in best.features:
        return "trades" if best.features["trade_gain"] > 0 else None
    return "no_trade" if second.features.get("trade_gain", 1) <= 0 else None


def _holds(claim: _Claim, best: Features, second: Features) -> bool:
    name = claim.feature
    if claim.comparative and not (name in best and name in second):
        return False
    return claim.sign * (best.get(name, 0) - second.get(name, 0)) > _NOTICEABLE
