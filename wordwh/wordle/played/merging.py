"""Settling the days on which two players who are about to be one both have a game."""

from wordwh.bundled import sql_file
from wordwh.warehouse.connection import Warehouse
from wordwh.wordle.played.games import clash_of
from wordwh.wordle.played.limits import first_notes
from wordwh.wordle.played.stored import delete_games, stored_games, write_games


def settle_shared_days(warehouse: Warehouse, player: str, into: str) -> list[str]:
    """As in a load, two accounts of one game become one, and of two results the first stands."""
    days = warehouse.rows(sql_file("games/shared_days"), player=player, kept=into)
    games = stored_games(
        warehouse, [(it, day.puzzle_date) for day in days for it in (player, into)]
    )
    notes = []
    for day, first_player, second_player, load_number in days:
        first, second = games[first_player, day], games[second_player, day]
        if not first.agrees_with(second):
            notes.append(
                f'Left out a game of "{second_player}": {clash_of(first_player, first, second)}.'
            )
        elif (fuller := first.completed_by(second)) != first:
            write_games(warehouse, {(first_player, day): fuller}, load_number)
    delete_games(warehouse, [(it.second_player, it.puzzle_date) for it in days])
    return first_notes(notes)
