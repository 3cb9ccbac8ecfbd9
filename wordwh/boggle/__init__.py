"""Boggle: runs, estimates and single boards."""
