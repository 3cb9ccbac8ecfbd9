"""Looking words up, and choosing which to learn."""
