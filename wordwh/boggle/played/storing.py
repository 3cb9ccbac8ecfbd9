"""Storing judged rounds, so that each is held once."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from math import isfinite
from typing import Any, NamedTuple

from wordwh.boggle.editions import store_edition
from wordwh.boggle.played.fitting import refit
from wordwh.boggle.played.judging import Referee, judge_rounds
from wordwh.boggle.played.rounds import MAX_ROUND_SECONDS, JudgedRound, PlayedRound, is_same_start
from wordwh.boggle.played.verdicts import Entry
from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.limits import MAX_WORD_LENGTH, MAX_WORDS_PER_ROUND
from wordwh.lists.stored import refuse_if_changed
from wordwh.players.names import name_key
from wordwh.players.stored import enrolled, players_by_key
from wordwh.spelling import RULE_PARAMETER
from wordwh.text import counted, refuse_broken_text
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.provenance import record_load

_TABLES = ("played_rounds", "played_entries", "played_answers")
_TERMS = ("list_name", "edition", "round_seconds", "is_drill")


class Origin(NamedTuple):
    source: str
    sha256: str


class SavedRound(NamedTuple):
    player: str
    round_number: int


@dataclass
class Changes:
    round_ids: list[int] = field(default_factory=list)  # Of all that were given, new or not.
    new: list[JudgedRound] = field(default_factory=list)
    replaced: list[JudgedRound] = field(default_factory=list)
    differing: list[JudgedRound] = field(default_factory=list)  # The first version is kept.
    removed_ids: list[int] = field(default_factory=list)
    repeated_count: int = 0


class _Held(NamedTuple):
    round_id: int
    played_at: datetime | None
    content: tuple[object, ...]


class _Write(NamedTuple):
    round_id: int
    player: str
    judged: JudgedRound
    origin: Origin


def save_round(job: Job, played: PlayedRound) -> SavedRound:
    """Store a round that was just played. Saving it again changes nothing."""
    _check(played)
    [judged], referees = judge_rounds(job, [played])
    origin = Origin("played on the site", sha256(repr(judged.entries).encode()).hexdigest())
    with job.writing() as warehouse:
        [round_id] = store_rounds(warehouse, [(judged, origin)], referees).round_ids
        query = "select player, round_number from _store.numbered_rounds where round_id = $id"
        return SavedRound(*warehouse.row(query, id=round_id))


def _check(played: PlayedRound) -> None:
    for text in (played.player, played.board, *(text for text, _ in played.typed)):
        refuse_broken_text(text)
    if len(played.typed) > MAX_WORDS_PER_ROUND:
        raise UserError(f"a round has at most {MAX_WORDS_PER_ROUND:,} words.")
    if not 1 <= played.round_seconds <= MAX_ROUND_SECONDS:
        raise UserError(f"a round lasts from 1 to {MAX_ROUND_SECONDS:,} seconds.")
    if not all(0 < len(text) <= MAX_WORD_LENGTH for text, _ in played.typed):
        raise UserError(f"a word has from 1 to {MAX_WORD_LENGTH} letters.")
    if not all(it is None or (isfinite(it) and it >= 0) for _, it in played.typed):
        raise UserError("a word's time is a number of seconds from 0 up.")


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
        changed = _delete(warehouse, [*changes.removed_ids, *(it.round_id for it in writes)])
        _insert(warehouse, writes)
        refit(warehouse, changed | {it.player for it in writes})
    return changes


def _reconciled(
    warehouse: Warehouse,
    rounds: Sequence[tuple[JudgedRound, Origin]],
    players: dict[str, str],
    replace: bool,
) -> tuple[Changes, list[_Write]]:
    held: defaultdict[tuple[str, ...], list[_Held]] = defaultdict(list)
    boards = sorted({it.played.board for it, _ in rounds})
    for row in _stored(warehouse, players.values(), boards):
        held[_key(row.player, row)].append(_held(row))
    last_id = warehouse.value("select coalesce(max(round_id), 0) from _store.played_rounds")
    changes, writes, given = Changes(), [], set()
    for judged, origin in rounds:
        played, content = judged.played, _content(judged.played, judged.entries)
        player = players[played.player]
        same_board = held[_key(player, played)]
        old = _same_round(same_board, played.played_at, content)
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
            same_board[:] = [*others, _Held(round_id, played.played_at, content)]
        given.add(round_id)
        changes.round_ids.append(round_id)
    return changes, writes


def settle_shared_rounds(warehouse: Warehouse, player: str, into: str) -> list[str]:
    """Before `player` becomes `into`: a round that both names have is kept once, as `into`'s."""
    query = "select distinct board from _store.played_rounds where player = $player"
    boards = warehouse.column(query, player=player)
    if not boards:
        return []
    kept: defaultdict[tuple[str, ...], list[_Held]] = defaultdict(list)
    for row in _stored(warehouse, [into], boards):
        kept[_key(into, row)].append(_held(row))
    twice, clash_count = [], 0
    for row in _stored(warehouse, [player], boards):
        content = _held(row).content
        old = _same_round(kept[_key(into, row)], row.played_at, content)
        if old and old.content == content:
            twice.append(row.round_id)
        elif old:
            clash_count += 1
    _delete(warehouse, twice)
    for table in _TABLES:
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


def _stored(warehouse: Warehouse, players: Iterable[str], boards: list[str]) -> list[Any]:
    return warehouse.rows(sql_file("rounds/stored_rounds"), players=list(players), boards=boards)


def _key(player: str, played: Any) -> tuple[str, ...]:
    return player, played.board, (played.occasion or "").lower()


def _held(row: Any) -> _Held:
    entries = [Entry(**it) for it in row.entries or ()]
    return _Held(row.round_id, row.played_at, _content(row, entries))


def _content(played: Any, entries: Sequence[Entry]) -> tuple[object, ...]:
    """What two copies of a round share, whatever the order of their rows."""
    words = Counter((it.word, it.verdict, it.seconds) for it in entries)
    return *(getattr(played, name) for name in _TERMS), words


def _same_round(
    held: Sequence[_Held], played_at: datetime | None, content: tuple[object, ...]
) -> _Held | None:
    candidates = [it for it in held if is_same_start(it.played_at, played_at)]
    return min(candidates, key=lambda it: it.content != content, default=None)


def _delete(warehouse: Warehouse, round_ids: list[int]) -> set[str]:
    """Returns their players."""
    chosen = "round_id in (select unnest($ids::bigint[]))"
    query = f"select distinct player from _store.played_rounds where {chosen}"
    if players := warehouse.column(query, ids=round_ids):
        for table in _TABLES:
            warehouse.execute(f"delete from _store.{table} where {chosen}", ids=round_ids)
    return set(players)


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
    tables: dict[str, defaultdict[str, list[object]]] = {it: defaultdict(list) for it in _TABLES}

    def add(table: str, **values: object) -> None:
        for column, value in values.items():
            tables[table][column].append(value)

    for round_id, player, judged, origin in writes:
        played = judged.played
        owner = {"round_id": round_id, "player": player, "list_name": played.list_name}
        facts = {it: getattr(played, it) for it in ("board", "played_at", "occasion", *_TERMS)}
        add("played_rounds", **(owner | facts), load_number=loads[origin, played.list_name])
        for number, entry in enumerate(judged.entries, 1):
            add("played_entries", **owner, entry_number=number, **entry._asdict())
        for word, points in judged.answers.items():
            add("played_answers", **owner, word=word, points=points)
    for table, columns in tables.items():
        if columns:
            warehouse.insert(table, columns)
