"""Wordle as it is played today: its legal guesses, and a forecast of its answer."""
