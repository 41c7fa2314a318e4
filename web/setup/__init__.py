"""Choosing the rules and the seats, for a local game and in the lobby."""
