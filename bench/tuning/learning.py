"""Proximal policy optimisation, with a critic for a baseline, on the decisions of some rounds."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

COLUMNS = 160
"""Room for features."""
CLIP = 0.2
EPOCHS = 3
MINIBATCHES = 6
HORIZON = 0.75
"""How far the credit for a result reaches back from each decision to the one before."""
CRITIC_RATE = 0.001
CURIOSITY = 0.002
"""The reward for staying undecided, which keeps rare moves on trial."""


class Model:
    """The same network as `game.bots.neural_net`, with its gradient and an Adam optimiser."""

    def __init__(self, inputs: int, units: int, rng: np.random.Generator) -> None:
        self.weights = rng.normal(0, 0.12, (inputs, 1 + units)).astype(np.float32)
        """Row 0 is the output's; column 0 holds the direct weights."""
        self.weights[:, 0] = 0
        self._mean, self._square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self._steps = 0

    def forward(self, rows: Array) -> tuple[Array, Array]:
        units = rows @ self.weights
        np.maximum(units[:, 1:], 0, out=units[:, 1:])
        return units[:, 0] + units[:, 1:] @ self.weights[0, 1:], units

    def ascend(self, rows: Array, units: Array, slope: Array, rate: float) -> None:
        """Take a step, given the objective's slope by each row's score."""
        inner = np.outer(slope, self.weights[0]) * (units > 0)
        inner[:, 0] = slope
        gradient = rows.T @ inner
        gradient[0, 1:] = slope @ units[:, 1:]
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.002 * (gradient**2 - self._square)
        spread = np.sqrt(self._square / (1 - 0.998**self._steps)) + 1e-8
        step = self._mean / (1 - 0.9**self._steps) / spread
        step[:, 0] *= 4
        self.weights += rate * (step - 0.01 * self.weights)


class Batch:
    """Decisions, each with a row of features for each of its options."""

    def __init__(self, rows: Array, widths: Array, choices: Array) -> None:
        self.rows, self.widths, self.choices = rows, widths, choices
        self.starts = np.cumsum(widths) - widths
        self.chosen = self.starts + choices

    def part(self, picked: Array) -> "Batch":
        widths = self.widths[picked]
        shift = self.starts[picked] - (np.cumsum(widths) - widths)
        rows = np.repeat(shift, widths) + np.arange(widths.sum())
        return Batch(self.rows[rows], widths, self.choices[picked])

    def spread(self, each: Array) -> Array:
        return np.repeat(each, self.widths, axis=0)

    def total(self, rows: Array) -> Array:
        return np.add.reduceat(rows, self.starts)

    def chances(self, scores: Array) -> Array:
        odds = np.exp(scores - self.spread(np.maximum.reduceat(scores, self.starts)))
        return odds / self.spread(self.total(odds)) + 1e-12


def dense(packed: tuple[bytes, bytes, bytes]) -> Array:
    lengths, places = (np.frombuffer(part, np.int32) for part in packed[:2])
    rows = np.zeros((len(lengths), COLUMNS), np.float32)
    rows[np.repeat(np.arange(len(lengths)), lengths), places] = np.frombuffer(packed[2], np.float32)
    return rows


def advantages(values: Array, lengths: Array, rewards: Array, horizon: float) -> Array:
    """Estimate how much better than expected each decision turned out (GAE)."""
    ends, rewards, lengths = (
        np.cumsum(lengths)[lengths > 0] - 1,
        rewards[lengths > 0],
        lengths[lengths > 0],
    )
    following = np.roll(values, -1)
    following[ends] = rewards
    gains = following - values
    for back in range(1, lengths.max()):
        places = ends[lengths > back] - back
        gains[places] += horizon * gains[places + 1]
    return gains


def learn(
    policy: Model,
    critic: Model,
    played: dict[str, Any],
    rate: float,
    rng: np.random.Generator,
) -> str:
    """Improve both models on what `selfplay.play` returned, and say how it went."""
    widths, choices, lengths = (
        np.frombuffer(played[name], np.int32) for name in ("widths", "choices", "lengths")
    )
    rewards = np.frombuffer(played["rewards"], np.float32)
    batch = Batch(dense(played["outcomes"]), widths, choices)
    batch.rows += batch.spread(dense(played["situations"]))
    chances = batch.chances(policy.forward(batch.rows)[0])
    # The critic sees the move that the policy makes on average, never the one that it made.
    states = batch.total(batch.rows * chances[:, None])
    values = critic.forward(states)[0]
    gains = advantages(values, lengths, rewards, HORIZON)
    targets, before = values + gains, chances[batch.chosen]
    for _ in range(EPOCHS):
        for picked in np.array_split(rng.permutation(len(widths)), MINIBATCHES):
            _improve(policy, batch.part(picked), before[picked], gains[picked], rate)
            guessed, units = critic.forward(states[picked])
            critic.ascend(states[picked], units, targets[picked] - guessed, CRITIC_RATE)
    entropy = -batch.total(chances * np.log(chances)).mean()
    return f"reward {rewards.mean():+.3f}  entropy {entropy:.3f}  surprise {gains.std():.3f}"


def _improve(policy: Model, batch: Batch, before: Array, gains: Array, rate: float) -> None:
    scores, units = policy.forward(batch.rows)
    chances = batch.chances(scores)
    ratio = chances[batch.chosen] / before
    free = np.where(gains > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
    push = gains * ratio * free
    slope = -chances * batch.spread(push)
    slope[batch.chosen] += push
    logs = np.log(chances)
    slope -= CURIOSITY * chances * (logs - batch.spread(batch.total(chances * logs)))
    policy.ascend(batch.rows, units, slope, rate)
