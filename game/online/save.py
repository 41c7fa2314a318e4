"""What one browser stores of a table. It brings a guest or a host back from a reload."""

from typing import Literal, NamedTuple

from game.formats.codec import parse, read, to_data, write
from game.online.protocol import format1
from game.online.protocol.game_copy import GameCopy
from game.online.protocol.invitation import Invitation
from game.online.protocol.lobby import Lobby, Name
from game.online.protocol.mandates import Chain
from game.online.protocol.roster import check_seats
from game.online.protocol.validation import Count, ProtocolError, reading, require
from game.players import Face

FORMAT = 2
_MAX_SAVE = 5_000_000


class TableSave(NamedTuple):
    """What is stored."""

    invitation: Invitation
    name: Name = ""
    visit: Count = 0
    """Rises each time that the table is opened here, so the latest tab can be told."""
    ending: Literal["closed", "removed"] | None = None
    chain: Chain = ()
    lobby: Lobby | None = None
    game: GameCopy | None = None
    face: Face = ""
    watching: bool = False
    """With the name and the face, how we ask to be let in."""

    @staticmethod
    @reading()
    def loads(text: str) -> "TableSave":
        """Read a save of any format, or raise `ProtocolError`."""
        match parse(text, _MAX_SAVE):
            case [1, by_position]:
                fields = format1.by_name(by_position)
            case {"format": number, **named} if number == FORMAT:
                fields = named
            case _:
                raise ProtocolError("another format")
        save: TableSave = read(TableSave, fields)
        save.check()
        return save

    def dumps(self) -> str:
        """Write the save."""
        return write({"format": FORMAT} | to_data(self))

    def check(self) -> None:
        """Ask of it what was asked of the messages that made it. Storage can be damaged too."""
        lobby, game = self.lobby, self.game
        require(lobby is None or lobby.is_sound, "an impossible lobby")
        if game:
            check_seats(game.roster)
            require(game.voters.keys, "no voters")
            require(lobby and lobby.is_playing(game.roster.number), "another game")
            if game.salts is not None or game.revealed:
                require(len(game.salts or ()) == len(game.roster.signers), "not a whole game")
