"""What each command shows on a terminal. Pipes, files, --format and Python get every column.

A command whose result has several shapes lists the columns of them all.
"""

from wordwh.output.short_table import (
    Shown,
    chance,
    chance_interval,
    chance_or_blank,
    interval,
    number,
    share,
    text,
    yes_or_blank,
)

_ON_BOARDS = (chance("probability", "on boards"), chance_interval("probability"))


_SHORT_VERDICTS = {"too close to call": "too close", "too few games": "", "no shared puzzle": ""}
_VERDICT = text("verdict", worded=lambda verdict: _SHORT_VERDICTS.get(verdict, verdict))
_RECORD = (
    number("rank"),
    text("player"),
    text("month", worded=lambda month: f"{month:%Y-%m}"),
    text("opener"),
    text("score", worded=lambda score: "lost" if score == 7 else str(score)),
    number("game_count", "games"),
    share("game_share", "share"),
    share("win_share", "won"),
    number("mean_score", "score", ".2f"),
    number("mean_over_par", "over par", "+.2f"),
    interval("+.2f", "over_par_ci_low", "over_par_ci_high"),
)


def _range(low: float, high: float) -> str:
    return f"{round(low, 2):g} to {round(high, 2):g}"


SHORT_TABLES: dict[str, tuple[Shown, ...]] = {
    "compare --lists": (
        text("change"),
        text("word"),
        number("points"),
        *_ON_BOARDS,
        number("opportunity", "points a board", ".4f"),
    ),
    "editions design": (
        text("measure"),
        text("edition"),
        number("value", format=",.2f"),
        interval(",.2f"),
    ),
    "find": (
        text("front_hooks", "front hooks"),
        text("word"),
        text("back_hooks", "back hooks"),
        number("points"),
        *_ON_BOARDS,
    ),
    "ingest rounds": (
        text("board"),
        text("player"),
        number("round_number", "round"),
        number("word_count", "words"),
        number("points"),
        number("uncancelled_points", "score"),
        number("available_points", "on the board"),
    ),
    "learn": (
        number("rank"),
        text("family", "words", lambda family: family.replace(" ", ", ")),
        *_ON_BOARDS,
        number("opportunity", "points a board", ".3f"),
        text("evidence", "why learn it"),
    ),
    "wordle openings": (
        text("words"),
        number("entropy_bits", "bits", ".3f"),
        yes_or_blank("is_proven", "proven"),
        number("expected_remaining", "words left", ",.1f"),
        number("largest_group", "at worst"),
    ),
    "wordle par": (
        text("word"),
        number("mean_guesses", "par (simulated)", ".2f"),
        number("std_error", "standard error", ".2f"),
        share("lost_share", "games lost"),
    ),
    "wordle stats": (*_RECORD, _VERDICT),
    "wordle stats --by rank": (
        *_RECORD,
        number("mean_over_others", "over others", "+.2f"),
        interval("+.2f"),
        _VERDICT,
    ),
    "wordle stats --against": (
        text("player"),
        text("rival"),
        number("game_count", "games"),
        number("difference", format="+.2f"),
        interval("+.2f"),
        _VERDICT,
    ),
    "learn --player": (
        number("rank"),
        text("word"),
        text("status"),
        number("ceiling", format=".3f"),
        interval(".3f"),
        text("evidence"),
    ),
    "wordle backtest": (
        text("method"),
        number("puzzle_count", "puzzles"),
        text("words"),
        number("answer_count", "answers"),
        number("expected_count", "expected", ".1f"),
        number("mean_guesses", "guesses", ".2f"),
        Shown("95% interval", ("ci_low", "ci_high"), _range),
        number("lost_count", "lost"),
        number("mean_bits", "bits", ".2f"),
        text("puzzle_date", "date"),
        text("answer"),
        chance("probability", "chance"),
        text("guesses"),
    ),
    "wordle forecast": (
        text("word"),
        chance("probability", "chance"),
        text("last_used", "last used"),
    ),
    "wordle review": (
        text("puzzle_date", "date"),
        text("answer"),
        number("guess_count", "guesses"),
        yes_or_blank("is_won", "won"),
        number("cost", format=".2f"),
        number("luck", format="+.2f"),
    ),
    "wordle next": (
        number("board"),
        text("hint"),
        text("value"),
        text("word"),
        yes_or_blank("could_win", "could win"),
        chance_or_blank("probability", "chance"),
        share("win_probability", "wins in time"),
        number("expected_wins", "boards solved", ".2f"),
        number("expected_guesses", "guesses to go", ".3f"),
        number("entropy_bits", "bits", ".2f"),
        number("expected_remaining", "words left", ",.1f"),
        number("largest_group", "at worst"),
    ),
}
