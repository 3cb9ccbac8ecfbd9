"""Boggle's rules and kernels: arrays in, arrays out, and no database."""
