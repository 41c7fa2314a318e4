"""A whole game: its rounds and scores, and the gate that every move passes."""

from collections.abc import Sequence
from typing import Literal

from game.cards import Card
from game.deal import Position, StackedDeck, deal_round, set_position
from game.errors import IllegalMoveError
from game.events import Cause, Event
from game.formats.values import as_int, as_string
from game.legal import legal_moves
from game.moves import SHOUTS, Move
from game.record import MAX_SEED, Record, default_players
from game.refusals import why_not
from game.round import MID_TURN, Awaiting, Round
from game.rules import MIN_SEATS, Rules
from game.seating import check_seating, hand_sizes, team_of
from game.sensible import passive_move, sensible_move
from game.shuffle import first_dealer
from game.view import View

STALLED_AFTER = 20


class Match:
    """The game that a record describes, ready for its next move."""

    def __init__(self, record: Record) -> None:
        check_seating(record.rules, record.players)
        self._origin = record
        self._seats = range(len(record.players))
        self._moves: list[Move] = []
        self._decision = 0
        self._round_number = 1
        self._scores = [0 for _ in self._seats]
        self._missed = [0 for _ in self._seats]
        start = record.start or StackedDeck(first_dealer(record.seed, len(self._seats)))
        self._dealer = start.dealer
        if isinstance(start, Position):
            self._scores = list(start.scores)
            self._round = set_position(record.rules, start, record.seed)
        else:
            self._round = self._deal(start, self._seats)
        self._offered: Sequence[Move] = ()
        """The moves listed as legal since the last one was made. They need no second look."""
        for move in record.moves:
            self.push(move)

    @staticmethod
    def new(rules: Rules, seats: int, seed: str) -> "Match":
        """Deal a game. The same seed always gives the same cards."""
        as_int(seats, "seats", MIN_SEATS, rules.max_seats)
        as_string(seed, "seed", MAX_SEED)
        return Match(Record(rules, default_players(rules, seats), seed))

    @property
    def rules(self) -> Rules:
        """The options in force."""
        return self._origin.rules

    @property
    def record(self) -> Record:
        """The record of the game so far."""
        return self._origin._replace(moves=tuple(self._moves))

    @property
    def awaiting(self) -> Awaiting:
        """What the table waits for."""
        round_, target = self._round, self.rules.target
        if round_.winner is None or round_.is_deserted:
            return round_.awaiting
        return "deal" if self._scores[round_.winner] < target else "over"

    @property
    def turn(self) -> int | None:
        """The seat waited for; None between rounds and at the end."""
        return self._round.turn if self._round.winner is None else None

    @property
    def winner(self) -> int | None:
        """The winner of the game, once it is over."""
        return self._round.winner if self.awaiting == "over" else None

    @property
    def is_stalled(self) -> bool:
        """Whether the draw pile has run out so often that the table should `stop` the round."""
        return self._round.piles.ran_out >= STALLED_AFTER and self._round.winner is None

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Every seat's cards. For a replay only: a player gets a `view`."""
        return tuple(map(tuple, self._round.hands.cards))

    def legal_moves(self, seat: int | None = None) -> list[Move]:
        """List the play, draw, pass, name, swap and challenge moves of one seat, or of all."""
        round_ = self._round
        if seat == round_.turn or (seat is None and not round_.rules.jump_in):
            self._offered = legal_moves(round_, round_.turn)
            return self._offered.copy()
        if seat is None:
            return [move for each in round_.seated for move in self.legal_moves(each)]
        return legal_moves(round_, seat) if seat in round_.seated else []

    def push(self, move: Move | str) -> None:
        """Make a move, or raise `IllegalMoveError` and change nothing."""
        for offered in self._offered:
            if move is offered:
                self._moves.append(offered)
                self._decide(offered)
                break
        else:
            self._check_and_make(move)
        self._offered = ()

    def view(self, seat: int | None = None, *, since: int = 0) -> View:
        """Return what a seat may see; with no seat, what a watcher may.

        Its history leaves out the round's first `since` events.
        """
        round_, hands = self._round, self._round.hands
        in_play = round_.winner is None
        return View(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else tuple(hands.cards[self._seats.index(seat)]),
            drawn=round_.drawn if seat == round_.turn else None,
            legal=() if seat is None else tuple(self.legal_moves(seat)),
            may_call=seat is not None and self._may_call(seat) and seat not in hands.called,
            sizes=tuple(map(len, hands.cards)),
            top=round_.top,
            played=round_.played,
            suit=round_.suit,
            direction=round_.direction,
            awaiting=self.awaiting,
            turn=self.turn,
            decision=self._decision,
            debt=round_.debt,
            suspect=round_.suspect,
            run=round_.run,
            draw_count=len(round_.piles.draw),
            called=tuple(sorted(hands.called)),
            open=tuple(sorted(hands.open)),
            catchable=tuple(sorted(hands.catchable)),
            left=round_.left,
            round_number=self._round_number,
            winner=round_.winner,
            scores=tuple(self._scores),
            shown=() if in_play else self.hands,
            history=tuple(round_.history[since:]),
            out=round_.out,
            partner_hand=self._partner_hand(seat),
        )

    def _partner_hand(self, seat: int | None) -> tuple[Card, ...]:
        if seat is None or not self.rules.teams or seat in self._round.left:
            return ()
        [partner] = {*team_of(self.rules, seat, len(self._seats))} - {seat}
        return tuple(self._round.hands.cards[partner])

    def _check_and_make(self, move: Move | str) -> None:
        if isinstance(move, str) or not move.is_plain():
            move = Move.parse(str(move))
        if not self._allows(move):
            seat = move.seat if move.seat in self._seats else None
            raise IllegalMoveError(why_not(self.view(seat), move))
        self._moves.append(move)
        if move.verb in SHOUTS:
            self._round.apply(move)
        elif move.verb == "leave":
            self._decision += move.seat == self.turn
            self._leave(move.seat, "left")
        elif move.verb == "deal":
            self._decision += 1
            self._next_round()
        elif move.verb == "stop":
            self._decision += 1
            timed: Cause | None = "time" if self.rules.round_minutes else None
            self._round.stop("stalled" if self.is_stalled else timed)
            self._score()
        elif move.verb == "timeout":
            self._decision += 1
            self._time_out(move.seat)
        else:
            self._decide(move)

    def _allows(self, move: Move) -> bool:
        seat, verb = move.seat, move.verb
        if verb == "deal":
            return self.awaiting == "deal"
        if verb == "stop":
            return self.turn is not None
        if verb == "timeout":
            return seat == self.turn
        if verb not in SHOUTS and verb != "leave":
            return move in self.legal_moves(seat)
        if self.awaiting == "over" or seat not in self._round.seated:
            return False
        if verb == "call":
            return self._may_call(seat)
        aimed_well = verb != "catch" or move.target in self._seats
        return verb == "leave" or (self.rules.last_card == "clap" and aimed_well)

    def _may_call(self, seat: int) -> bool:
        return self._round.winner is None and self._round.may_call(seat)

    def _decide(self, move: Move) -> None:
        self._decision += 1
        self._missed[move.seat] = 0
        self._round.apply(move)
        if self._round.winner is not None:
            self._score()

    def _score(self) -> None:
        round_ = self._round
        if round_.winner is not None:
            for seat in team_of(self.rules, round_.winner, len(self._seats)):
                if seat == round_.winner or seat in round_.seated:
                    self._scores[seat] += round_.takings

    def _time_out(self, seat: int) -> None:
        round_, rules = self._round, self.rules
        self._missed[seat] += 1
        if self._missed[seat] == rules.remove_after:
            self._leave(seat, "removed")
            return
        round_.history.append(Event("timed_out", seat))
        choose = sensible_move if rules.on_timeout == "play" or rules.must_play else passive_move
        while True:
            move = choose(legal_moves(round_, seat), round_.hands.cards[seat], round_.after(seat))
            if move.card and round_.may_call(seat):
                round_.apply(Move(seat, "call"))
            round_.apply(move)
            if round_.awaiting not in MID_TURN:
                break
        self._score()

    def _leave(self, seat: int, how: Literal["left", "removed"]) -> None:
        in_play = self.turn is not None
        self._round.history.append(Event(how, seat))
        self._round.leave(seat)
        if in_play:
            self._score()

    def _next_round(self) -> None:
        seated = self._round.seated
        self._dealer = next((seat for seat in seated if seat > self._dealer), seated[0])
        self._round_number += 1
        self._round = self._deal(StackedDeck(self._dealer), seated)

    def _deal(self, deal: StackedDeck, seated: Sequence[int]) -> Round:
        usual = hand_sizes(self.rules, self._origin.players)
        sizes = [size if seat in seated else 0 for seat, size in enumerate(usual)]
        return deal_round(self.rules, sizes, deal, self._origin.seed, self._round_number)
