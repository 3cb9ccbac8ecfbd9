"""Finding the player that a name means, and adding new ones.

A table of players' rows has a column `player`, and the kind `player` in `_store.table_owners`.
Renaming, merging and dropping reach it through those two.
"""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Annotated

from wordwh.errors import LISTED_BY_STATUS, MOST_NAMED, UserError, chosen
from wordwh.mentions import command
from wordwh.options import Option
from wordwh.players.names import name_key, player_name, tidy_name
from wordwh.warehouse.connection import Warehouse

NO_PLAYER = f"{command('ingest games')} and {command('ingest rounds')} add players."

Player = Annotated[str | None, Option("The player, if there is more than one.", "NAME")]


def player_names(warehouse: Warehouse) -> list[str]:
    return warehouse.column("select distinct player from _store.player_names order by player")


def players_by_key(warehouse: Warehouse) -> dict[str, str]:
    """The player for the `name_key` of each name, present or former."""
    return dict(warehouse.rows("select name_key, player from _store.player_names"))


def chosen_player(warehouse: Warehouse, name: str | None) -> str:
    """The player who goes by this name, or else the only one that there is."""
    if name is None:
        return chosen("player", None, player_names(warehouse), "--player", NO_PLAYER)
    by_key = players_by_key(warehouse)
    if name_key(name) not in by_key:
        raise _unknown_player(name, by_key)
    return by_key[name_key(name)]


def enrolled(warehouse: Warehouse, names: Iterable[str]) -> dict[str, str]:
    """The player for each name, adding those who are new, inside the caller's transaction."""
    by_key, players = players_by_key(warehouse), {}
    new: dict[str, str] = {}
    for name in dict.fromkeys(names):
        key = name_key(name)
        players[name] = by_key.get(key) or new.setdefault(key, player_name(name))
    if new:
        added = list(new.values())
        warehouse.insert("player_names", {"name_key": list(new), "name": added, "player": added})
    return players


def _unknown_player(name: str, by_key: dict[str, str]) -> UserError:
    players = sorted(set(by_key.values()))
    near = dict.fromkeys(by_key[key] for key in get_close_matches(name_key(name), by_key))
    if not players:
        remedy = NO_PLAYER
    elif len(players) <= MOST_NAMED:
        remedy = f"The choices are: {', '.join(players)}."
    else:
        remedy = f"Did you mean {' or '.join(near)}?" if near else LISTED_BY_STATUS
    return UserError(f'no player is named "{tidy_name(name)[:60]}". {remedy}')
