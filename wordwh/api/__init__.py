"""The public Python API, whose methods are also the commands."""
