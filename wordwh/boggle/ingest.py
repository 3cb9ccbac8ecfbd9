"""Loading boards, or their rows, from elsewhere."""

from tempfile import TemporaryFile
from typing import Annotated

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.editions import EditionName, dice_notes, find_dice
from wordwh.errors import UserError
from wordwh.limits import MAX_IMPORTED_BOARDS, MAX_STREAMED_FILE_BYTES
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import list_words
from wordwh.mentions import flag
from wordwh.options import Encoding, File, ListName, Option, Replace, Sha256, WorkerCount
from wordwh.output.rows import Receipt
from wordwh.parallel.workers import open_workers
from wordwh.scratch import scratch_folder
from wordwh.warehouse.job import Job
from wordwh.warehouse.provenance import checked_name

RunFile = Annotated[File, Option("A path, - for stdin, or a URL.", "FILE")]
NewRunName = Annotated[str | None, Option("By default the file's stem.", "RUN")]


def boards(
    job: Job,
    file: RunFile,
    *,
    list_name: ListName = None,
    name: NewRunName = None,
    edition: EditionName = DEFAULT_EDITION,
    sha256: Sha256 = None,
    column: Annotated[str | int | None, Option("The boards' column: name or number.", "C")] = None,
    encoding: Encoding = None,
    workers: WorkerCount = None,
    replace: Replace = False,
) -> Receipt:
    """Solve a file of boards into a run.

    It has one board on each line, or grids one under another, or a column named board.

    Example: wordwh ingest boards club.txt --list scowl --name club
    """
    from wordwh.boggle.imported_boards import BoardFile
    from wordwh.boggle.imported_runs import ImportedRun, load_run
    from wordwh.sources.source import open_source

    # The source comes first, since it may be a pipe from a command that reads the warehouse.
    with (
        open_source(file, sha256, max_bytes=MAX_STREAMED_FILE_BYTES) as source,
        TemporaryFile() as spool,
        open_workers(workers, None) as threads,
    ):
        name = checked_name(source.name if name is None else name)
        with job.writing() as warehouse:
            list_name = chosen_dictionary(warehouse, list_name)
            found = find_dice(warehouse, edition, list_name)
            words = list_words(warehouse, list_name)
            job.note(*dice_notes(warehouse, found, list_name))
        read = BoardFile(source, encoding, found.edition, spool, column)
        job.note(*read.notes)
        new = ImportedRun(name, list_name, found, "boards", source, read.board_count, read.sha256)
        return load_run(job, new, words, read.batches(words, threads), replace)


def occurrences(
    job: Job,
    file: RunFile,
    *,
    boards: Annotated[int, Option("Boards rolled, those with no word included.", "N", 1)],
    list_name: ListName = None,
    name: NewRunName = None,
    edition: EditionName = DEFAULT_EDITION,
    sha256: Sha256 = None,
    column: Annotated[str | int | None, Option("The words' column: name or number.", "C")] = None,
    board_column: Annotated[str | int | None, Option("Likewise, the boards' column.", "C")] = None,
    encoding: Encoding = None,
    replace: Replace = False,
) -> Receipt:
    """Load board/word rows that another simulator made, from CSV or Parquet.

    The columns are board_number and word. The edition gives the points. Tiles and paths are NULL.

    Example: wordwh ingest occurrences rows.csv --list scowl --name theirs --boards 15000
    """
    from wordwh.boggle.imported_occurrences import OccurrenceFile, columns
    from wordwh.boggle.imported_runs import ImportedRun, load_run
    from wordwh.sources.source import open_source
    from wordwh.sources.table import read_table

    if boards > MAX_IMPORTED_BOARDS:
        raise UserError(f"{boards:,} boards is past the limit of {MAX_IMPORTED_BOARDS:,}.")
    with (
        open_source(file, sha256, max_bytes=MAX_STREAMED_FILE_BYTES) as source,
        scratch_folder() as folder,
    ):
        name = checked_name(source.name if name is None else name)
        with job.writing() as warehouse:
            list_name = chosen_dictionary(warehouse, list_name)
            found = find_dice(warehouse, edition, list_name)
            words = list_words(warehouse, list_name)
        table = read_table(source, columns(board_column, column), encoding)
        read = OccurrenceFile(table, words, found.edition.spelling, boards, folder)
        points = f'Points are those of the edition "{found.edition.name}" ({flag("--edition")}).'
        job.note(*read.notes, points)
        new = ImportedRun(
            name, list_name, found, "occurrences", source, boards, read.sha256, read.left_out
        )
        return load_run(job, new, words, read.batches(found.edition), replace)
