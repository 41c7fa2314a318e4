"""Follows the host: asks to be let in, takes what the host sends, and sends the person's moves."""

from typing import Literal

from game.online.commands import Play
from game.online.guest.deal_check import note_view
from game.online.guest.device_guests import DeviceGuests
from game.online.protocol import messages
from game.online.protocol.connections import BEAT, Connections
from game.online.protocol.game_copy import GameCopy
from game.online.protocol.game_updates import apply_update
from game.online.protocol.lobby import Lobby, Reaction
from game.online.protocol.mandates import check_roster
from game.online.protocol.validation import ProtocolError, require
from game.online.state import TableState
from game.table.guest import Update
from game.table.messages import Refusal, Scene

SILENCE = 3500
"""How long a host may go unheard before the screen says so."""
_REQUEST_GAP, _RELAY_REQUEST_GAP = 250, 4000
"""Heartbeats come in bunches after a sleep or by relay, and each request brings the whole game."""

Contact = Literal["searching", "asking", "turned_away", "following"]
_Change = Literal["heartbeat", "welcome", "full", "missed", "silence"]
_TRANSITIONS: dict[Contact, dict[_Change, Contact]] = {
    # No host is heard.
    "searching": {"heartbeat": "asking", "welcome": "following"},
    # In these two, each heartbeat is answered with a request to be let in.
    "asking": {"welcome": "following", "full": "turned_away", "silence": "searching"},
    "turned_away": {"welcome": "following", "silence": "searching"},
    # Only here are the lobby and the game taken from the host.
    "following": {"missed": "asking", "full": "turned_away", "silence": "searching"},
}
"""A change that a state does not list leaves it as it is."""


class Follower:
    """Every browser has one, the host's too."""

    def __init__(self, state: TableState, peers: Connections) -> None:
        self.contact: Contact = "searching"
        self.updates: list[Update] = []
        self.reactions: list[tuple[str, Reaction]] = []
        self.was_let_in = False
        self.heard_at = 0.0
        self.host_name = ""
        self._state = state
        self._peers = peers
        self._guests: DeviceGuests | None = None
        self._asks_from = 0.0
        self._frozen_at: float | None = None

    @property
    def has_scene(self) -> bool:
        """Whether the saved game has been shown."""
        return self._guests is not None and self._state.save.game is not None

    def is_lost(self, now: float) -> bool:
        """Tell whether the host is out of touch."""
        silence = SILENCE * self._peers.patience(self._state.host)
        recent = self.contact != "searching" and now - self.heard_at < silence
        return not (recent and self._peers.reaches(self._state.host))

    def scene(self, now: float, seat: int | None = None) -> Scene | None:
        """Return the table as last shown, to a seat. Without a host, its clock stands still."""
        if self._guests is None or not self.has_scene:
            return None
        if self._frozen_at is None:
            return self._guests.scene(now, seat)
        return self._guests.scene(self._frozen_at, seat)._replace(pause="play")

    def resync(self) -> None:
        """Take nothing more from the host until it has sent everything again."""
        self._go("missed")
        self._asks_from = 0

    def change_host(self, now: float) -> None:
        """Give a newly chosen host its time to be heard."""
        self._go("silence")
        self._asks_from, self.heard_at = 0, now

    def watch(self, now: float) -> None:
        """Notice that the host has gone, and stop the screen's clock."""
        if self.is_lost(now):
            self._go("silence")
            if self._guests and self._frozen_at is None:
                self._frozen_at = now
                self._state.keep_round_clock(self._guests.scene(now).round_clock)
                self._show_again(now)

    def ask_to_join(self) -> None:
        """Ask to be let in, once there is a name to give."""
        if (save := self._state.save).name:
            self.offer_copy()
            self._send(messages.JoinRequest(save.name, save.face, save.watching))

    def offer_copy(self) -> None:
        """Show the host what we hold, which may be more than it does."""
        save = self._state.save
        if save.lobby and self._state.role == "guest":
            self._send(messages.TableCopy(save.lobby, save.game and save.game.public))
            if save.game and save.game.retirements:
                self._send(messages.Retired(save.game.roster.commitment, save.game.retirements))

    def keep_clock(self, now: float) -> None:
        """Save the time left. It is done at each beat, so our own turn is charged one ahead."""
        if self._guests and (scene := self.scene(now)):
            own = scene.view.turn in self._guests.seats and not scene.pause
            self._state.keep_clock(scene.clock and max(0, scene.clock - BEAT * own))
            self._state.keep_round_clock(scene.round_clock)

    def play(self, play: Play, now: float) -> None:
        """Send the person's moves; with no host to take them, put their card back."""
        if self._guests is None or self._frozen_at is not None:
            self._show_again(now)
        else:
            self._send(self._guests.intend(play, now))

    def answer(self, heartbeat: messages.Heartbeat, now: float) -> None:
        """Answer the host's heartbeat."""
        if self._may_follow(heartbeat):
            self._go("heartbeat")
            self.heard_at, self.host_name = now, heartbeat.name or self.host_name
            self._send(messages.HeartbeatReply(heartbeat.stamp))
            if not (self.contact == "following" and heartbeat.feeding) and now >= self._asks_from:
                self._asks_from = now + (_RELAY_REQUEST_GAP if self._by_relay else _REQUEST_GAP)
                self.ask_to_join()

    def hear(self, message: messages.FromHost, now: float) -> None:
        """Take a message from the host."""
        if isinstance(message, messages.Full):
            self._go("full")
        elif isinstance(message, messages.Welcome):
            self._go("welcome" if self._may_follow(message) else "missed")
            self.was_let_in = True
        if self.contact == "following":
            self.heard_at = now
            try:
                self._take(message, now)
            except ProtocolError:
                self._go("missed")
                raise

    @property
    def _by_relay(self) -> bool:
        return self._peers.relay_trip(self._state.host) is not None

    def _go(self, change: _Change) -> None:
        self.contact = _TRANSITIONS[self.contact].get(change, self.contact)

    def _send(self, message: messages.Message) -> None:
        self._peers.send(self._state.host, message)

    def _may_follow(self, word: messages.Heartbeat | messages.Welcome) -> bool:
        game = self._state.save.game
        bound = game and game.promised > word.term and game.roster.commitment == word.commitment
        return word.term == self._state.term and not bound

    def _take(self, message: messages.FromHost, now: float) -> None:
        game = self._state.save.game
        match message:
            case Lobby():
                require(message.is_sound, "an impossible lobby")
                self._state.take_lobby(message)
                if self._by_relay and not message.member(self._state.host):
                    self._go("silence")  # It has left, and no channel will close to say so.
            case messages.DealNotice():
                self._take_deal(message)
            case messages.Reacted():
                self.reactions.append((message.key, message.reaction))
            case messages.GameUpdate() if game:
                self._take_update(message, game, now)
            case messages.Refused() if self._guests and game:
                self.updates.append(self._guests.refuse(Refusal(*message), now))
            case messages.Reveal() if game and game.salts:
                self._state.reveal(message.secret)
        if self._state.save.game is None:
            self._guests = None

    def _take_deal(self, notice: messages.DealNotice) -> None:
        save, me, roster, share = self._state.save, self._state.me, notice.roster, notice.share
        game, place = save.game, roster.place_of(me)
        if game is None or game.roster != roster:
            require(save.lobby and save.lobby.is_playing(roster.number), "another game")
            check_roster(roster, save.chain, save.invitation, self._state.keys)
            require(place is None or (share and roster.is_share(place, share)), "a false share")
            game = GameCopy(roster, None if place is None else share, nonce=notice.nonce)
            self._state.begin_game(game)
            self._guests = None
        if place is not None and roster.dealer != me:
            # Always the same one, or a host could ask again until it liked the cards.
            # If we have forgotten it, the signature shows that the host's is ours.
            salt, signed = notice.salt, roster.salt_digest()
            if not salt or salt == game.salt or not self._state.keys.verify(me, signed, salt):
                salt = game.salt or self._state.keys.sign(signed)
            self._state.give_salt(salt)
            self._send(messages.Salt(salt))

    def _take_update(self, update: messages.GameUpdate, game: GameCopy, now: float) -> None:
        before = self._guests.scene(now).view if self._guests else None
        scenes = apply_update(update, game, game.roster.seats_of(self._state.me), before)
        scene = scenes[-1]
        moves, hosting = game.moves[: update.known_moves] + update.moves, self._state.role == "host"
        later = game.with_entries(self._state.term, update.salts or game.salts, moves, update.seal)
        if game.seal and game.term == later.term and len(moves) < len(game.moves) and not hosting:
            require(game.entries_shared_with(later) < len(later.entries), "moves taken back")
        seen = note_view(scene.view, len(moves), game.roster.format, update.parts)
        self._state.advance(later, seen)
        self._guests, self._frozen_at = self._guests or DeviceGuests(scenes, now), None
        self.updates += self._guests.hear(scenes, now)
        self._state.keep_round_clock(scene.round_clock)
        if hosting:
            self.keep_clock(now)
        if scene.view.awaiting == "over":
            self._send(messages.HasLastMove(game.roster.commitment))

    def _show_again(self, now: float) -> None:
        scenes = (self.scene(now, seat) for seat in self._guests.seats) if self._guests else ()
        self.updates += [Update(scene) for scene in scenes if scene]
