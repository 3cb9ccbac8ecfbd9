"""Sending rows to a file or a stream, in the format that fits and with their credits."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO, cast, get_args

from wordwh.errors import UserError, unknown_name
from wordwh.files import is_stream, replacing
from wordwh.mentions import flag
from wordwh.options import File, Format
from wordwh.output import formats
from wordwh.output.credits import is_only_credits
from wordwh.output.formats import Parts
from wordwh.output.terminal import MOST_COUNTED, drawn, first_rows, printable
from wordwh.output.workbook import USE_CSV, write_xlsx
from wordwh.text import counted
from wordwh.warehouse_file import refuse_to_overwrite_warehouse

TABLE_ROWS = 40
MAX_TABLE_ROWS = 10_000
_FORMAT_BY_SUFFIX: dict[str, Format] = {
    "": "csv",
    ".txt": "csv",
    ".csv": "csv",
    ".tsv": "tsv",
    ".json": "json",
    ".md": "markdown",
    ".markdown": "markdown",
    ".parquet": "parquet",
    ".xlsx": "xlsx",
}
_WRITERS: dict[Format, Callable[[Parts, BinaryIO], None]] = {
    "csv": formats.write_csv,
    "tsv": partial(formats.write_csv, separator="\t"),
    "json": formats.write_json,
    "markdown": formats.write_markdown,
    "parquet": formats.write_parquet,
    "xlsx": write_xlsx,
}


def chosen_format(format: Format | None, output: File | BinaryIO) -> Format:
    if format not in (None, *get_args(Format)):
        raise unknown_name("format", str(format), get_args(Format))
    if not isinstance(output, str | PathLike):
        if not hasattr(output, "write") or isinstance(output, io.TextIOBase):
            raise UserError(f"`output` takes a path or a binary file, not {output!r:.60}.")
        return format or ("table" if output.isatty() else "csv")
    refuse_to_overwrite_warehouse(Path(output))
    suffix = Path(output).suffix.lower()
    if suffix in (".duckdb", ".ddb") or not (format or suffix in _FORMAT_BY_SUFFIX):
        raise UserError(
            f"wordwh does not write rows as {suffix} files. End the name in .csv, .tsv, .json, "
            ".md, .parquet or .xlsx."
        )
    return format or _FORMAT_BY_SUFFIX[suffix]


def save(
    parts: Parts,
    output: File | BinaryIO,
    format: Format | None,
    credits: Sequence[str],
    max_rows: int = TABLE_ROWS,
) -> list[str]:
    """Returns notes for the user. Only a table on a stream is cut at `max_rows`."""
    format = chosen_format(format, output)
    if isinstance(output, str | PathLike):
        with replacing(Path(output)) as draft, draft.open("ab") as file:
            _write(parts, format, file)
        return list(credits) if is_stream(Path(output)) else _save_credits(Path(output), credits)
    if format == "table":
        return _show_table(parts, output, max_rows)
    if output.isatty() and format in ("parquet", "xlsx"):
        raise UserError(f"{format} is not for a terminal. Name a file with {flag('--output')}.")
    _write(parts, format, cast(BinaryIO, _Screen(output)) if output.isatty() else output)
    output.flush()
    return list(credits)


class _Screen(io.RawIOBase):
    """Takes whole lines of UTF-8, and shows them without obeying their control characters."""

    def __init__(self, terminal: BinaryIO) -> None:
        self.terminal = terminal

    def write(self, lines: Any, /) -> int:
        return self.terminal.write(printable(lines.decode()).encode())


def _write(parts: Parts, format: Format, file: BinaryIO) -> None:
    if format != "table":
        _WRITERS[format](parts, file)
    elif _show_table(parts, file, MAX_TABLE_ROWS):
        raise UserError(f"a table holds at most {MAX_TABLE_ROWS:,} rows. {USE_CSV}")


def _show_table(parts: Parts, stream: BinaryIO, max_rows: int) -> list[str]:
    columns, more = first_rows(parts, max_rows)
    stream.write(drawn(columns, for_terminal=stream.isatty()).encode())
    stream.flush()
    return [more_rows(more)] if more else []


def more_rows(count: int) -> str:
    """The note under a table that was cut short."""
    is_counted = count <= MOST_COUNTED
    rest = counted(count, "more row") if is_counted else f"over {MOST_COUNTED:,} more rows"
    remedy = f"add {flag('--format', 'csv')} or {flag('--output', 'FILE')}"
    return f"… and {rest}. For them all, {remedy}."


def _save_credits(output: Path, credits: Sequence[str]) -> list[str]:
    beside = output.with_name(output.name + ".credits.txt")
    if beside.exists() and not is_only_credits(beside):
        kept = f"{beside} is your own file, so that credit is not saved there."
        return [*credits, kept] if credits else []
    if not credits:
        beside.unlink(missing_ok=True)  # It was for the rows that have just been replaced.
        return []
    with replacing(beside) as draft:
        draft.write_text("\n\n".join(credits) + "\n", encoding="utf-8")
    return [*credits, f"That credit is saved in {beside}."]
