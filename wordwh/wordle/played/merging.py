"""Settling the days on which two players who are about to be one both have a game."""

from wordwh.bundled import sql_file
from wordwh.warehouse.connection import Warehouse


def settle_shared_days(warehouse: Warehouse, player: str, into: str) -> list[str]:
    """As in a load, two accounts of one game become one, and of two results the first stands."""
    from wordwh.wordle.played.storing import MOST_NOTED, clash_of, stored_games, write_games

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
    if days:
        dropped = {
            "player": [it.second_player for it in days],
            "puzzle_date": [it.puzzle_date for it in days],
        }
        with warehouse.staged("wanted_games", dropped):
            warehouse.execute(sql_file("games/delete_games"))
    rest = [f"And {len(notes) - MOST_NOTED:,} more."] if len(notes) > MOST_NOTED else []
    return [*notes[:MOST_NOTED], *rest]
