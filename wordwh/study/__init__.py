"""The memorisation study, from its design to its result."""
