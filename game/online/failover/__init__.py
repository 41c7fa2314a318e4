"""What keeps a game going when its host is gone, or comes back with an old save."""
