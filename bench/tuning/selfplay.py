"""Plays rounds for the tuner and notes every decision. It needs no NumPy, so PyPy can run it."""

import pickle
import sys
from array import array
from math import exp
from random import Random

from game import Match, Rules, View
from game.bots import BOTS, Bot, Choice
from game.bots.arena import Arena
from game.bots.bot import at_once, finish
from game.bots.features import Features
from game.bots.move_scores import Option, candidates, score_moves
from game.bots.neural_net import NeuralNet
from game.rules import LONG_GAME, PRESETS

SEATS = {2: 52, 3: 12, 4: 30, 5: 3, 6: 3}
RIVALS = {"self": 30, "sensible": 40, "easy": 20, "anyone": 10}
HOUSE_TABLES = 0.3
TEAM_TABLES = 0.2
SWITCHES = ("elements", "challenge", "jump_in", "seven_zero", "must_play", "draw_to_match")
FAMILY_SWITCHES = ("deflect", "multi_play", "number_finish")
POINTS_A_WIN = 120
"""In a long game the reward is the score, at this rate."""


class Table:
    """Rows of features, kept sparse."""

    def __init__(self, columns: dict[str, int]) -> None:
        self._columns = columns
        self.lengths, self.places, self.values = array("i"), array("i"), array("f")

    def add(self, features: Features) -> None:
        self.lengths.append(len(features))
        for name, value in features.items():
            self.places.append(self._columns.setdefault(name, len(self._columns)))
            self.values.append(value)

    def packed(self) -> tuple[bytes, bytes, bytes]:
        return self.lengths.tobytes(), self.places.tobytes(), self.values.tobytes()


class Learner:
    """A seat that picks its moves by chance, the better ones more often, and notes them."""

    def __init__(self, network: NeuralNet) -> None:
        self._network = network
        self.decisions: list[tuple[Features, list[Option], int]] = []
        self.bot = BOTS["smart"]._replace(think=at_once(self._choose))

    def _choose(self, view: View, rng: Random) -> Choice:
        moves = candidates(view)
        if len(moves) == 1:
            return Choice(moves[0])
        situation, options = finish(score_moves(view, self._network))
        odds = [exp(option.score - options[0].score) for option in options]
        (chosen,) = rng.choices(range(len(options)), odds)
        self.decisions.append((situation, options, chosen))
        return Choice(options[chosen].move)


def pick_rules(rng: Random) -> Rules:
    rules = PRESETS[rng.choice(list(PRESETS))].rules
    if rng.random() >= HOUSE_TABLES:
        return rules
    changes: dict[str, object] = {switch: True for switch in SWITCHES if rng.random() < 0.25}
    changes |= {switch: True for switch in FAMILY_SWITCHES if rng.random() < 0.25}
    changes["challenge"] = rng.random() < 0.5
    changes["stacking"] = rng.choice(("off", "same", "upward", "any"))
    changes["hand_size"] = rng.choice((5, 7, 7, 10))
    changes["target"] = LONG_GAME if rng.random() < 0.3 else 0
    return Rules.of(rules.preset, **changes)


def play_round(network: NeuralNet, seed: int) -> list[tuple[Learner, float]]:
    """Play one round at a table picked by chance; return each learner with its reward."""
    rng = Random(seed)
    rules = pick_rules(rng)
    seats = min(rng.choices(list(SEATS), list(SEATS.values()))[0], PRESETS[rules.preset].max_seats)
    rules = rules._replace(teams=seats % 2 == 0 and seats > 2 and rng.random() < TEAM_TABLES)
    (rival,) = rng.choices(list(RIVALS), list(RIVALS.values()))
    learners = [Learner(network) for _ in range(seats if rival == "self" else 1)]
    bots: list[Bot] = [learner.bot for learner in learners]
    while len(bots) < seats:
        bots.append(BOTS[rng.choice(("nana", "rocket", "chaos")) if rival == "anyone" else rival])
    match = Match.new(rules, seats, f"tuning {seed}")
    Arena(match, bots, rng.getrandbits(30)).play_round()
    end = match.view()
    stake = max(end.scores) / POINTS_A_WIN / (seats - 1) if rules.target else 1
    return [
        (learner, stake * ((end.winner in end.team(seat)) - len(end.team(seat)) / seats))
        for seat, learner in enumerate(learners)
    ]


def play(rows: dict[str, list[float]], seed: int, rounds: int) -> dict[str, object]:
    """Play some rounds, and return their decisions as flat arrays."""
    network, columns = NeuralNet(rows), {name: place for place, name in enumerate(rows)}
    situations, outcomes = Table(columns), Table(columns)
    widths, choices, lengths, rewards = array("i"), array("i"), array("i"), array("f")
    for number in range(rounds):
        for learner, reward in play_round(network, seed * rounds + number):
            lengths.append(len(learner.decisions))
            rewards.append(reward)
            for situation, options, chosen in learner.decisions:
                situations.add(situation)
                widths.append(len(options))
                choices.append(chosen)
                for option in options:
                    outcomes.add(option.features)
    return {
        "names": list(columns),
        "situations": situations.packed(),
        "outcomes": outcomes.packed(),
        "widths": widths.tobytes(),
        "choices": choices.tobytes(),
        "lengths": lengths.tobytes(),
        "rewards": rewards.tobytes(),
    }


if __name__ == "__main__":
    while order := pickle.load(sys.stdin.buffer):
        sys.stdout.buffer.write(pickle.dumps(play(*order)))
        sys.stdout.buffer.flush()
