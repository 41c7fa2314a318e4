"""The podium and the awards of `Results`. They are downloaded while the game is played."""
