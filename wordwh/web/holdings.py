"""What the warehouse holds, for the choices in the forms. It is read again after a change."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wordwh.boggle.editions import bundled_names
from wordwh.boggle.kinds import SET
from wordwh.bundled import sql_file
from wordwh.lists.stored import list_spelling
from wordwh.players.stored import player_names
from wordwh.spelling import Spelling
from wordwh.warehouse.catalog import Column, Entry, entries
from wordwh.web.sealing import SealedJob
from wordwh.wordle.engine.limits import MAX_LENGTH

Stamp = list[tuple[int, int, int]]


class Holdings(NamedTuple):
    """Among dictionaries, Wordle lists and runs, the default comes first."""

    stamp: Stamp | None = None
    lists: Sequence[str] = ()
    dictionaries: Sequence[str] = ()
    wordle_lists: Mapping[str, int] = {}  # With their words' length.
    wordle_spellings: Mapping[str, Spelling] = {}
    runs: Mapping[str, str] = {}  # With their lists.
    runs_with_rows: Sequence[str] = ()
    editions: Sequence[str] = ()
    sets: Sequence[str] = ()
    players: Sequence[str] = ()
    boggle_players: Sequence[str] = ()
    entries: Mapping[str, Entry] = {}
    columns: Mapping[str, list[Column]] = {}  # By the entry's name.

    @property
    def avoidable(self) -> list[str]:
        """The bundled list of offensive words can be avoided without being loaded."""
        return list(dict.fromkeys(["offensive", *self.lists]))

    def run_of(self, list_name: str | None) -> str | None:
        """The largest run of the list or of the default one, or else the largest of all."""
        wanted = list_name or next(iter(self.dictionaries), None)
        return min(self.runs, key=lambda it: self.runs[it] != wanted, default=None)


def stamp_of(path: Path) -> Stamp:
    """It changes with every write, and needs no descriptor of the file."""
    found = []
    for file in (path.resolve(), Path(f"{path.resolve()}.wal")):
        with suppress(OSError):
            status = file.stat()
            found.append((status.st_ino, status.st_size, status.st_mtime_ns))
    return found


def read_holdings(job: SealedJob) -> Holdings:
    with job.reading() as warehouse:
        lists = warehouse.rows(sql_file("web/lists"))
        runs = warehouse.rows("from runs_v1 order by board_count desc, run_name")
        wordle_lists = warehouse.rows(sql_file("web/wordle_lists"), most=MAX_LENGTH)
        return Holdings(
            stamp=stamp_of(job.path),
            lists=sorted(it.list_name for it in lists),
            dictionaries=[it.list_name for it in lists],
            wordle_lists=dict(wordle_lists),
            wordle_spellings={name: list_spelling(warehouse, name) for name, _ in wordle_lists},
            runs={it.run_name: it.list_name for it in runs},
            runs_with_rows=sorted(it.run_name for it in runs if it.has_rows),
            editions=sorted(
                {*warehouse.column("select edition from editions_v1"), *bundled_names()}
            ),
            players=player_names(warehouse),
            boggle_players=warehouse.column(
                "select distinct player from _store.played_rounds order by 1"
            ),
            sets=SET.names(warehouse),
            entries={it.name: it for it in entries(warehouse)},
            columns={
                name: [Column(*it) for it in columns]
                for name, columns in warehouse.rows(sql_file("web/columns"))
            },
        )
