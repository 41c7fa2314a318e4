"""What the device remembers: saved games, History and settings."""
