"""What players see of an online table."""
