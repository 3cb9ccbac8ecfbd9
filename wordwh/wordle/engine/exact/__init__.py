"""The search for the best play, which serves proofs, `best`, `review` and `next --by guesses`."""
