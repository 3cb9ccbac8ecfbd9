"""Reading and writing the stored games, by player and day."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from wordwh.bundled import sql_file
from wordwh.warehouse.connection import Warehouse, as_columns
from wordwh.wordle.played.games import Game

Key = tuple[str, date]


def stored_games(warehouse: Warehouse, keys: Sequence[Key]) -> dict[Key, Game]:
    if not keys:
        return {}
    with warehouse.staged("wanted_games", _key_columns(keys)):
        rows = warehouse.rows(sql_file("games/stored_games"))
    return {
        (player, game[0]): Game._make(tuple(it) if isinstance(it, list) else it for it in game)
        for player, *game in rows
    }


def write_games(warehouse: Warehouse, games: dict[Key, Game], load_number: int) -> None:
    """They replace any stored games of the same players and days."""
    delete_games(warehouse, list(games))
    columns = as_columns(list(games.values())) | _key_columns(list(games))
    warehouse.insert("wordle_games", columns, load_number=load_number)


def delete_games(warehouse: Warehouse, keys: Sequence[Key]) -> None:
    if keys:
        with warehouse.staged("wanted_games", _key_columns(keys)):
            warehouse.execute(sql_file("games/delete_games"))


def _key_columns(keys: Sequence[Key]) -> dict[str, Any]:
    return dict(zip(("player", "puzzle_date"), zip(*keys, strict=True), strict=True))
