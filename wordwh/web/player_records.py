"""What a player's page shows of each game. The views give every figure.

Charts are drawn once the file is closed, so that no save has to wait for them.
"""

from typing import Any

from wordwh.bundled import sql_file
from wordwh.output.charts.chart import Chart
from wordwh.output.charts.plan import NARROW, WIDE, Plan
from wordwh.output.rows import Rows, records, rows_of, typed_rows
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.wordle.played.findings import on_player

Record = dict[str, Any]

LISTED_ROWS = 10
# With fewer games, a month's interval is wider than the whole range of scores.
FEWEST_GAMES_A_MONTH = 3
FEWEST_MONTHS = 3
_LABELS = {
    "month": "Month",
    "puzzle_date": "Day",
    "score": "Score (a loss is 7)",
    "mean_score": "Mean score (a loss is 7)",
    "mean_over_par": "Guesses over par",
    "last_round": "Round",
    "share": "Share of available points",
}
_BY_GAME = Plan("puzzle_date", "score", kind="point", labels=_LABELS)
_BY_MONTH = {
    "score": Plan("month", "mean_score", None, "ci_low", "ci_high", "point", labels=_LABELS),
    "over_par": Plan(
        "month",
        "mean_over_par",
        None,
        "over_par_ci_low",
        "over_par_ci_high",
        "point",
        labels=_LABELS,
    ),
}
_PROGRESS = {"last_round": int, "share": float, "length": str, "ci_low": float, "ci_high": float}


def wordle_record(job: Job, player: str) -> Record | None:
    with job.reading() as warehouse:
        if not (totals := records(_own(warehouse, player, "wordle_players_v1"))):
            return None
        has_rivals = warehouse.value("select count(distinct player) > 1 from _store.wordle_games")
        costliest = warehouse.relation(
            sql_file("web/costliest_guesses"), player=player, top=LISTED_ROWS
        )
        record = {
            "totals": totals[0],
            "answers": on_player(warehouse, player, has_rivals=has_rivals),
            "scores": records(_own(warehouse, player, "wordle_scores_v1", "order by score")),
            "costliest": records(rows_of(costliest)),
            "latest": _latest(warehouse, player, "wordle_games_v1", "puzzle_date"),
        }
        rows, plan = _trend(warehouse, player)
    return record | {
        "trend": _pictures(rows, plan) if len(rows) > 1 else None,
        "fewest_games": None if plan is _BY_GAME else FEWEST_GAMES_A_MONTH,
    }


def _trend(warehouse: Warehouse, player: str) -> tuple[Rows, Plan]:
    """By month, in the measure of the trend's verdict; or game by game, until there are enough."""
    enough = f"and game_count >= {FEWEST_GAMES_A_MONTH}"
    if len(months := _own(warehouse, player, "wordle_months_v1", enough)) < FEWEST_MONTHS:
        return _own(warehouse, player, "wordle_games_v1", "and score is not null"), _BY_GAME
    trends = records(_own(warehouse, player, "wordle_trends_v1"))
    return months, _BY_MONTH[trends[0]["measure"]]


def boggle_record(job: Job, player: str) -> Record | None:
    with job.reading() as warehouse:
        if not (latest := _latest(warehouse, player, "rounds_v1", "round_number")):
            return None
        progress = records(rows_of(warehouse.relation(sql_file("web/progress"), player=player)))
    # Rounds of another list, edition or number of seconds do not compare, so they are kept apart.
    series: dict[tuple[str, str, int], list[Record]] = {}
    for it in progress:
        series.setdefault((it["list_name"], it["edition"], it["round_seconds"]), []).append(it)
    return {"latest": latest, "series": list(map(_progress, series.values()))}


def _progress(blocks: list[Record]) -> Record:
    def drawn(part: list[Record], by: str | None) -> list[str]:
        rows = typed_rows(_PROGRESS, [[it[name] for name in _PROGRESS] for it in part])
        plan = Plan("last_round", "share", by, "ci_low", "ci_high", "line", labels=_LABELS)
        return _pictures(rows, plan)

    whole = [it for it in blocks if it["length"] == "all"]
    parts = [it | {"length": f"{it['length']} letters"} for it in blocks if it["length"] != "all"]
    charts = [drawn(whole, None), drawn(parts, "length")] if len(whole) > 1 else []
    return {"rows": blocks, "latest": whole[-1], "charts": charts}


def _own(warehouse: Warehouse, player: str, view: str, rest: str = "") -> Rows:
    return rows_of(warehouse.relation(f"from {view} where player = $player {rest}", player=player))


def _latest(warehouse: Warehouse, player: str, view: str, column: str) -> list[Record]:
    return records(_own(warehouse, player, view, f"order by {column} desc limit {LISTED_ROWS}"))


def _pictures(rows: Rows, plan: Plan) -> list[str]:
    """For a wide screen and for a phone."""
    chart = Chart(rows, plan)
    return [chart.svg(width) for width in (WIDE, NARROW)]
