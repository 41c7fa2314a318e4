"""Sound levels in decibels below full scale, and the threshold that a clap must reach."""

SILENCE = -75
THRESHOLDS = range(-65, -19)
USUAL_THRESHOLD = -49
HEADROOM = 20
"""How much softer or less clear than the test clap a later one may be."""


def threshold_for(clap: float) -> int:
    """The threshold that suits a player whose test clap had this level."""
    return max(THRESHOLDS[0], min(THRESHOLDS[-1], round(clap) - HEADROOM))


def on_meter(level: float) -> float:
    """How far along the meter a level lies, from 0 to 1."""
    return max(0, min(1, 1 - level / SILENCE))
