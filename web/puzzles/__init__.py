"""The puzzle screen, and the endless run of puzzles."""
