"""Giving a player's rows to another name, in every table that has any."""

from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.mentions import command
from wordwh.players.names import name_key
from wordwh.players.stored import players_by_key
from wordwh.warehouse.connection import Warehouse


def move_rows(warehouse: Warehouse, player: str, into: str) -> None:
    """Their names move too, so that a file with an old name still finds them."""
    for table, _ in warehouse.rows(sql_file("warehouse/owned_tables"), kind="player"):
        warehouse.execute(
            f"update _store.{table} set player = $into where player = $player",
            player=player,
            into=into,
        )


def rename_player(warehouse: Warehouse, player: str, name: str) -> None:
    key = name_key(name)
    holder = players_by_key(warehouse).get(key, player)
    if holder != player:
        raise UserError(
            f'the player "{holder}" goes by "{name}" already. Choose another name, or if they are '
            f"one person run {command('players merge', player, into=holder)}."
        )
    move_rows(warehouse, player, name)
    warehouse.execute("delete from _store.player_names where name_key = $key", key=key)
    warehouse.insert_row("player_names", name_key=key, name=name, player=name)
