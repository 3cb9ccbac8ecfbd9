"""What is stored of a player's Wordle games."""

from wordwh.mentions import command
from wordwh.warehouse.kinds import Content

GAMES = Content(
    "wordle_games",
    command("ingest games"),
    (
        "wordle_players_v1",
        "wordle_games_v1",
        "wordle_turns_v1",
        "wordle_scores_v1",
        "wordle_months_v1",
        "wordle_openers_v1",
        "wordle_trends_v1",
        "wordle_standings_v1",
    ),
    "games/status_of_games",
)
