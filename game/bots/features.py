"""A decision put into named numbers: the situation, and what each move would make of it.

A feature that is left out counts as 0. Most lie between 0 and 1.
"""

from collections.abc import Sequence
from math import log

from game.bots.hand_shape import HandShape, go_down, runs_out, strikes, turns_needed, without
from game.bots.odds import FACES, RANKS, WILD_FOUR, Guess, Odds
from game.bots.partner import partner_features
from game.cards import ACTIONS, CARDS, SUITS, Card, Suit, fitting, points
from game.elements import BEATS, SURGE_RUN, run_after
from game.legal import debt_answers
from game.moves import Move
from game.rules import MIN_SEATS
from game.view import View

Features = dict[str, float]

_BEATEN_BY = {beaten: suit for suit, beaten in BEATS.items()}
_PLAYS = {"skip": "skip", "rev": "reverse", "+2": "plus_two", "W": "wild", "W+4": "wild_four"}
_NO_CARD = {"turn": "draws", "drawn": "keeps", "debt": "pays", "name": "names", "surge": "declines"}
_FLAGS = ("elements", "challenge", "seven_zero", "must_play", "draw_to_match")


class Decision:
    """What the seat on turn has to weigh."""

    def __init__(self, view: View, odds: Odds) -> None:
        self._view, self._rules, self._odds = view, view.rules, odds
        seat = view.legal[0].seat
        self._others: list[Guess] = []
        """The other hands, in the order of play."""
        while (seat := view.after(seat)) != view.seat:
            self._others.append(odds.hands[seat])
        self._duel = len(self._others) + 1 == MIN_SEATS
        self._partner = None if view.partner is None else odds.hands[view.partner]
        rivals = (other for other in self._others if other is not self._partner)
        self._leader = min(rivals, key=lambda other: other.size)
        self._held = HandShape(view.hand)

    def situation(self) -> Features:
        """Describe what is the same whichever move is made."""
        view, rules, leader, unseen = self._view, self._rules, self._leader, self._odds.unseen
        size, others = len(view.hand), self._others
        fits = unseen.fitting(view.suit, view.top.face) if view.suit else unseen.size / 2
        return {flag: 1.0 for flag in _FLAGS if getattr(rules, flag)} | {
            "always": 1.0,
            "duel": float(self._duel),
            "crowd": log(len(others)),
            "stacking": float(rules.stacking != "off"),
            "long_game": float(rules.target > 0),
            "size": log(size) / 2,
            "close": 1 / size,
            "wilds_held": min(self._held.wilds, 3) / 2,
            "next_close": 1 / others[0].size,
            "second_close": 0 if self._duel else 1 / others[1].size,
            "previous_close": 1 / others[-1].size,
            "leader_close": 1 / leader.size,
            "leader_size": log(leader.size) / 2,
            "leader_wild": leader.any_of(leader.wilds),
            "draw_fits": 2 * fits / unseen.size,
            "draw_wild": 8 * unseen.wilds / unseen.size,
            "has_drawn": float(view.awaiting == "drawn"),
            "owed": min(view.debt, 12) / 4,
        }

    def outcome(self, move: Move) -> Features:
        """Describe a legal move by what it does and what it leaves."""
        view = self._view
        if move.card:
            return self._play(move.card)
        if move.target is not None:
            return self._trade(self._held, self._odds.hands[move.target], view.suit)
        if view.awaiting == "more":
            return self._take_effect({"number": 1.0, "holds_equal": 1.0}, self._held, view.top)
        features = {_NO_CARD[view.awaiting]: 1.0}
        if move.verb == "challenge":
            features |= self._challenge()
        own_play = view.awaiting in ("name", "surge")
        if suit := move.suit or view.suit:
            self._leave(features, self._held, view.top, suit, view.played if own_play else None)
        return features

    def _play(self, card: Card) -> Features:
        view, rules = self._view, self._rules
        rest = HandShape(without(view.hand, card))
        features = {_PLAYS.get(card.face, "number"): 1.0}
        if not rest.cards:
            return features | {"finishes": 1.0}
        if rules.target or rules.round_minutes:
            features["points_shed"] = card.points / 20
            features["points_kept"] = min(points(rest.cards), 200) / 100 / self._leader.size
        suit = card.suit or self._suit_to_name(rest)
        if view.awaiting == "surge":
            self._leave(features, rest, card, suit, view.played)
            return features
        if rules.elements:
            self._elements(features, rest, card, suit)
        if view.leads_to_more(card):
            return self._play_equals(features, rest, card)
        return self._take_effect(features, rest, card)

    def _play_equals(self, features: Features, rest: HandShape, first: Card) -> Features:
        """Describe a number as if its equals followed, with the best suit last."""
        view = self._view
        features.pop("surges", None)
        features.pop("finishes", None)
        equals = [card for card in rest.cards if card.face == first.face]
        if len(equals) == len(rest.cards):
            return features | {"finishes": float(go_down(first, view.hand, view.suit, self._rules))}
        if view.awaiting != "more":
            features["equals"] = len(equals)
        rest = HandShape([card for card in rest.cards if card not in equals])
        suit = self._suit_to_name(rest, [card.suit for card in equals if card.suit])
        return self._take_effect(features, rest, Card(suit + first.face))

    def _take_effect(self, features: Features, rest: HandShape, card: Card) -> Features:
        suit = card.suit or self._suit_to_name(rest)
        if self._rules.seven_zero and card.face in ("7", "0"):
            features.pop("finishes", None)  # A Surge would shed from the hand that is taken.
            features.pop("holds_equal", None)
            taken = self._leader if card.face == "7" else self._others[-1]
            return features | self._trade(rest, taken, suit)
        if card.debt or self._view.debt:
            self._debt(features, rest, card, suit)
        self._leave(features, rest, card, suit, card)
        return features

    def _suit_to_name(self, rest: HandShape, suits: Sequence[Suit] = SUITS) -> Suit:
        """Guess what a wild would name; the naming itself is weighed in full when it comes."""
        leader, partner = self._leader, self._view.partner_hand
        return max(
            suits,
            key=lambda suit: (
                rest.in_suit[suit] / len(rest.cards)
                - 2 * leader.in_suit[suit] / leader.size**2
                + sum(card.suit == suit for card in partner) / max(len(partner), 1) ** 2
            ),
        )

    def _debt(self, features: Features, rest: HandShape, card: Card, suit: Suit) -> None:
        view, rules = self._view, self._rules
        victim = self._others[-1 if card.face == "rev" else 0]
        features["hits"] = (card.debt or view.debt) / 2 / victim.size
        if answers := debt_answers(rules, card if card.debt else view.raised_by, card, suit):
            expected = sum(victim.expected[each.rank] for each in CARDS if each in answers)
            features["stacked_on"] = 2 * victim.any_of(expected)
            features["stacks_again"] = float(not answers.isdisjoint(rest.cards))
        if card is WILD_FOUR and rules.challenge and not view.debt and view.suit:
            features["bluff" if rest.in_suit[view.suit] else "no_bluff"] = 1.0

    def _challenge(self) -> Features:
        assert self._view.suspect is not None
        suspect, suit = self._odds.hands[self._view.suspect], self._odds.suit_before
        return {
            "challenges": 1.0,
            "suspect_bluffs": 2 * suspect.any_of(suspect.in_suit[suit]) if suit else -1.0,
            "suspect_close": 1 / suspect.size,
        }

    def _trade(self, given: HandShape, taken: Guess, suit: Suit | None) -> Features:
        size = len(given.cards)
        if taken is self._partner:
            return {"trades": 1.0, "trade_gain": 0.0}
        return {
            "trades": 1.0,
            "trade_gain": log(size / taken.size),
            "trade_close": 1 / taken.size,
            "trade_wilds": taken.wilds - min(given.wilds, 3),
            "trade_next": float(taken is self._others[0]),
            "trade_follows": float(suit is not None and given.in_suit[suit] > 0),
        }

    def _elements(self, features: Features, rest: HandShape, card: Card, suit: Suit) -> None:
        view, victim = self._view, self._others[0]
        effect, run = view.preview(card), run_after(card, view.suit, view.run)
        if effect == "overpowered":
            features["overpowers"] = 1.0
        elif effect == "fizzled":
            features["fizzles"] = 1.0
        elif effect and any(held.is_number and held.suit == suit for held in rest.cards):
            features["surges"] = 1.0
            features["finishes"] = float(len(rest.cards) == 1)
        if 0 < run < SURGE_RUN:
            features["run_of_one" if run == 1 else "run_of_two"] = 1.0
        if run == SURGE_RUN - 1:
            features["surge_offered"] = victim.any_of(victim.in_suit[suit]) ** 2
        if rest.in_suit[suit] > 1 and run in (1, SURGE_RUN - 1):
            follows = victim.any_of(victim.in_suit[suit]) * (not (self._duel and strikes(card)))
            features["surge_ahead"] = follows if run == 1 else 1 - follows
        if card.suit:
            ranks = RANKS[_BEATEN_BY[suit]], RANKS[BEATS[suit]]
            features["overpower_offered"] = 4 * victim.expected[ranks[0][card.face]]
            features["fizzle_offered"] = 4 * victim.expected[ranks[1][card.face]]

    def _leave(
        self, features: Features, rest: HandShape, top: Card, suit: Suit, effect: Card | None
    ) -> None:
        """Describe the table that is left, once the card `effect` has acted."""
        others = self._others
        if effect and effect.face == "rev" and self._view.awaiting != "surge":
            others = others[::-1]
        again = self._duel and effect is not None and strikes(effect)
        stops = effect and strikes(effect) and (effect.face != "rev" or self._view.debt)
        if stops and not self._duel:
            features["hits_partner" if others[0] is self._partner else "stops"] = 1 / others[0].size
            others = others[1:] + others[:1]
        if self._partner:
            features |= partner_features(self._view, top, suit, next_=others[0] is self._partner)
        self._shape(features, rest, suit)
        self._way_out(features, rest, top, suit, again=again)
        if again:
            self._follow_up(features, rest, top, suit)
        else:
            self._reply(features, rest, others[0], top.face, suit)
        if not self._duel:
            leader, second, last = self._leader, others[1], others[-1]
            features["mover_close"] = 1 / others[0].size
            features["mover_size"] = log(others[0].size) / 2
            features["last_close"] = 1 / last.size
            features["leader_follows"] = 2 * leader.any_of(leader.in_suit[suit]) / leader.size
            features["second_follows"] = second.any_of(second.in_suit[suit])
            features["last_follows"] = last.any_of(last.in_suit[suit])
        unseen = self._odds.unseen
        features["suit_unseen"] = 8 * unseen.in_suit[suit] / unseen.size - 2
        features["face_unseen"] = 12 * unseen.with_face(top.face, but=suit) / unseen.size

    def _shape(self, features: Features, rest: HandShape, suit: Suit) -> None:
        size, following, unseen = len(rest.cards), rest.in_suit[suit], self._odds.unseen
        suits, longest, covered, shared, lacked = 0, 0, 0.0, 0.0, 0.0
        leader = self._leader
        for each, count in rest.in_suit.items():
            if count:
                suits, longest = suits + 1, max(longest, count)
                covered += unseen.in_suit[each]
                shared += leader.in_suit[each] / leader.size
                lacked += count * (1 - leader.any_of(leader.in_suit[each]))
            else:
                for face in rest.suits_of:
                    covered += unseen.expected[RANKS[each][face]]
        attacks = ready = 0
        for card in rest.cards:
            if card.suit and not card.is_number:
                attacks += 1
                ready += card.suit == suit
        features["follows"] = float(following > 0)
        features["follows_twice"] = float(following > 1)
        features["follow_share"] = following / size
        features["suits"] = suits / 2
        features["longest_share"] = longest / size
        features["covered"] = 2 * covered / unseen.size
        features["leader_shares"] = 2 * shared
        features["leader_lacks"] = 2 * lacked / size
        features["islands"] = rest.islands() / 2
        features["bridges"] = min(sum(map(len, rest.suits_of.values())) - len(rest.suits_of), 6) / 2
        features["keeps_wild"] = float(rest.wilds > 0)
        features["wilds"] = min(rest.wilds, 4) / 2
        features["attacks"] = min(attacks, 6) / 2
        features["attack_ready"] = float(ready > 0)
        features["keeps_two"] = float("+2" in rest.suits_of)
        features["keeps_four"] = float(WILD_FOUR in rest.cards)
        features["plain_close"] = 1 / max(size - rest.wilds, 0.5)
        if self._duel:
            features["slow_close"] = 1 / max(size - rest.wilds - attacks, 0.5)
        if self._rules.elements:
            features["stronger_share"] = rest.in_suit[_BEATEN_BY[suit]] / size
            features["weaker_share"] = rest.in_suit[BEATS[suit]] / size
            features["overpower_ready"] = (
                2
                * sum(
                    leader.expected[RANKS[BEATS[card.suit]][card.face]]
                    for card in rest.cards
                    if card.suit
                )
                / leader.size
                * 4
            )
        if self._rules.seven_zero:
            features["keeps_trade"] = float("7" in rest.suits_of) + ("0" in rest.suits_of) / 2

    def _way_out(
        self, features: Features, rest: HandShape, top: Card, suit: Suit, *, again: bool
    ) -> None:
        cards, rules = rest.cards, self._rules
        if rules.number_finish:
            numbers = sum(card.is_number for card in cards)
            features["no_number"] = (not numbers) / len(cards)
            features["number_share"] = numbers / len(cards)
            if not numbers:
                return
        if turns_needed(cards, rules) == 1:
            features["last_card"] = 1.0
        elif not self._duel:
            return
        if runs_out(cards, top, suit, rules):
            chains = again and "fizzles" not in features
            features["finishes" if chains else "out_next"] = 1.0

    def _follow_up(self, features: Features, rest: HandShape, top: Card, suit: Suit) -> None:
        """Describe the best card to go on with, when the turn comes straight back."""
        rival, fits = self._others[0], fitting(top, suit)
        features["again"] = 1.0
        cards = [card for card in rest.cards if card in fits and card.suit]
        if not cards:
            features["again_wild" if rest.wilds else "again_stuck"] = 1.0
            return
        features["again_strikes"] = float(any(map(strikes, cards)))
        features["again_turns"] = float(any(card.suit != suit for card in cards))
        if self._rules.elements:
            features["again_overpowers"] = float(
                any(card.suit == _BEATEN_BY[suit] for card in cards)
            )
        least = min(rival.fitting(card.suit or suit, card.face) for card in cards)
        features["again_answered"] = rival.any_of(least)

    def _reply(
        self, features: Features, rest: HandShape, mover: Guess, face: str, suit: Suit
    ) -> None:
        """Describe what the next seat can do, and whether this hand can play on after it."""
        expected, turning = mover.expected, mover.with_face(face, but=suit)
        fitting_cards = mover.in_suit[suit] + turning
        answered = mover.any_of(fitting_cards)
        features["answered"] = answered
        if self._rules.elements and _BEATEN_BY[suit] in rest.suits_of.get(face, ()):
            features["overpower_next"] = 1 - answered
        features["answered_close"] = 2 * answered / mover.size
        features["answer_share"] = mover.in_suit[suit] / mover.size
        features["turned_away"] = 2 * mover.any_of(turning)
        features["exposed"] = 2 * mover.any_of(sum(expected[RANKS[suit][act]] for act in ACTIONS))
        if mover.size == 1:
            features["lets_out"] = 2 * answered
        if self._rules.seven_zero:
            features["trade_offered"] = 3 * mover.any_of(mover.with_face("7") * (face == "7"))
            features["trade_offered"] += 3 * mover.any_of(expected[RANKS[suit]["7"]])
        met = mover.in_suit[suit]
        if not rest.in_suit[suit]:
            met = sum(expected[RANKS[suit][held]] for held in rest.suits_of)
        if face in FACES:
            for other in SUITS:
                if other != suit and rest.answers(other, face):
                    met += expected[RANKS[other][face]]
        stays = (1 - answered) * rest.answers(suit, face)
        features["plays_on"] = stays + answered * met / (fitting_cards or 1)
