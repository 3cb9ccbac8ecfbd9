"""Storing judged rounds, so that each is held once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordwh.boggle.editions import store_edition
from wordwh.boggle.played.fitting import refit
from wordwh.boggle.played.held import (
    TABLES,
    TERMS,
    Held,
    content_of,
    delete_rounds,
    held_rounds,
    same_round,
    seat_of,
)
from wordwh.boggle.played.judging import Referee
from wordwh.boggle.played.rounds import JudgedRound
from wordwh.lists.stored import refuse_if_changed
from wordwh.players.names import name_key
from wordwh.players.stored import enrolled, players_by_key
from wordwh.spelling import RULE_PARAMETER
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import record_load


class Origin(NamedTuple):
    source: str
    sha256: str


@dataclass
class Changes:
    round_ids: list[int] = field(default_factory=list)  # Of all that were given, new or not.
    new: list[JudgedRound] = field(default_factory=list)
    replaced: list[JudgedRound] = field(default_factory=list)
    differing: list[JudgedRound] = field(default_factory=list)  # The first version is kept.
    removed_ids: list[int] = field(default_factory=list)
    repeated_count: int = 0


class _Write(NamedTuple):
    round_id: int
    player: str
    judged: JudgedRound
    origin: Origin


def store_rounds(
    warehouse: Warehouse,
    rounds: Sequence[tuple[JudgedRound, Origin]],
    referees: Sequence[Referee],
    *,
    replace: bool = False,
) -> Changes:
    with warehouse.transaction():
        for referee in referees:
            refuse_if_changed(warehouse, referee.list_name, referee.words)
        by_key = players_by_key(warehouse)
        names = {it.played.player: by_key.get(name_key(it.played.player), "") for it, _ in rounds}
        playing = (it.played.player for it, _ in rounds if it.played.is_played)
        players = names | enrolled(warehouse, playing)
        changes, writes = _reconciled(warehouse, rounds, players, replace)
        for referee in referees:
            if any(it.judged.played.edition == referee.found.edition.name for it in writes):
                store_edition(warehouse, referee.found)
        changed = delete_rounds(warehouse, [*changes.removed_ids, *(it.round_id for it in writes)])
        _insert(warehouse, writes)
        refit(warehouse, changed | {it.player for it in writes})
    return changes


def _reconciled(
    warehouse: Warehouse,
    rounds: Sequence[tuple[JudgedRound, Origin]],
    players: dict[str, str],
    replace: bool,
) -> tuple[Changes, list[_Write]]:
    held = held_rounds(warehouse, players.values(), sorted({it.played.board for it, _ in rounds}))
    last_id = warehouse.value("select coalesce(max(round_id), 0) from _store.played_rounds")
    changes, writes, given = Changes(), [], set()
    for judged, origin in rounds:
        played, content = judged.played, content_of(judged.played, judged.entries)
        player = players[played.player]
        same_board = held[seat_of(player, played)]
        old = same_round(same_board, played.played_at, content)
        if not played.is_played:
            if old and replace and old.round_id not in given:
                changes.removed_ids.append(old.round_id)
                same_board.remove(old)
            elif old:
                changes.differing.append(judged)
            continue
        round_id = old.round_id if old else (last_id := last_id + 1)
        if old and old.content == content:
            changes.repeated_count += 1
        elif old and (round_id in given or not replace):
            changes.differing.append(judged)
        else:
            (changes.replaced if old else changes.new).append(judged)
            writes.append(_Write(round_id, player, judged, origin))
            others = [it for it in same_board if it is not old]
            same_board[:] = [*others, Held(round_id, played.played_at, content)]
        given.add(round_id)
        changes.round_ids.append(round_id)
    return changes, writes


def _insert(warehouse: Warehouse, writes: Sequence[_Write]) -> None:
    """One load is recorded for each file and list. Loads outlive a drop, so they name no player."""
    loads = {
        (origin, list_name): record_load(
            warehouse,
            command="ingest rounds",
            target=str(list_name),
            source=origin.source,
            sha256=origin.sha256,
            parameters=RULE_PARAMETER,
        )
        for origin, list_name in dict.fromkeys(
            (it.origin, it.judged.played.list_name) for it in writes
        )
    }
    tables: dict[str, defaultdict[str, list[object]]] = {it: defaultdict(list) for it in TABLES}

    def add(table: str, **values: object) -> None:
        for column, value in values.items():
            tables[table][column].append(value)

    for round_id, player, judged, origin in writes:
        played = judged.played
        owner = {"round_id": round_id, "player": player, "list_name": played.list_name}
        facts = {it: getattr(played, it) for it in ("board", "played_at", "occasion", *TERMS)}
        add("played_rounds", **(owner | facts), load_number=loads[origin, played.list_name])
        for number, entry in enumerate(judged.entries, 1):
            add("played_entries", **owner, entry_number=number, **entry._asdict())
        for word, points in judged.answers.items():
            add("played_answers", **owner, word=word, points=points)
    for table, columns in tables.items():
        if columns:
            warehouse.insert(table, columns)
