"""Who wins a round that is stopped, and what a round is worth."""

from collections.abc import Sequence

from game.cards import Card, points
from game.rules import Rules
from game.seating import team_of

AllHands = Sequence[Sequence[Card]]


def takings(rules: Rules, hands: AllHands, winner: int) -> int:
    """Return the points in the hands of the winner's rivals."""
    team = team_of(rules, winner, len(hands))
    return sum(points(hand) for seat, hand in enumerate(hands) if seat not in team)


def fewest_points(hands: AllHands, seats: Sequence[int]) -> int:
    """Return who wins a stopped round. Ties go to the fewest cards, then to the first seat."""
    return min(seats, key=lambda seat: (points(hands[seat]), len(hands[seat])))
