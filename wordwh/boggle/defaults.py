"""The settings of the published Boggle study, which commands start from."""

DEFAULT_BOARDS = 15_000
DEFAULT_EDITION = "new"
DEFAULT_SEED = 20161126
