"""Wordle games that people played: reading logs and chats, storing them, and their figures."""
