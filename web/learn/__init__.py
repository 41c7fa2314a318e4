"""Learning: the coach of the guided games, and Help at the table. Fetched when first asked for."""
