"""Boggle as people play it: their rounds, judged and scored, and what they find."""
