"""The wins of an evening on one device. Online, the lobby keeps them."""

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

    def with_game(self, record: Record) -> "Evening":
        """Count a game, if it is over. Partners both win it."""
        match = Match(record)
        if match.winner is None:
            return self
        winners = match.view().team(match.winner)
        won = {_identity(record.players[seat]) for seat in winners}
        before = {_identity(each.player): each for each in self.players}
        after = {
            who: Wins(player, (before[who].games if who in before else 0) + (who in won))
            for player in record.players
            for who in [_identity(player)]
        }
        return Evening(tuple((before | after).values()))


def _identity(player: Player) -> tuple[str | None, str, str]:
    return player.bot, player.name.casefold(), "" if player.name else player.face
