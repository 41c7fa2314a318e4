"""The wins of an evening on one device. Online, the lobby keeps them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match import Match
from game.players import Player
from game.record import Record


class Wins(NamedTuple):
    """A player as last seated, and the games that they have won."""

    player: Player
    games: int


class Evening(NamedTuple):
    """Everyone who has played, wherever they sat. A person is known by name, or else by face."""

    players: tuple[Wins, ...] = ()

    @property
    def tally(self) -> list[Wins]:
        """Everyone who has won a game, most wins first."""
        return sorted((each for each in self.players if each.games), key=lambda each: -each.games)

    def wins_of(self, players: Sequence[Player]) -> list[int]:
        """The games won by each of the players at a table."""
        known = self._by_identity()
        return [known[who].games if who in known else 0 for who in identities(players)]

    def with_game(self, record: Record) -> "Evening":
        """Count a game, if it is over. Partners both win it."""
        match, players = Match(record), record.players
        if match.winner is None:
            return self
        winners, before = match.view().team(match.winner), self.wins_of(players)
        after = {
            who: Wins(players[seat], before[seat] + (seat in winners))
            for seat, who in enumerate(identities(players))
        }
        return Evening(tuple((self._by_identity() | after).values()))

    def _by_identity(self) -> dict[object, Wins]:
        known = identities([each.player for each in self.players])
        return dict(zip(known, self.players, strict=True))


def identities(players: Sequence[Player]) -> list[object]:
    """Those who look alike, such as two bots of one kind, are told apart by their order."""
    looks = [(each.bot, each.name.casefold(), "" if each.name else each.face) for each in players]
    return [(look, looks[:index].count(look)) for index, look in enumerate(looks)]
