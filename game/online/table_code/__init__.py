"""Joining by a code that is said aloud. It only lets someone ask the host for the invitation."""
