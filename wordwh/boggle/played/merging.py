"""What merging two players' names does to their rounds."""

from wordwh.boggle.played.fitting import refit
from wordwh.boggle.played.held import TABLES, delete_rounds, held_rounds, same_round
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse


def settle_shared_rounds(warehouse: Warehouse, player: str, into: str) -> list[str]:
    """Before `player` becomes `into`: a round that both names have is kept once, as `into`'s."""
    query = "select distinct board from _store.played_rounds where player = $player"
    boards = warehouse.column(query, player=player)
    if not boards:
        return []
    kept = held_rounds(warehouse, [into], boards)
    twice, clash_count = [], 0
    for seat, rounds in held_rounds(warehouse, [player], boards).items():
        for it in rounds:
            old = same_round(kept[seat._replace(player=into)], it.played_at, it.content)
            if old and old.content == it.content:
                twice.append(it.round_id)
            elif old:
                clash_count += 1
    delete_rounds(warehouse, twice)
    for table in TABLES:
        query = f"update _store.{table} set player = $into where player = $player"
        warehouse.execute(query, player=player, into=into)
    refit(warehouse, changed={player, into})
    notes = [f"Both names had {counted(len(twice), 'round')}, now held once."] if twice else []
    if clash_count:
        notes.append(
            f"Warning: in {counted(clash_count, 'round')} the two names have different words on "
            "one board at one time, as opponents would. Both are kept, the second as a replay."
        )
    return notes
