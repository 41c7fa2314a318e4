"""A small neural network that scores a move from its features."""

from collections.abc import Mapping, Sequence

from game.bots.features import Features

OUTPUT = "(output)"


class NeuralNet:
    """One hidden layer, and a direct weight for each feature beside it.

    A feature's row holds its direct weight, then one for each hidden unit. The row `OUTPUT`
    holds what each unit adds to the score.
    """

    def __init__(self, rows: Mapping[str, Sequence[float]]) -> None:
        self.rows = rows
        self._output = rows[OUTPUT]

    @staticmethod
    def parse(table: str) -> "NeuralNet":
        """Read rows written as a name and then its weights, in hundredths."""
        rows: dict[str, list[float]] = {}
        for entry in table.split(";"):
            name, *weights = entry.split()
            rows[name] = [int(weight) / 100 for weight in weights]
        return NeuralNet(rows)

    def feed(self, features: Features, start: Sequence[float] = ()) -> list[float]:
        """Return each unit's input from these features, on top of the inputs `start`."""
        inputs = list(start) or [0.0] * len(self._output)
        units = range(len(inputs))
        for name, value in features.items():
            if value and (row := self.rows.get(name)):
                for unit in units:
                    inputs[unit] += value * row[unit]
        return inputs

    def score(self, features: Features, situation: Sequence[float]) -> float:
        """Score a move's features in a situation that has been fed. More is better."""
        inputs, output = self.feed(features, situation), self._output
        score = inputs[0]
        for unit in range(1, len(inputs)):
            if inputs[unit] > 0:
                score += inputs[unit] * output[unit]
        return score
