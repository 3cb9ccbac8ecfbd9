import pytest

from wordwh.errors import UserError
from wordwh.players.stored import chosen_player, enrolled
from wordwh.warehouse.opening import writing


def enrol(cli, *names):
    with writing(cli.db) as warehouse:
        return list(enrolled(warehouse, names).values())


def test_case_spacing_and_unseen_marks_make_no_new_player(warehouse):
    names = ["Player A", " player\u00a0 a", "\u202aPLAYER A\u202c", "007", "7", "Player Á"]

    players = enrolled(warehouse, names)

    assert list(players.values()) == [*["Player A"] * 3, "007", "7", "Player Á"]
    assert chosen_player(warehouse, "player a") == "Player A"
    with pytest.raises(UserError, match="The choices are: 007, 7, Player A, Player Á"):
        chosen_player(warehouse, "Player B")
    with pytest.raises(UserError, match="cannot be empty"):
        enrolled(warehouse, ["\u200e "])


def test_every_table_of_a_player_can_be_renamed(warehouse):
    owned = "select table_name from _store.table_owners where kind = 'player'"
    named = "select table_name from duckdb_columns() where column_name = 'player'"

    assert {"player_names"} <= set(warehouse.column(owned)) <= set(warehouse.column(named))


def test_old_names_follow_renames_and_merges_until_a_drop(cli):
    enrol(cli, "Player A", "Player B", "x'; --")

    cli.ok("players", "rename", "player a", "Player C")
    assert "players merge" in cli.error("players", "rename", "Player B", "Player A")
    cli.ok("players", "merge", "Player C", "x'; --", "--into", "Player B")
    cli.ok("players", "rename", "Player B", "PLAYER B")

    assert enrol(cli, "Player A", "Player C", "x'; --") == ["PLAYER B"] * 3
    cli.ok("check")
    assert 'no player is named "Player A"' in cli.error("drop", "--player", "Player A")
    cli.ok("drop", "--player", "PLAYER B")
    assert cli.query("from player_names_v1") == []
