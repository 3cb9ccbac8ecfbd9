"""Rows as pictures, for `chart`, the report and the site."""
