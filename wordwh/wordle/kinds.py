"""What is stored of Wordle."""

from wordwh.mentions import command
from wordwh.warehouse.kinds import Content, Kind

RESULTS = Kind(
    "wordle",
    "select name from _store.wordle_dependencies",
    (
        Content(
            "wordle_ratings",
            command("wordle rate"),
            ("opener_information_v1",),
            "wordle/status_of_ratings",
        ),
        Content(
            "wordle_strategies",
            command("wordle strategy"),
            ("strategies_v1", "strategies_v2", "strategy_steps_v1", "answer_difficulty_v1"),
            "wordle/status_of_strategies",
        ),
        Content(
            "wordle_bounds",
            command("wordle best"),
            ("opener_bounds_v1",),
            "wordle/status_of_bounds",
        ),
    ),
    gives_way=True,
)

FORECAST = Kind(
    "forecast",
    "select 'today' from _store.daily_words limit 1",
    (
        Content(
            "daily_words",
            command("wordle forecast"),
            ("answer_forecast_v1", "forecast_coefficients_v1"),
            "wordle/status_of_forecast",
        ),
    ),
    gives_way=True,
)

PAR = Kind(
    "par",
    "select 'par' from _store.par_games limit 1",
    (Content("par_games", command("wordle par"), ("answer_par_v1",), "wordle/status_of_par"),),
    gives_way=True,
)
