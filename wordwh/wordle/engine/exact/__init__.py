"""The search for the best play, for `strategy`, `best`, `review` and `next --by guesses`."""
