"""The people whose games are stored. A player is one thing across all games."""
