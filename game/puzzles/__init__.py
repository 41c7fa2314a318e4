"""Puzzles: with every card face up, go out without taking one. See docs/puzzles.md."""
