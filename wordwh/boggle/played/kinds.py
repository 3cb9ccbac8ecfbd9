"""What is stored of played rounds. Its tables have two owners: a list's rounds, and a player."""

from wordwh.mentions import command
from wordwh.warehouse.kinds import Content, Kind

# Named for the list that judged them, so that dropping a list takes no more of a player than that.
ROUNDS = Kind(
    "rounds",
    "select distinct list_name from _store.played_rounds",
    (
        Content(
            "played_rounds",
            command("ingest rounds"),
            ("rounds_v1", "round_entries_v1", "round_words_v1"),
            "rounds/status_of_rounds",
        ),
    ),
    gives_way=True,
)
PLAYERS_ROUNDS = Content(
    "player_fits",
    command("ingest rounds"),
    ("player_words_v1", "player_progress_v1"),
    "rounds/status_of_players",
)
