"""The one owner of a browser's save. Each way in which that can change is a method.

| role | becomes | when |
| --- | --- | --- |
| `guest` | `host_elect` | `adopt` takes a mandate that names this browser |
| `guest`, `host_elect` | `host` | named, with the secret: `adopt`, `learn_secret`, `recover` |
| `host` | `host_elect` | `recover` finds a later game, whose secret must be rebuilt |
| `host`, `host_elect` | `guest` | `adopt` takes a mandate that names another |
| any | `gone` | `end` |
"""

from typing import Any, Literal

from game.online.protocol.game_copy import GameCopy, SeenView
from game.online.protocol.lobby import Lobby
from game.online.protocol.mandates import Chain, host_of, term_of
from game.online.protocol.signing import Keys
from game.online.protocol.voters import Retirement
from game.online.save import TableSave
from game.online.status import Ending

Role = Literal["guest", "host_elect", "host", "gone"]


class TableState:
    """The save as it stands, and what follows from it. `me` is this browser's key."""

    def __init__(self, save: TableSave, keys: Keys) -> None:
        self.keys, self.me = keys, keys.public
        self._save = save._replace(visit=save.visit + 1)
        self._ending: Ending | None = save.ending

    @property
    def save(self) -> TableSave:
        """What is to be stored."""
        return self._save

    @property
    def ending(self) -> Ending | None:
        """Why this browser is no longer at the table."""
        return self._ending

    @property
    def host(self) -> str:
        """The key of the host whom this browser believes."""
        return host_of(self._save.chain, self._save.invitation)

    @property
    def term(self) -> int:
        """That host's term."""
        return term_of(self._save.chain)

    @property
    def role(self) -> Role:
        """What this browser is to the table."""
        if self._ending:
            return "gone"
        if self.host != self.me:
            return "guest"
        game = self._save.game
        can_run = game is None or (game.secret and game.promised <= self.term)
        return "host" if self._save.lobby and can_run else "host_elect"

    def rename(self, name: str) -> None:
        """Go by this name."""
        self._change(name=name)

    def choose_entry(self, face: str, *, watching: bool) -> None:
        """Ask for this face, and for a seat or none, whenever we are new to the lobby."""
        self._change(face=face, watching=watching)

    def take_lobby(self, lobby: Lobby) -> None:
        """Take the host's lobby, and drop a game that is no longer on the table."""
        game = self._save.game
        stays = game and lobby.is_playing(game.roster.number)
        self._change(lobby=lobby, game=game if stays else None)
        if own := lobby.member(self.me):
            self.choose_entry(own.face, watching=own.watching)

    def begin_game(self, game: GameCopy) -> None:
        """Hold the game that the lobby has announced."""
        self._change(game=game)

    def give_salt(self, salt: str) -> None:
        """Remember our randomness for the deal."""
        self._change_game(salt=salt)

    def advance(self, game: GameCopy, seen: SeenView) -> None:
        """Hold the game with its latest moves, and remember what was shown of it."""
        news = () if game.seen_views[-1:] == (seen,) else (seen,)
        self._change(game=game._replace(seen_views=game.seen_views + news))

    def keep_clock(self, clock: float | None) -> None:
        """Remember the time left for the decision that is waited for."""
        self._change_game(clock=clock)

    def keep_round_clock(self, left: float | None) -> None:
        """Remember the time left in a timed round."""
        self._change_game(round_clock=left)

    def reveal(self, secret: str) -> None:
        """Take the secret of a game that has ended."""
        self._change_game(revealed=secret)

    def promise(self, term: int) -> None:
        """Follow no host of an earlier term in this game again."""
        self._change_game(promised=term)

    def adopt(self, chain: Chain) -> None:
        """Believe another host, and drop any game but the one that it was chosen to go on with."""
        game, lobby = self._save.game, self._save.lobby
        if chain and chain[-1].restart:
            self._change(chain=chain, game=None, lobby=lobby and lobby._replace(in_game=False))
        elif chain and game and game.roster == chain[-1].roster:
            self._change(chain=chain)
            if not game.voters.includes(chain[-1].voters):
                self.retire(chain[-1].retirements)
        else:
            self._change(chain=chain, game=None)
            if self.host == self.me and lobby and lobby.in_game:
                # Hosting from this lobby would put away the game that the guests still hold.
                self._change(lobby=None)

    def agree_to_retire(self, key: str) -> None:
        """Sign no other retirement at this step."""
        self._change_game(retiring=key)

    def retire(self, retirements: tuple[Retirement, ...]) -> None:
        """Stop counting these people."""
        self._change_game(retirements=retirements, retiring=None)

    def keep_share(self, share: str) -> None:
        """Hold a share for a smaller majority."""
        game = self._save.game
        if game and share not in (game.share, *game.later_shares):
            self._change_game(later_shares=(*game.later_shares, share))

    def learn_secret(self, secret: str) -> None:
        """Take the secret that a majority's shares have made."""
        self._change(game=self._save.game and self._save.game.with_secret(secret, self.me))

    def recover(self, lobby: Lobby, game: GameCopy | None) -> None:
        """Take up what a guest's copy has shown to be later than our own."""
        self._change(lobby=lobby, game=game)

    def end(self, ending: Ending) -> None:
        """Leave the table. Whoever `left` may return; a `replaced` tab keeps its hands off."""
        self._ending = ending
        if ending != "replaced":
            self._change(ending=None if ending == "left" else ending, lobby=None, game=None)

    def _change(self, **changes: Any) -> None:
        self._save = self._save._replace(**changes)

    def _change_game(self, **changes: Any) -> None:
        self._change(game=self._save.game and self._save.game._replace(**changes))
