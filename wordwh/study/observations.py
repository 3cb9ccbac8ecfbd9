"""Storing a study's rounds."""

from collections.abc import Sequence

from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.board import Board, parse_board
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.played.sheet_rows import NOT_PLAYED
from wordwh.boggle.played.verdicts import (
    COUNTS,
    REPEATED,
    Entry,
    is_on_board,
    judged,
    listed_words,
    suggests_another_board,
)
from wordwh.bundled import sql_file
from wordwh.errors import UserError, some_of
from wordwh.study.reconciling import Changes, reconciled
from wordwh.study.rounds import VALID, Key, Play, Round
from wordwh.study.stored import Study, drop_fit
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import record_load

_KEY = ("study_name", "board_number", "player")
# Each table's columns after the key.
_TABLES = {
    "study_played": ("load_number",),
    "study_page_rounds": ("ended_at_utc", "reveal_count"),
    "study_lessons": ("taught_at_utc",),
    "study_entries": Entry._fields,
}


def store_rounds(
    warehouse: Warehouse, rounds: Sequence[Round], *, replace: bool, skip_replays: bool
) -> tuple[Changes, list[str]]:
    """Returns what changed, and the studies whose fits were removed as out of date."""
    with warehouse.transaction():
        for study in dict.fromkeys(it.study for it in rounds):
            _judge(warehouse, study, [it for it in rounds if it.study == study and it.is_played])
        stored = _stored_plays(warehouse)
        changes = reconciled(rounds, stored, replace=replace, skip_replays=skip_replays)
        changed = [*changes.new, *changes.corrected, *changes.removed]
        if changed:
            _write(warehouse, changed, replace)
        names = sorted({it.study.study_name for it in changed})
        return changes, [name for name in names if drop_fit(warehouse, name)]


def _judge(warehouse: Warehouse, study: Study, rounds: Sequence[Round]) -> None:
    edition = find_edition(warehouse, study.edition, study.list_name).edition
    query = "select word from _store.study_words where study_name = $name"
    studied = set(warehouse.column(query, name=study.study_name))
    typed = {text for played in rounds for text, _ in played.sheet.typed}
    listed = listed_words(warehouse, study.list_name, typed, studied)
    for played in rounds:
        board = parse_board(played.board.board, edition)
        entries = judged(list(played.sheet.typed), board, edition, listed, study.round_seconds)
        played.entries = [
            it._replace(verdict=VALID) if it.verdict == COUNTS else it
            for it in entries
            if it.verdict != REPEATED
        ]
        _refuse_if_doubtful(played, board, edition)


def _refuse_if_doubtful(played: Round, board: Board, edition: Edition) -> None:
    words = [entry.word for entry in played.entries]
    if not played.is_board_confirmed:
        traced_count = sum(is_on_board(word, board, edition) for word in words)
        if suggests_another_board(traced_count, len(words)):
            raise UserError(
                f"{played.source.origin}: only {traced_count} of the {len(words)} words of "
                f"{played} are on its board, {board}. Check the player and round. If they are "
                "right, say so by putting those tiles in a column named board."
            )
    # A remark such as "absent" or "n/a" must not become a miss of every study word.
    if not played.finds and not played.sheet.is_play_confirmed:
        among = f" ({some_of(words, 5)})" if words else ""
        raise UserError(
            f"{played.source.origin}: {played} has no valid word{among}. If it was not played, "
            f'empty the cell or write "{NOT_PLAYED}". If it was, add a space and a dash.'
        )


def _stored_plays(warehouse: Warehouse) -> dict[Key, Play]:
    plays: dict[Key, Play] = {}
    for it in warehouse.rows(sql_file("study/loaded_entries")):
        key = it.study_name, it.board_number, it.player
        if key not in plays:
            plays[key] = Play(
                ended_at_utc=it.ended_at_utc,
                reveal_count=it.reveal_count,
                taught_at_utc=it.taught_at_utc,
            )
        if it.word is not None:
            plays[key].entries.append(Entry(it.word, it.seconds, it.verdict, it.points))
    return plays


def _write(warehouse: Warehouse, changed: Sequence[Round], replace: bool) -> None:
    """One load is recorded for each file and study that changes something."""
    loads = {
        (source, name): record_load(
            warehouse,
            command="ingest observations",
            target=name,
            source=source.origin,
            sha256=source.sha256,
            parameters={"replace": replace},
        )
        for source, name in dict.fromkeys((it.source, it.study.study_name) for it in changed)
    }
    played = [it for it in changed if it.is_played]
    rows: dict[str, list[Sequence[object]]] = {
        "study_played": [(*it.key, loads[it.source, it.study.study_name]) for it in played],
        "study_page_rounds": [
            (*it.key, it.ended_at_utc, it.reveal_count)
            for it in played
            if it.ended_at_utc or it.reveal_count is not None
        ],
        "study_lessons": [(*it.key, it.taught_at_utc) for it in played if it.taught_at_utc],
        "study_entries": [(*it.key, *entry) for it in played for entry in it.entries],
    }
    key = f"({', '.join(_KEY)})"
    with warehouse.staged("_changed", _columns(_KEY, [it.key for it in changed])):
        for table, columns in _TABLES.items():
            warehouse.execute(
                f"delete from _store.{table} where {key} in (select {key} from _changed)"
            )
            if rows[table]:
                warehouse.insert(table, _columns((*_KEY, *columns), rows[table]))


def _columns(names: Sequence[str], rows: Sequence[Sequence[object]]) -> dict[str, Sequence[object]]:
    return dict(zip(names, zip(*rows, strict=True), strict=True))
