"""What the warehouse holds, for the choices in the forms. It is read again after a change."""

from dataclasses import dataclass, field
from pathlib import Path

from wordwh.boggle.editions import bundled_names
from wordwh.bundled import sql_file
from wordwh.lists.names import DICTIONARY_KINDS
from wordwh.warehouse.catalog import Entry, entries
from wordwh.web.sealing import SealedJob
from wordwh.wordle.engine.limits import MAX_LENGTH

Stamp = list[tuple[int, int, int]]


@dataclass(frozen=True)
class Holdings:
    """In each kind of name, the default comes first."""

    lists: list[str] = field(default_factory=list)
    dictionaries: list[str] = field(default_factory=list)
    wordle_lists: dict[str, int] = field(default_factory=dict)  # With their words' length.
    runs: list[str] = field(default_factory=list)
    runs_with_rows: list[str] = field(default_factory=list)
    editions: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)


def stamp_of(path: Path) -> Stamp:
    """It changes with every write, and needs no descriptor of the file."""
    found = []
    for file in (path.resolve(), Path(f"{path.resolve()}.wal")):
        try:
            status = file.stat()
        except OSError:
            continue
        found.append((status.st_ino, status.st_size, status.st_mtime_ns))
    return found


def read_holdings(job: SealedJob) -> tuple[Stamp, Holdings]:
    with job.reading() as warehouse:
        stamp = stamp_of(job.path)
        lists = warehouse.rows(sql_file("web/lists"))
        runs = warehouse.rows("from runs_v1 order by board_count desc, run_name")
        editions = warehouse.column("select edition from editions_v1")
        defaults = dict(warehouse.rows("select role, list_name from default_lists_v1"))
        catalog = entries(warehouse)
    dictionary, answers = defaults.get("dictionary"), defaults.get("wordle")
    dictionaries = sorted(
        lists,
        key=lambda it: (it.list_name != dictionary, it.kind not in DICTIONARY_KINDS),
    )
    playable = sorted(
        (it for it in lists if it.word_length and it.word_length <= MAX_LENGTH),
        key=lambda it: (it.list_name != answers, it.kind != "wordle_answers"),
    )
    return stamp, Holdings(
        lists=[it.list_name for it in lists],
        dictionaries=[it.list_name for it in dictionaries],
        wordle_lists={it.list_name: it.word_length for it in playable},
        runs=[it.run_name for it in runs],
        runs_with_rows=sorted(it.run_name for it in runs if it.has_rows),
        editions=sorted({*editions, *bundled_names()}),
        entries=catalog,
    )
