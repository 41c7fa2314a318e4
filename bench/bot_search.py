"""What search over sampled hands adds to the strongest bot: `python -m bench.bot_search`.

The bot plays the same deals with and without it, against `sensible`, whose play the search knows.
"""

from argparse import ArgumentParser
from math import sqrt
from random import Random
from statistics import fmean, stdev

from bench.guessed_round import guessed_round
from game import Match, Rules, View
from game.bots import BOTS, Bot, Choice
from game.bots.arena import Arena
from game.bots.bot import at_once, finish
from game.bots.card_counting import recall
from game.bots.move_scores import candidates, score_moves
from game.bots.odds import Odds
from game.bots.strongest import NETWORK
from game.cards import CARDS
from game.legal import legal_moves
from game.moves import Move
from game.round import Round
from game.rules import PRESETS
from game.sensible import sensible_move

SHORTLIST = 3
CLOSE_SCORE = 3.0
ENDGAME = 3
"""The search starts once a hand is this small: play-outs are then short, and tell moves apart."""
SURE = 1.5
"""The standard errors by which a move must lead in the play-outs to overrule the network."""


def sample(view: View, odds: Odds, rng: Random) -> Round:
    """Deal the unseen cards out as the bot's odds have them."""
    unseen = odds.unseen.expected
    left = [round(count) for count in unseen]
    hands = [list(view.hand) if seat == view.seat else [] for seat in range(len(view.sizes))]
    for seat, guess in odds.hands.items():
        likely = [held / (count or 1) for held, count in zip(guess.expected, unseen, strict=True)]
        for _ in range(guess.size):
            (card,) = rng.choices(CARDS, [each * n for each, n in zip(likely, left, strict=True)])
            left[card.rank] -= 1
            hands[seat].append(card)
    draw = [card for card in CARDS for _ in range(left[card.rank])]
    rng.shuffle(draw)
    return guessed_round(view, hands, draw)


def play_out(round_: Round, move: Move) -> tuple[bool, int]:
    """Make a move and play on sensibly; return whether its seat wins, and the moves made."""
    seat, moves = move.seat, 0
    while True:
        if move.card and round_.may_call(move.seat):
            round_.apply(Move(move.seat, "call"))
        round_.apply(move)
        moves += 1
        if round_.winner is not None:
            return round_.winner == seat, moves
        turn = round_.turn
        hand = round_.hands.cards[turn]
        move = sensible_move(legal_moves(round_, turn), hand, round_.after(turn))


def searcher(budget: int) -> Bot:
    """Return the strongest bot, with `budget` moves of play-outs for each close decision."""

    def choose(view: View, _rng: Random) -> Choice:
        if len(moves := candidates(view)) == 1:
            return Choice(moves[0])
        options = finish(score_moves(view, NETWORK)).options[:SHORTLIST]
        moves = [each.move for each in options if options[0].score - each.score < CLOSE_SCORE]
        if len(moves) == 1 or min(view.sizes) > ENDGAME:
            return Choice(moves[0])
        odds, rng = Odds(view, finish(recall(view))), Random(view.decision)
        leads: list[list[int]] = [[] for _ in moves]
        work = 0
        while work < budget or len(leads[0]) < 2:
            round_ = sample(view, odds, rng)
            results = [play_out(round_.copy(), move) for move in moves]
            for lead, (won, length) in zip(leads, results, strict=True):
                lead.append(won - results[0][0])
                work += length
        sure_leads = [fmean(lead) - SURE * stdev(lead) / sqrt(len(lead)) for lead in leads]
        return Choice(moves[sure_leads.index(max(sure_leads))])

    return BOTS["smart"]._replace(think=at_once(choose))


def wins(bot: Bot, seats: int, number: int) -> bool:
    rules = Rules.of(list(PRESETS)[number % len(PRESETS)])
    bots, seat = [BOTS["sensible"]] * seats, number % seats
    bots[seat] = bot
    return Arena(Match.new(rules, seats, f"search {number}"), bots, number).play_game() == seat


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--budget", type=int, default=5000, help="moves played out for a decision")
    options = parser.parse_args()
    bot = searcher(options.budget)
    for seats in (2, 4):
        gains = [
            wins(bot, seats, number) - wins(BOTS["smart"], seats, number)
            for number in range(options.games)
        ]
        reach = 1.96 * stdev(gains) / sqrt(len(gains))
        print(f"{seats} seats: {100 * fmean(gains):+.1f} ± {100 * reach:.1f} points", flush=True)


if __name__ == "__main__":
    main()
