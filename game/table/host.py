"""The host: it runs one game for its seats, and is the only one who sees every card."""

from collections.abc import Container, Mapping
from random import Random

from game.bots import BOTS, Bot
from game.errors import IllegalMoveError
from game.match import Match
from game.moves import SHOUTS, STOP, Move
from game.record import Record
from game.round import MID_TURN
from game.table.bot_seat import BotSeat
from game.table.clap_windows import ClapWindows
from game.table.clock import Countdown
from game.table.messages import Hold, Intent, Letter, Refusal, Scene
from game.table.race import Race
from game.view import View

FAIR_CLAP = 1200
"""How long bots hold their turn while a person's clap window is open."""
GRACE = 300
"""How long after the clock shows zero a move is still taken."""
IDLE_AFTER = 3
_NO_JUMP_IN = "not_your_turn"


class Host:
    """Told of an intent or of the time, it answers with letters; `deadline` says when to tick.

    `rng` drives the bots, and must owe nothing to the record's seed. `bots` replaces the bots
    that the record names at some seats, as a guided game does. After a reload, `clock` and
    `round_clock` are the times that were left, as in the last scene.
    """

    def __init__(
        self,
        record: Record,
        rng: Random,
        now: float,
        bots: Mapping[int, Bot] | None = None,
        *,
        clock: float | None = None,
        round_clock: float | None = None,
    ) -> None:
        self.players = record.players
        self.pace = 1.0
        """Multiplies the bots' pauses."""
        self.race = Race()
        self.sharing: Container[int] = ()
        """The seats that share a device with another. They may not jump in."""
        self._rng = rng
        self._away: tuple[int, ...] = ()
        self._match = Match(record)
        self._view = self._match.view()
        self._windows = ClapWindows()
        self._clock, self._round_clock = Countdown(), Countdown()
        self._hold: Hold | None = None
        self._paused_at: float | None = None
        self._missed = dict.fromkeys(self.people, 0)
        self._bots = {
            seat: BotSeat((bots or {}).get(seat) or BOTS[player.bot], rng, self._match.view(seat))
            for seat, player in enumerate(self.players)
            if player.bot
        }
        self._refusals: list[Letter] = []
        self._changed = True
        self._windows.watch(self._view.history, self._view.decision, now)
        self._restart_clock(now, clock)
        self._restart_round_clock(now, round_clock)
        self._update_pause(now)

    @property
    def record(self) -> Record:
        """The game so far, seed included."""
        return self._match.record._replace(players=self.players)

    @property
    def view(self) -> View:
        """The game as a watcher sees it."""
        return self._view

    @property
    def people(self) -> list[int]:
        """The seats that no bot plays."""
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @property
    def winner(self) -> int | None:
        """The winner of the game, once it is over."""
        return self._match.winner

    @property
    def winners(self) -> tuple[int, ...]:
        """The winner and any partner, once the game is over."""
        return () if self.winner is None else self._view.team(self.winner)

    @property
    def deadline(self) -> float | None:
        """When to call `tick` next. It lies in the past while a bot is thinking."""
        times = [self.race.deadline, self._timeout_at(), self._round_clock.runs_out]
        if self._paused_at is None:
            plays_from = self._bots_play_from()
            times += [bot.deadline(plays_from) for bot in self._bots.values()]
        return min((time for time in times if time is not None), default=None)

    def scene(self, seat: int | None, now: float) -> Scene:
        """Return the table as a seat, or a watcher, may see it."""
        view = self._view if seat is None else self._match.view(seat)
        pause = "idle" if self._is_idle() else self._hold
        clock, round_clock = self._clock.left(now), self._round_clock.left(now)
        return Scene(view, self.players, clock, pause, self._away, round_clock)

    def receive(self, seat: int, intent: Intent, now: float) -> list[Letter]:
        """Take what the person in a seat wants to do."""
        if self._is_idle():
            self._missed = dict.fromkeys(self._missed, 0)
            self._update_pause(now)
        moves = tuple(move._replace(seat=seat) for move in intent.moves)
        if moves and all(move.verb not in ("timeout", "stop") for move in moves):
            self._enter(seat, intent._replace(moves=moves), now)
        return self._letters(now)

    def tick(self, now: float) -> list[Letter]:
        """Do what has fallen due. The first tick sends everyone the opening scene."""
        self._settle(now)
        self._stop_if_due(now)
        timeout_at, turn = self._timeout_at(), self._view.turn
        if timeout_at is not None and timeout_at <= now and turn is not None:
            self._missed[turn] += 1
            self._push(Move(turn, "timeout"), now)
        for seat, bot in self._bots.items():
            # After a change the other bots have yet to see the table: they wait for the next tick.
            if self._changed or self._paused_at is not None:
                break
            if intent := bot.tick(now, self._bots_play_from()):
                self._enter(seat, intent, now)
        return self._letters(now)

    def hold(self, what: Hold | None, now: float) -> list[Letter]:
        """Stop the clock, or all play; None goes on. Nobody loses the time in between."""
        if what != self._hold:
            self._hold = what
            self._update_pause(now)
        return self._letters(now)

    # People who come and go. The next letters tell of it.

    def mark_away(self, seats: tuple[int, ...]) -> None:
        """Show these seats as away."""
        self._changed |= seats != self._away
        self._away = seats

    def stand_in(self, seat: int, bot: str | None, now: float) -> None:
        """Let a bot play a person's hand; None gives it back."""
        if bot == self.players[seat].bot:
            return
        player = self.players[seat]._replace(bot=bot)
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])
        if bot:
            self._bots[seat] = BotSeat(BOTS[bot], self._rng, self._match.view(seat))
        else:
            del self._bots[seat]
        self._missed = {person: self._missed.get(person, 0) for person in self.people}
        if seat == self._view.turn:
            self._restart_clock(now)
        self._update_pause(now)

    def dismiss(self, seat: int, now: float) -> None:
        """Take a seat out of the game, if it is still in it."""
        if seat not in self._view.left and self.winner is None:
            self._push(Move(seat, "leave"), now)

    # Intents.

    def _enter(self, seat: int, intent: Intent, now: float) -> None:
        if self._is_contested(seat, intent):
            self.race.enter(seat, intent, now)
            self._settle(now)
        else:
            self._carry_out(seat, intent, now, now)

    def _is_contested(self, seat: int, intent: Intent) -> bool:
        view, verb = self._view, intent.moves[-1].verb
        if seat in self.race or (self.race and seat in view.at_risk):
            return True
        if intent.moves[0].verb in ("clap", "catch"):
            return bool(view.at_risk)
        # Judged from public cards alone, or the wait would tell that someone holds the twin.
        return verb != "call" and view.rules.jump_in and _twin_may_be_held(view)

    def _settle(self, now: float) -> None:
        for claim in self.race.settle(now):
            self._carry_out(claim.seat, claim.intent, claim.made, now)

    def _carry_out(self, seat: int, intent: Intent, made: float, now: float) -> None:
        played = False
        for move in intent.moves:
            if played:
                intent = intent._replace(saves_only=True)
                if move.verb not in SHOUTS and not self._is_mid_turn(seat):
                    continue
            elif move.verb not in (*SHOUTS, "leave") and intent.decision != self._view.decision:
                return
            try:
                for effect in self._effects(move, intent, made):
                    self._push(effect, now)
            except IllegalMoveError as error:
                self._refusals.append(Letter(seat, Refusal(move, error.reason)))
                return
            played = played or move.verb not in SHOUTS
            if seat in self._missed:
                self._missed[seat] = 0

    def _is_mid_turn(self, seat: int) -> bool:
        return self._view.turn == seat and self._view.awaiting in MID_TURN

    def _effects(self, move: Move, intent: Intent, made: float) -> list[Move]:
        """Return what to record for a move: nothing for a shout that would change nothing."""
        if move.verb == "call":
            return [] if move.seat in self._view.called else [move]
        if move.verb in SHOUTS:
            return self._windows.hits(move, intent, self._view, made)
        if move.card and move.seat != self._view.turn and self._shares_device(move.seat):
            raise IllegalMoveError(_NO_JUMP_IN)
        if move.card and self._calls_for(move.seat):
            view = self._match.view(move.seat)
            if view.may_call and move in view.legal:
                return [Move(move.seat, "call"), move]
        return [move]

    def _shares_device(self, seat: int) -> bool:
        return seat in self.sharing and seat not in self._bots

    def _calls_for(self, seat: int) -> bool:
        return "auto_call" in self.players[seat].helps

    def _push(self, move: Move, now: float) -> None:
        self._match.push(move)
        before, self._view = self._view, self._match.view()
        self._windows.watch(self._view.news_since(before), self._view.decision, now)
        if self._view.decision != before.decision or self._view.turn is None:
            self._restart_clock(now)
        if None in (before.turn, self._view.turn):
            self._restart_round_clock(now)
        self._update_pause(now)
        self._stop_if_due(now)
        if self._view.turn is not None and (helped := [*filter(self._calls_for, self._view.open)]):
            self._push(Move(helped[0], "clap"), now)

    def _stop_if_due(self, now: float) -> None:
        runs_out = self._round_clock.runs_out
        if self._match.is_stalled or (runs_out is not None and runs_out <= now):
            self._push(STOP, now)

    def _letters(self, now: float) -> list[Letter]:
        letters = [letter for letter in self._refusals if letter.seat not in self._bots]
        self._refusals = []
        if self._changed:
            self._changed = False
            self.race.show(self._view.decision, now)
            seen_at = now if self._paused_at is None else self._paused_at
            for seat, bot in self._bots.items():
                bot.see(self._match.view(seat), seen_at, self.pace)
            letters += [Letter(seat, self.scene(seat, now)) for seat in (*self.people, None)]
        return letters

    # Time.

    def _restart_clock(self, now: float, left: float | None = None) -> None:
        full = 1000 * self._view.rules.turn_seconds
        allowed = full if left is None else min(left, full)
        timed = [seat for seat in self.people if "no_clock" not in self.players[seat].helps]
        self._clock.set(allowed if full and self._view.turn in timed else None, now)

    def _restart_round_clock(self, now: float, left: float | None = None) -> None:
        full = 60_000 * self._view.rules.round_minutes
        allowed = full if left is None else min(left, full)
        self._round_clock.set(allowed if full and self._view.turn is not None else None, now)

    def _timeout_at(self) -> float | None:
        runs_out, turn = self._clock.runs_out, self._view.turn
        if runs_out is None:
            return None
        # A move held in a race was in time; but a stream of them must not stop the clock.
        held = self.race.longest_hold if turn in self.race else 0
        return runs_out + GRACE + self.race.lag(turn) + held

    def _is_idle(self) -> bool:
        missed = [count for seat, count in self._missed.items() if seat not in self._view.left]
        return self._view.turn is not None and min(missed, default=0) >= IDLE_AFTER

    def _update_pause(self, now: float) -> None:
        self._changed = True
        paused = self._hold == "play" or self._is_idle()
        running = not paused and self._hold is None
        if running != self._clock.running:
            self._clock.run(now, running=running)
            self._round_clock.run(now, running=running)
        if paused and self._paused_at is None:
            self._paused_at = now
        elif not paused and self._paused_at is not None:
            for bot in self._bots.values():
                bot.delay(now - self._paused_at)
            self._paused_at = None

    def _bots_play_from(self) -> float:
        """Return when a bot may next begin a turn: after fair claps, its own and others' too."""
        fair = [
            self._windows.opened_at(seat) + FAIR_CLAP + self.race.lag(seat)
            for seat in self._view.open
            if seat not in self._bots
        ]
        shouts = [bot.shouts_at for bot in self._bots.values()]
        return max([0, *fair, *(time + 1 for time in shouts if time is not None)])


def _twin_may_be_held(view: View) -> bool:
    top = view.top
    has_twin = top.suit is not None and top.face != "0"
    return view.awaiting == "turn" and has_twin and view.discards().count(top) == 1
