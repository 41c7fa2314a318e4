"""What everyone at an online table is called."""

from game.names import told_apart
from game.online.protocol.lobby import Lobby
from web.table.display_names import player_name


def names(lobby: Lobby) -> dict[str, str]:
    """What each person or bot is called, by key, and each winner who has gone."""
    # Only the seats make a table: with the rest, there may be more people than faces.
    seated, rest = [member.player for member in lobby.members], (*lobby.watchers, *lobby.former)
    called = [player_name(seated, seat) for seat in range(len(seated))]
    called += [player_name([member.player], 0) for member in rest]
    keys = (member.key for member in (*lobby.members, *rest))
    return dict(zip(keys, told_apart(called), strict=True))
