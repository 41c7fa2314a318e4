"""The side of an online table that follows the host. The host's own screen uses it too."""
