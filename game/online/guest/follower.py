"""Every browser's end of the table, the host's too: it follows the host, and keeps the books."""

from game.online.commands import Play
from game.online.guest.deal_check import note_view
from game.online.protocol import messages
from game.online.protocol.connections import BEAT, Connections
from game.online.protocol.game_updates import apply_update
from game.online.protocol.lobby import Lobby, Reaction
from game.online.protocol.roster import check_roster
from game.online.protocol.signing import Keys
from game.online.protocol.validation import ProtocolError, require
from game.online.save import GameCopy, TableState
from game.table.guest import Guest, Update
from game.table.messages import Scene

SILENCE = 3500
"""How long a host may go unheard before the screen says so."""
_KNOCK_GAP = 250
"""A page that wakes hears many pulses at once, and each knock is answered with the whole game."""


class Follower:
    """Out of step, it knocks at each pulse. A welcome puts it in step, until anything is missed."""

    def __init__(self, books: TableState, links: Connections, keys: Keys) -> None:
        self.updates: list[Update] = []
        self.reactions: list[tuple[str, Reaction]] = []
        self.was_let_in = self.turned_away = False
        self.heard_at = 0.0
        self._books = books
        self._links = links
        self._keys = keys
        self._guest: Guest | None = None
        self._in_step = False
        self._has_heard = False
        self._knocks_from = 0.0
        self._waiting_since: float | None = None

    @property
    def has_scene(self) -> bool:
        """Whether the game in the books has been shown."""
        return self._guest is not None and self._books.save.game is not None

    def is_lost(self, now: float) -> bool:
        """Tell whether the host is out of touch."""
        recent = self._has_heard and now - self.heard_at < SILENCE
        return not (recent and self._links.reaches(self._books.host))

    def scene(self, now: float) -> Scene | None:
        """Return the table as last shown. Without a host, its clock stands still."""
        if self._guest is None or not self.has_scene:
            return None
        if self._waiting_since is None:
            return self._guest.scene(now)
        return self._guest.scene(self._waiting_since)._replace(pause="play")

    def fall_out_of_step(self) -> None:
        """Take nothing more from the host until it has sent everything again."""
        self._in_step, self._knocks_from = False, 0

    def change_host(self, now: float) -> None:
        """Give a newly chosen host its time to be heard."""
        self.fall_out_of_step()
        self._has_heard, self.heard_at = False, now

    def watch(self, now: float) -> None:
        """Stop the screen's clock if the host has gone."""
        if self._waiting_since is None and self._guest and self.is_lost(now):
            self._waiting_since, self._in_step = now, False
            self._show_again(now)

    def knock(self) -> None:
        """Ask to be let in, once there is a name to give."""
        if self._books.save.name:
            self.offer_copy()
            self._links.send(self._books.host, messages.JoinRequest(self._books.save.name))

    def offer_copy(self) -> None:
        """Show the host what we hold, which may be more than it does."""
        save = self._books.save
        if save.lobby and self._books.host != self._links.me:
            self._links.send(
                self._books.host, messages.TableCopy(save.lobby, save.game and save.game.public)
            )

    def keep_clock(self, now: float) -> None:
        """Save the time left. It is done at each beat, so our own turn is charged one ahead."""
        if (game := self._books.save.game) and (scene := self.scene(now)):
            clock = scene.clock
            if clock and scene.view.turn == scene.view.seat and not scene.pause:
                clock = max(0, clock - BEAT)
            self._books.keep(game._replace(clock=clock))

    def play(self, play: Play, now: float) -> None:
        """Send the person's moves; with no host to take them, put their card back."""
        if self._guest is None or self._waiting_since is not None:
            self._show_again(now)
        else:
            intent = self._guest.intend(play.moves, now - play.ago, saves_only=play.saves_only)
            self._links.send(self._books.host, intent)

    def pulse(self, pulse: messages.Heartbeat, now: float) -> None:
        """Answer the host's heartbeat."""
        if self._may_follow(pulse):
            self._has_heard, self.heard_at = True, now
            self._links.send(self._books.host, messages.HeartbeatReply(pulse.stamp))
            if not (self._in_step and pulse.feeding) and now >= self._knocks_from:
                self._knocks_from = now + _KNOCK_GAP
                self.knock()

    def hear(self, message: messages.FromHost, now: float) -> None:
        """Take a message from the host."""
        if isinstance(message, messages.Full):
            self.turned_away = True
        elif isinstance(message, messages.Welcome):
            self._in_step = self._may_follow(message)
            self.was_let_in, self.turned_away = True, False
        elif self._in_step:
            self._has_heard, self.heard_at = True, now
            try:
                self._take(message, now)
            except ProtocolError:
                self._in_step = False
                raise

    def _may_follow(self, word: messages.Heartbeat | messages.Welcome) -> bool:
        game = self._books.save.game
        sworn = game and game.promised > word.term and game.roster.commitment == word.game
        return word.term == self._books.term and not sworn

    def _take(self, message: messages.FromHost, now: float) -> None:
        game = self._books.save.game
        match message:
            case Lobby():
                self._take_lobby(message)
            case messages.DealNotice():
                self._take_dealing(message)
            case messages.Reacted():
                self.reactions.append((message.key, message.reaction))
            case messages.GameUpdate() if game:
                self._take_step(message, game, now)
            case messages.Refused() if self._guest:
                self.updates.append(self._guest.hear(message.refusal, now))
            case messages.Reveal() if game and game.salts:
                self._books.keep(game._replace(revealed=message.secret))

    def _take_lobby(self, lobby: Lobby) -> None:
        require(lobby.is_sound, "an impossible lobby")
        save = self._books.save
        stays = save.game and lobby.in_game and lobby.games == save.game.roster.game
        if not stays:
            self._guest = None
        self._books.save = save._replace(lobby=lobby, game=save.game if stays else None)

    def _take_dealing(self, dealing: messages.DealNotice) -> None:
        save, (roster, share, nonce, salt) = self._books.save, dealing
        game, seat = save.game, roster.seat_of(self._links.me)
        if game is None or game.roster != roster:
            lobby = save.lobby
            require(lobby and lobby.in_game and lobby.games == roster.game, "another game")
            check_roster(roster, save.chain, save.invitation, self._keys)
            require(seat is None or (share and roster.is_share(seat, share)), "a false share")
            game, self._guest = GameCopy(roster, None if seat is None else share, nonce=nonce), None
        if seat is not None and roster.dealer != self._links.me:
            # Always the same one, or a host could ask again until it liked the cards.
            # If we have forgotten it, the signature shows that the host's is ours.
            signed = roster.salt_digest()
            if not salt or salt == game.salt or not self._keys.verify(self._links.me, signed, salt):
                salt = game.salt or self._keys.sign(signed)
            game = game._replace(salt=salt)
            self._links.send(self._books.host, messages.Salt(salt))
        self._books.keep(game)

    def _take_step(self, step: messages.GameUpdate, game: GameCopy, now: float) -> None:
        before = self._guest.scene(now).view if self._guest else None
        scene = apply_update(step, game, game.roster.seat_of(self._links.me), before)
        moves = game.moves[: step.known_moves] + step.moves
        later = game.with_steps(self._books.term, step.salts or game.salts, moves, step.seal)
        hosting = self._books.host == self._links.me
        if game.seal and game.term == later.term and len(moves) < len(game.moves) and not hosting:
            require(game.steps_shared_with(later) < len(later.steps), "moves taken back")
        seen = note_view(scene.view, len(moves))
        if later.sightings[-1:] != (seen,):
            later = later._replace(sightings=(*later.sightings, seen))
        self._books.keep(later)
        self._guest = self._guest or Guest(scene, now)
        self._waiting_since = None
        self.updates.append(self._guest.hear(scene, now))
        if hosting:
            self.keep_clock(now)
        if scene.view.awaiting == "over":
            self._links.send(self._books.host, messages.HasLastMove(game.roster.commitment))

    def _show_again(self, now: float) -> None:
        if scene := self.scene(now):
            self.updates.append(Update(scene))
