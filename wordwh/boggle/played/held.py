"""The rounds that the warehouse holds, and which of them another record is a copy of."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from wordwh.boggle.played.rounds import is_same_start
from wordwh.boggle.played.verdicts import Entry
from wordwh.bundled import sql_file
from wordwh.warehouse.connection import Warehouse

TABLES = ("played_rounds", "played_entries", "played_answers")
TERMS = ("list_name", "edition", "round_seconds", "is_drill")

Content = tuple[object, ...]


class Seat(NamedTuple):
    player: str
    board: str
    occasion: str


class Held(NamedTuple):
    round_id: int
    played_at: datetime | None
    content: Content


def seat_of(player: str, played: Any) -> Seat:
    return Seat(player, played.board, (played.occasion or "").lower())


def content_of(played: Any, entries: Sequence[Entry]) -> Content:
    """What two copies of a round share, whatever the order of their rows."""
    words = Counter((it.word, it.verdict, it.seconds) for it in entries)
    return *(getattr(played, name) for name in TERMS), words


def held_rounds(
    warehouse: Warehouse, players: Iterable[str], boards: list[str]
) -> defaultdict[Seat, list[Held]]:
    held = defaultdict(list)
    query = sql_file("rounds/stored_rounds")
    for row in warehouse.rows(query, players=list(players), boards=boards):
        content = content_of(row, [Entry(**it) for it in row.entries or ()])
        held[seat_of(row.player, row)].append(Held(row.round_id, row.played_at, content))
    return held


def same_round(held: Sequence[Held], played_at: datetime | None, content: Content) -> Held | None:
    """Of those with that start, one with that content if there is any."""
    candidates = [it for it in held if is_same_start(it.played_at, played_at)]
    return min(candidates, key=lambda it: it.content != content, default=None)


def delete_rounds(warehouse: Warehouse, round_ids: list[int]) -> set[str]:
    """Returns their players."""
    chosen = "round_id in (select unnest($ids::bigint[]))"
    query = f"select distinct player from _store.played_rounds where {chosen}"
    if players := warehouse.column(query, ids=round_ids):
        for table in TABLES:
            warehouse.execute(f"delete from _store.{table} where {chosen}", ids=round_ids)
    return set(players)
