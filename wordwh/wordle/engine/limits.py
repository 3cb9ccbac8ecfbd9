"""The game's fixed numbers, and how large a game may be. docs/limits.md gives the reasons."""

from wordwh.errors import UserError

TURNS = 6
# The two openers that the articles rate best by letter position, and their usual rival.
DEBATED_OPENERS = ("saint", "crane", "raise")
# How many of the most informative first words are played out beside those.
INFORMATIVE_OPENERS = 3
DEFAULT_WIDTH = 100  # Enough to find the best tree of each of the six best openers.
# Wider, since a guess's bound cannot see which guesses keep good later ones legal.
DEFAULT_HARD_WIDTH = 200
NO_TREE = 1 << 38  # The cost of candidates that cannot all be won in time: above any real cost.

MAX_TOP_BY_GUESSES = 100
MAX_TURNS = 64  # What "no turn limit" comes to: the search has room for this many.
MAX_LENGTH = 10
MAX_CLUES_TYPED = 30
MAX_HISTORY_ROWS = 100_000
MAX_WIDTH = 1_000_000_000
MAX_PAIRS_RATED = 2_500_000_000
MAX_PAIRS_HELD = 500_000_000  # Two bytes each.


def check_pair_count(guess_count: int, answer_count: int, limit: int) -> None:
    if guess_count * answer_count > limit:
        raise UserError(
            f"{guess_count:,} guesses by {answer_count:,} possible answers is over the limit of"
            f" {limit:,} pairs. Use a shorter list of answers or of guesses."
        )
