"""A monkey that plays at random, and the oracles that watch it."""
