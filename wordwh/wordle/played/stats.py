"""How players are doing. The views give every figure, and findings.py puts them into words."""

from typing import Annotated, Literal

from wordwh.bundled import sql_file
from wordwh.errors import UsageError, UserError
from wordwh.mentions import command, flag
from wordwh.options import Option
from wordwh.output.rows import Rows, records, rows_of
from wordwh.players.stored import chosen_player
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.wordle.played import findings
from wordwh.wordle.today.par import ensure_par

Split = Literal["month", "opener", "score", "rank"]

# For each way to split, its view and the order of its rows.
_VIEWS = {
    "month": ("wordle_months_v1", "player, month"),
    "opener": ("wordle_openers_v1", "player, game_count desc, opener"),
    "score": ("wordle_scores_v1", "player, score"),
    "rank": ("wordle_standings_v1", "rank nulls last, player"),
}


def stats(
    job: Job,
    *,
    player: Annotated[str | None, Option("Only this player.", "NAME")] = None,
    by: Annotated[
        Split | None, Option("A row for each month, opener or score; or the group's standings.")
    ] = None,
    against: Annotated[
        str | None, Option("Compare the player with this one, on shared puzzles.", "PLAYER")
    ] = None,
) -> Rows:
    """Show how players are doing: against par, over time, by opener and against each other.

    A score is the guesses taken, and a loss counts 7. Intervals are 95%. The first time that par is
    needed, it is simulated and stored.

    Example: wordwh wordle stats --by month
    """
    if against is not None and (player is None or by is not None):
        raise UsageError(
            f"{flag('--against')} needs {flag('--player')}, and takes no {flag('--by')}."
        )
    with job.reading() as warehouse:
        if not warehouse.value(sql_file("games/lacks_par")):
            return stats_of(warehouse, player, by, against)
    try:
        ensure_par(job)
    except UserError as error:
        job.note(f"Par is left out: {error.marked}")
    with job.reading() as warehouse:
        return stats_of(warehouse, player, by, against)


def stats_of(
    warehouse: Warehouse, player: str | None, by: Split | None = None, against: str | None = None
) -> Rows:
    """The rows, with the answers in words as their notes. It only reads."""
    players = warehouse.column("select distinct player from _store.wordle_games")
    if not players:
        raise UserError(
            f"no Wordle game is stored. Load some with {command('ingest games', 'FILE')}."
        )
    name = None if player is None else _player_with_games(warehouse, player, players)
    if name is not None and against is not None:
        return _compared(warehouse, name, _player_with_games(warehouse, against, players))
    if by is None:
        rows = rows_of(warehouse.relation(sql_file("games/player_table"), player=name))
    else:
        view, order = _VIEWS[by]
        query = f"from {view} where player = coalesce($player, player) order by {order}"
        rows = rows_of(warehouse.relation(query, player=name))
    if len(players) == 1:
        name = players[0]
    if by == "month":
        rows.notes = findings.on_trends(warehouse, name)
    elif by == "opener":
        rows.notes = findings.on_openers(warehouse, name)
    elif by == "rank" or (by is None and name is None):
        rows.notes = findings.on_group(warehouse, name)
    elif by is None and name is not None:
        rows.notes = findings.on_player(warehouse, name, has_rivals=len(players) > 1)
    rows.notes.append(findings.HOW_TO_READ)
    return rows


def _player_with_games(warehouse: Warehouse, typed: str, players: list[str]) -> str:
    name = chosen_player(warehouse, typed)
    if name not in players:
        load = command("ingest games", "FILE", player=name)
        raise UserError(f'"{name}" has no Wordle game. Load some with {load}.')
    return name


def _compared(warehouse: Warehouse, player: str, rival: str) -> Rows:
    if player == rival:
        raise UserError(f'both are "{player}". Name another player with {flag("--against")}.')
    query = "select $a as player, $b as rival, * from compare_players_v1($a, $b)"
    rows = rows_of(warehouse.relation(query, a=player, b=rival))
    rows.notes = [findings.on_pair(records(rows)[0]), findings.HOW_TO_READ]
    return rows
