"""Rows as tables and files, with their credits."""
