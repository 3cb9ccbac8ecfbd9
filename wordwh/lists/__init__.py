"""Word lists and their frequency scores."""
