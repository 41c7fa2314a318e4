"""What everyone at an online table is called, and looks like."""

from game.names import told_apart
from game.online.protocol.lobby import Lobby
from web.table.display_names import player_name
from web.table.seat_faces import faces_of


def names(lobby: Lobby) -> dict[str, str]:
    """What each person or bot is called, by key, and each winner who has gone."""
    # Only the seats make a table: with the rest, there may be more people than faces.
    seated, rest = [member.player for member in lobby.members], (*lobby.watchers, *lobby.former)
    called = [player_name(seated, seat) for seat in range(len(seated))]
    called += [player_name([member.player], 0) for member in rest]
    keys = (member.key for member in (*lobby.members, *rest))
    return dict(zip(keys, told_apart(called), strict=True))


def faces(lobby: Lobby) -> dict[str, str]:
    """The face of each of those. Only at the seats are no two alike."""
    seated = faces_of([member.player for member in lobby.members])
    rest = {each.key: faces_of([each.player])[0] for each in (*lobby.watchers, *lobby.former)}
    return dict(zip((member.key for member in lobby.members), seated, strict=True)) | rest


def winners(lobby: Lobby) -> list[tuple[str, str, int]]:
    """The face, name and wins of everyone who has won a game here."""
    face, name = faces(lobby), names(lobby)
    return [(face[each.key], name[each.key], each.wins) for each in lobby.tally]
