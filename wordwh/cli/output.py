"""Data goes to stdout or a file; notes and progress go to stderr."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, cast

from wordwh.cli.options import Format
from wordwh.errors import UserError
from wordwh.files import replacing
from wordwh.output.credits import credits_for
from wordwh.output.terminal import printable, write_table
from wordwh.text import counted

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

STDOUT = Path("-")
TABLE_ROWS = 40
ALL_ROWS = 10_000
_FORMAT_BY_SUFFIX = {
    ".csv": Format.CSV,
    ".json": Format.JSON,
    ".md": Format.MARKDOWN,
    ".markdown": Format.MARKDOWN,
    ".parquet": Format.PARQUET,
}


def note(*lines: str) -> None:
    for line in lines:
        print(printable(line), file=sys.stderr, flush=True)


def say(*lines: str) -> None:
    """Print a result that is prose rather than rows."""
    for line in lines:
        print(printable(line), flush=True)


@contextmanager
def progress(label: str, total: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    """Show a bar, and yield the function that advances it."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, refresh_per_second=4, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total, completed=done)
        yield lambda count: bar.advance(task, count)


def chosen_format(format: Format | None, output: Path | None) -> Format:
    if format is not None:
        return format
    if output is None:
        return Format.TABLE if sys.stdout.isatty() else Format.CSV
    if output.suffix.lower() in ("", ".txt"):
        return Format.CSV
    if output.suffix.lower() not in _FORMAT_BY_SUFFIX and not output.suffix.startswith(".duckdb"):
        raise UserError(
            f"wordwh does not write {output.suffix} files. End the name in .csv, .json, .md or "
            ".parquet, or give --format."
        )
    return _FORMAT_BY_SUFFIX.get(output.suffix.lower(), Format.CSV)


def write_rows(
    rows: DuckDBPyRelation | Sequence[DuckDBPyRelation],
    format: Format | None,
    output: Path | None,
    *,
    max_rows: int = TABLE_ROWS,
    query: str = "",
) -> None:
    """Print rows, or save them. `query` is the user's SQL, read for the credits that it needs."""
    pages = list(rows) if isinstance(rows, Sequence) else [rows]
    format = chosen_format(format, output)
    credits = credits_for(pages[0].columns, query)
    if output is not None and output != STDOUT:
        with replacing(output) as draft, draft.open("wb") as file:
            _write(pages, format, file)
        if output.is_file():
            _save_credits(output, credits)
    elif format == Format.TABLE:
        _print_table(pages, max_rows)
    else:
        _print(pages, format)
        note(*credits)


def _print(pages: list[DuckDBPyRelation], format: Format) -> None:
    sys.stdout.flush()
    if not sys.stdout.isatty():
        _write(pages, format, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    elif format == Format.PARQUET:
        raise UserError("Parquet is not for a terminal. Name a file with --output.")
    else:
        _write(pages, format, cast(BinaryIO, _Screen()))


class _Screen(io.RawIOBase):
    """Takes whole lines of UTF-8, and shows them without obeying their control characters."""

    def write(self, lines: Any, /) -> int:
        return sys.stdout.write(printable(lines.decode()))


def _write(pages: list[DuckDBPyRelation], format: Format, file: BinaryIO) -> None:
    from wordwh.output import formats

    if format == Format.TABLE:
        text = io.StringIO()
        if write_table(pages, text, ALL_ROWS):
            raise UserError(f"a table holds at most {ALL_ROWS:,} rows. Use --format csv for more.")
        file.write(text.getvalue().encode())
        return
    writers = {
        Format.CSV: formats.write_csv,
        Format.JSON: formats.write_json,
        Format.MARKDOWN: formats.write_markdown,
        Format.PARQUET: formats.write_parquet,
    }
    writers[format](pages, file)


def _print_table(pages: list[DuckDBPyRelation], max_rows: int) -> None:
    if more := write_table(pages, sys.stdout, max_rows):
        note(f"… and {counted(more, 'more row')}. For them all, add --format csv or --output FILE.")


def _save_credits(output: Path, credits: list[str]) -> None:
    beside = output.with_name(output.name + ".credits.txt")
    if not credits:
        beside.unlink(missing_ok=True)  # It was for the rows that have just been replaced.
        return
    with replacing(beside) as draft:
        draft.write_text("\n\n".join(credits) + "\n", encoding="utf-8")
    note(*credits, f"That credit is saved in {beside}.")
