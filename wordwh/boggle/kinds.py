"""What is stored of Boggle."""

from wordwh.mentions import command
from wordwh.warehouse.kinds import Content, Kind

RUN = Kind(
    "run",
    "select run_name from _store.runs",
    (
        Content(
            "runs",
            command("simulate"),
            (
                "runs_v1",
                "editions_v1",
                "boards_v1",
                "board_words_v1",
                "board_probability_v1",
                "opportunity_v1",
                "vowel_outcomes_v1",
                "word_ranks_v1",
            ),
            "boggle/status_of_runs",
        ),
    ),
)
ESTIMATE = Kind(
    "estimate",
    "select list_name from _store.estimates",
    (
        Content(
            "estimates",
            command("estimate"),
            ("planted_probability_v1", "planted_interval_v1"),
            "boggle/status_of_estimates",
        ),
    ),
    gives_way=True,
)
SET = Kind(
    "set",
    "select set_name from _store.puzzle_sets",
    (
        Content(
            "puzzle_sets",
            command("boards make", name="SET"),
            ("puzzle_sets_v1", "puzzles_v1", "puzzle_words_v1"),
            "boggle/status_of_sets",
        ),
    ),
)
