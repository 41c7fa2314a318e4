"""The progress file, which takes all that a player has earned to another device."""
