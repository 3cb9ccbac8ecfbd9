"""Renaming and merging players, in all games at once."""

from collections.abc import Callable
from typing import Annotated

from wordwh.boggle.played.merging import settle_shared_rounds
from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.options import Option
from wordwh.output.rows import Receipt, typed_rows
from wordwh.players.names import player_name
from wordwh.players.renaming import move_rows, rename_player
from wordwh.players.stored import chosen_player
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.wordle.played.merging import settle_shared_days

# Before one player's rows go to another, each game settles those that would clash. A step is
# given the player who goes and the one who stays, and returns notes on what it did.
BEFORE_MERGING: list[Callable[[Warehouse, str, str], list[str]]] = [
    settle_shared_days,
    settle_shared_rounds,
]


def rename(
    job: Job,
    player: Annotated[str, Option("The player.", "PLAYER")],
    new_name: Annotated[str, Option("Their new name.", "NEW_NAME")],
) -> Receipt:
    """Rename a player. A file that has the old name will still load under the new one.

    Example: wordwh players rename "Player A" "Player C"
    """
    name = player_name(new_name)
    with job.writing() as warehouse, warehouse.transaction():
        former = chosen_player(warehouse, player)
        rename_player(warehouse, former, name)
    return typed_rows(
        {"player": str, "former_name": str}, [(name, former)], f'Renamed "{former}" to "{name}".'
    )


def merge(
    job: Job,
    *players: Annotated[str, Option("The players whose names go.", "PLAYER...")],
    into: Annotated[str, Option("The player whose name stays.", "PLAYER")],
) -> Receipt:
    """Make one player of several. A file that has any of their names will load under the one.

    Example: wordwh players merge "Player A (work)" --into "Player A"
    """
    notes = []
    with job.writing() as warehouse, warehouse.transaction():
        kept = chosen_player(warehouse, into)
        named = dict.fromkeys(chosen_player(warehouse, name) for name in players)
        others = [player for player in named if player != kept]
        if not others:
            raise UserError(f'that is "{kept}" already. Name another player with {flag("--into")}.')
        for player in others:
            notes += [note for step in BEFORE_MERGING for note in step(warehouse, player, kept)]
            move_rows(warehouse, player, kept)
            notes.append(f'Merged "{player}" into "{kept}".')
    return typed_rows({"player": str, "former_name": str}, [(kept, it) for it in others], *notes)
