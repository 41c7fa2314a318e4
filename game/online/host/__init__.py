"""The host's side of an online table."""
