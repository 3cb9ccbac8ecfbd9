"""What is stored of word lists."""

from wordwh.mentions import command
from wordwh.warehouse.kinds import Content, Kind

HISTORY_AND_WEIGHTS = (
    Content(
        "wordle_puzzles",
        command("ingest history"),
        ("wordle_history_v1",),
        "wordle/status_of_histories",
    ),
    Content(
        "list_weights",
        command("ingest wordle", weights="SOURCE"),
        ("word_weights_v1",),
        "lists/status_of_weights",
    ),
)

LIST = Kind(
    "list",
    "select list_name from _store.lists",
    (
        Content(
            "lists",
            command("ingest dictionary"),
            (
                "word_lists_v1",
                "words_v1",
                "default_lists_v1",
                "word_hooks_v1",
                "word_endings_v1",
                "distinct_letters_v1",
                "letter_frequency_v1",
                "letter_given_letter_v1",
                "letter_multiplicity_v1",
                "letter_pairs_v1",
                "letter_position_v1",
                "opener_rating_v1",
                "vowel_given_position_v1",
                "vowel_patterns_v1",
            ),
            "lists/status",
        ),
        Content("list_scorings", command("ingest wordfreq"), ("letter_vs_language_v1",)),
        *HISTORY_AND_WEIGHTS,
    ),
)
