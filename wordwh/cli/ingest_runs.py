"""Commands that load boards, or their rows, from elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import TYPE_CHECKING, Annotated

import typer

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.cli.ingest_lists import Sha256
from wordwh.cli.options import Database, EditionName, Encoding, ListName, Replace, Workers
from wordwh.cli.output import note, progress
from wordwh.errors import UserError
from wordwh.files import DEFAULT_WAREHOUSE
from wordwh.limits import MAX_IMPORTED_BOARDS, MAX_STREAMED_FILE_BYTES

if TYPE_CHECKING:
    from wordwh.boggle.engine.batch import Batch
    from wordwh.boggle.imported_runs import ImportedRun
    from wordwh.warehouse.connection import Warehouse

app = typer.Typer()

File = Annotated[str, typer.Argument(metavar="FILE", help="A path, - for stdin, or a URL.")]
NewRunName = Annotated[
    str | None, typer.Option("--name", metavar="RUN", help="By default the file's stem.")
]


@app.command()
def boards(
    file: File,
    list_name: ListName = None,
    name: NewRunName = None,
    edition: EditionName = DEFAULT_EDITION,
    sha256: Sha256 = None,
    encoding: Encoding = None,
    workers: Workers = None,
    replace: Replace = False,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Solve a file of boards into a run.

    It has one board on each line, or grids one under another, or a column named board.

    Example: wordwh ingest boards club.txt --list scowl --name club
    """
    from wordwh.boggle.editions import find_edition
    from wordwh.boggle.imported_boards import BoardFile
    from wordwh.boggle.imported_runs import ImportedRun
    from wordwh.lists.names import chosen_dictionary
    from wordwh.lists.stored import list_words
    from wordwh.parallel.workers import open_workers
    from wordwh.sources.source import open_source
    from wordwh.warehouse.opening import writing
    from wordwh.warehouse.provenance import checked_name

    # The source comes first, since it may be a pipe from a command that reads the warehouse.
    with (
        open_source(file, sha256, max_bytes=MAX_STREAMED_FILE_BYTES) as source,
        writing(db) as warehouse,
        TemporaryFile() as spool,
        open_workers(workers, None) as threads,
    ):
        name = checked_name(source.name if name is None else name)
        list_name, found = chosen_dictionary(warehouse, list_name), find_edition(warehouse, edition)
        read = BoardFile(source, encoding, found.edition, spool)
        note(*read.notes)
        new = ImportedRun(name, list_name, found, "boards", source, read.board_count, read.sha256)
        words = list_words(warehouse, list_name)
        _store(warehouse, new, lambda: read.batches(words, threads), replace)


@app.command()
def occurrences(
    file: File,
    boards: Annotated[
        int, typer.Option(min=1, metavar="N", help="Boards rolled, those with no word included.")
    ],
    list_name: ListName = None,
    name: NewRunName = None,
    edition: EditionName = DEFAULT_EDITION,
    sha256: Sha256 = None,
    encoding: Encoding = None,
    replace: Replace = False,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Load board/word rows that another simulator made, from CSV or Parquet.

    The columns are board_number and word. The edition gives the points. Tiles and paths are NULL.

    Example: wordwh ingest occurrences rows.csv --list scowl --name theirs --boards 15000
    """
    from wordwh.boggle.editions import find_edition
    from wordwh.boggle.imported_occurrences import COLUMNS, OccurrenceFile
    from wordwh.boggle.imported_runs import ImportedRun
    from wordwh.lists.names import chosen_dictionary
    from wordwh.lists.stored import list_language, list_words
    from wordwh.sources.source import open_source
    from wordwh.sources.table import read_table
    from wordwh.sources.words import ReadOptions
    from wordwh.warehouse.opening import writing
    from wordwh.warehouse.provenance import checked_name

    if boards > MAX_IMPORTED_BOARDS:
        raise UserError(f"{boards:,} boards is past the limit of {MAX_IMPORTED_BOARDS:,}.")
    with (
        open_source(file, sha256, max_bytes=MAX_STREAMED_FILE_BYTES) as source,
        writing(db) as warehouse,
        TemporaryDirectory(prefix="wordwh-") as folder,
    ):
        name = checked_name(source.name if name is None else name)
        list_name, found = chosen_dictionary(warehouse, list_name), find_edition(warehouse, edition)
        language, is_folded = list_language(warehouse, list_name)
        read = OccurrenceFile(
            read_table(source, COLUMNS, encoding),
            list_words(warehouse, list_name),
            ReadOptions(fold_accents=is_folded, language=language),
            boards,
            Path(folder),
        )
        note(*read.notes, f'Points are those of the edition "{found.edition.name}" (--edition).')
        new = ImportedRun(
            name, list_name, found, "occurrences", source, boards, read.sha256, read.left_out
        )
        _store(warehouse, new, lambda: read.batches(found.edition), replace)


def _store(
    warehouse: Warehouse, new: ImportedRun, batches: Callable[[], Iterator[Batch]], replace: bool
) -> None:
    from wordwh.boggle.imported_runs import is_to_store, store_run
    from wordwh.overview.summaries import run_sentence

    if not is_to_store(warehouse, new, replace):
        note(f'Run "{new.name}" already holds these {new.origin}. Nothing changed.')
        return
    with progress("Boards", new.board_count) as advance:
        store_run(warehouse, new, batches(), advance)
    note(run_sentence(warehouse, new.name))
