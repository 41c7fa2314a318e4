"""Python runs this first. `interpreter.js` turns the collector on once the game is imported."""

import gc

gc.disable()
