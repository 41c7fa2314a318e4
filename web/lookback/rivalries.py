"""Who has finished ahead of whom: the owner against each bot, and people against each other."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import permutations
from typing import NamedTuple

from game.players import Player, with_faces
from game.table.evening import identities
from web.lookback.outcomes import Outcome


class Entrant(NamedTuple):
    """A player as last seated. The seat gives a name to someone who typed none."""

    player: Player
    seat: int = 0


class Rivalry(NamedTuple):
    """The games in which someone finished ahead of a `rival`, and behind."""

    rival: Entrant
    ahead: int
    behind: int


class FamilyMember(NamedTuple):
    person: Entrant
    played: int
    won: int
    rivalries: list[Rivalry]


def against_bots(outcomes: Iterable[Outcome]) -> list[Rivalry]:
    """The owner's record, most games first. Of several bots of one kind, the best placed counts."""
    ahead, behind = Counter[str](), Counter[str]()
    for outcome in outcomes:
        if not outcome.counted or outcome.seat is None:
            continue
        own = outcome.places[outcome.seat]
        seats = sorted(zip(outcome.places, outcome.players, strict=True), key=lambda each: -each[0])
        best = {player.bot: place for place, player in seats if player.bot and place != own}
        for bot, place in best.items():
            (ahead if own < place else behind)[bot] += 1
    bots = (bot for bot, _ in (ahead + behind).most_common())
    return [Rivalry(Entrant(Player(bot=bot)), ahead[bot], behind[bot]) for bot in bots]


def family(outcomes: Mapping[str, Outcome]) -> list[FamilyMember]:
    """Everyone who has played with another person, most wins first. Give the oldest game first.

    A person is known by name, or else by face. Only the first game with a deal counts.
    """
    people: dict[object, Entrant] = {}
    played, won, ahead = Counter[object](), Counter[object](), Counter[tuple[object, object]]()
    first_games = {label.split(".")[1]: each for label, each in reversed([*outcomes.items()])}
    for outcome in sorted(first_games.values(), key=lambda each: each.at):
        if sum(not player.bot for player in outcome.players) < 2:
            continue
        players = with_faces(outcome.players)
        seats = {who: seat for seat, who in enumerate(identities(players)) if not players[seat].bot}
        places = {who: outcome.places[seat] for who, seat in seats.items()}
        people |= {who: Entrant(players[seat], seat) for who, seat in seats.items()}
        played.update(places.keys())
        won.update(who for who, place in places.items() if place == 1)
        ahead.update(pair for pair in permutations(places, 2) if places[pair[0]] < places[pair[1]])

    def member(who: object) -> FamilyMember:
        met = (Rivalry(people[other], ahead[who, other], ahead[other, who]) for other in people)
        rivalries = [each for each in met if each.ahead or each.behind]
        rivalries.sort(key=lambda each: -each.ahead - each.behind)
        return FamilyMember(people[who], played[who], won[who], rivalries)

    return sorted(map(member, people), key=lambda each: (-each.won, -each.played))
