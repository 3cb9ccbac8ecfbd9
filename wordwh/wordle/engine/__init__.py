"""Wordle's rules and searches, for any alphabet: arrays in, arrays out, and no database."""
