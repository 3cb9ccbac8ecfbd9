"""The study's matching, allocation and model: arrays in, arrays out, and no database."""
