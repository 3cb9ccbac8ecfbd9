"""Wordle: advice, ratings and strategies."""
