"""Tell a file's format from its content, and open it as raw tables."""

import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import IO, AnyStr, cast

from wordwh.errors import UserError
from wordwh.limits import MAX_FILE_BYTES, MAX_GZIP_RATIO, MAX_SHEET_CELLS
from wordwh.mentions import flag
from wordwh.sources import arrays, delimited
from wordwh.sources.raw_table import RawTable, numbered_rows
from wordwh.sources.source import BLOCK_BYTES, Source, too_large
from wordwh.text import text_of

# Without these options, pyarrow keeps in memory all that it has read of a Parquet file.
STREAMING = {"pre_buffer": False, "buffer_size": BLOCK_BYTES}

_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A cell that has a value or a formula. One that is only formatted is an empty element.
_FILLED_CELL = re.compile(rb'c r="([A-Z]{1,3})(\d{1,9})"[^>]*+(?<!/)><(?!/)')
_SAVE_AS = "Save the words as text, CSV, xlsx or Parquet."
_UNSUPPORTED = {
    rb"%PDF-": f"is a PDF. {_SAVE_AS}",
    rb"\{\\rtf": f"is rich text. {_SAVE_AS}",
    rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|(?s:.{257})ustar[\0 ]": (
        "is an archive. Unpack it, and pass the file inside."
    ),
    rb"SQLite format 3|(?s:.{8})DUCK.\0": "is a database. Export the table as CSV.",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|head|\?xml|!--)": (
        "is a web page or XML. If it shows the list, use its Raw or Download link."
    ),
    rb"version https://git-lfs": "is a Git LFS pointer. Fetch the file itself with git lfs pull.",
}


def read_raw_tables(
    source: Source, encoding: str | None, max_rows: int, *, may_be_code: bool = True
) -> tuple[list[RawTable], list[str]]:
    """The file's tables, and a phrase about its format. A text file gives one per separator."""
    try:
        "".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        raise UserError(
            f'no encoding is named "{encoding}". Try utf-8, utf-16, cp1252 or cp1251.'
        ) from None
    with _unpacked(source) as file:
        start = file.read(512)
    for pattern, explanation in _UNSUPPORTED.items():
        if re.match(pattern, start):
            raise UserError(f"{source.origin} {explanation}")
    _check_size(source, max_rows)
    if start.startswith(b"PAR1"):
        return [_parquet_table(source, max_rows)], ["Parquet"]
    if start.startswith(_WORKBOOK):
        return _worksheets(source), ["a workbook"]
    with _opened_as_text(source, encoding) as text:
        encoding = text.encoding
        opening = text.read(1 << 16)
        if "\0" in opening:
            raise UserError(
                f"{source.origin} is not text in {encoding}. If it is text, name its encoding, "
                f"as in {flag('--encoding', 'utf-16-le')}. {_SAVE_AS}"
            )
        if may_be_code and arrays.is_code(source.origin, opening):
            raw_tables = arrays.raw_tables(source.origin, opening + _read_whole(source, text))
        else:
            open_text = partial(_opened_as_text, source, encoding)
            raw_tables = delimited.raw_tables(source.origin, opening, open_text)
    return raw_tables, [f"encoding {encoding.removeprefix('sloppy-').removesuffix('-variants')}"]


@contextmanager
def _unpacked(source: Source) -> Iterator[IO[bytes]]:
    with source.path.open("rb") as file:
        try:
            is_gzip = file.peek(2)[:2] == b"\x1f\x8b"
            yield cast(IO[bytes], gzip.GzipFile(fileobj=file)) if is_gzip else file
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise _damaged(source, "gzip file") from None


def too_many_rows(origin: str, max_rows: int) -> UserError:
    return UserError(f"{origin} has more than the limit of {max_rows:,} entries. Split it up.")


def _damaged(source: Source, kind: str) -> UserError:
    return UserError(f"{source.origin} is a damaged or incomplete {kind}. Fetch or save it again.")


def _check_size(source: Source, max_rows: int) -> None:
    line_count = 0
    with _unpacked(source) as file:
        while block := file.read(BLOCK_BYTES):
            if file.tell() > source.max_bytes:
                raise too_large(source.origin, source.max_bytes)
            packed_size = getattr(file, "fileobj", file).tell()
            if file.tell() > max(packed_size * MAX_GZIP_RATIO, 16 * BLOCK_BYTES):
                raise UserError(
                    f"{source.origin} expands past the limit of {MAX_GZIP_RATIO} times its size. "
                    "If it is the right file, unpack it first."
                )
            if (line_count := line_count + block.count(b"\n")) > max_rows:
                raise too_many_rows(source.origin, max_rows)


@contextmanager
def _opened_as_text(source: Source, encoding: str | None) -> Iterator[io.TextIOWrapper]:
    with _unpacked(source) as file:
        try:
            yield text_of(file, encoding)
        except UnicodeError as error:
            raise UserError(
                f"{source.origin} is not {encoding or getattr(error, 'encoding', 'text')} "
                f"throughout. Name its encoding with {flag('--encoding')}, or save it as UTF-8."
            ) from None


def _read_whole(source: Source, file: IO[AnyStr]) -> AnyStr:
    """Content that must be held in memory has a lower size limit than content that streams."""
    if len(content := file.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES:
        raise too_large(source.origin, MAX_FILE_BYTES)
    return content


def _worksheets(source: Source) -> list[RawTable]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with _unpacked(source) as file:
        content = io.BytesIO(_read_whole(source, file))
    try:
        if zipfile.is_zipfile(content):
            _check_workbook_size(source, zipfile.ZipFile(content))
        content.seek(0)
        book = CalamineWorkbook.from_filelike(content)
        values = {
            sheet.name: book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, RuntimeError):
        raise UserError(
            f"{source.origin} is a zip archive, a document, or a damaged or locked workbook. "
            f"Unpack an archive and pass the file inside. {_SAVE_AS}"
        ) from None
    return [RawTable(partial(numbered_rows, rows), name, "row") for name, rows in values.items()]


def _check_workbook_size(source: Source, archive: zipfile.ZipFile) -> None:
    """A sheet is read whole up to its last filled cell, so that extent is checked first."""
    most = min(source.max_bytes, MAX_FILE_BYTES)
    if sum(part.file_size for part in archive.infolist()) > most:
        raise too_large(source.origin, most)
    for name in archive.namelist():
        last_rows = {cell[1]: cell[2] for cell in _FILLED_CELL.finditer(archive.read(name))}
        column = max(last_rows, key=lambda letters: (len(letters), letters), default=b"")
        width = sum((letter - 64) * 26**place for place, letter in enumerate(column[::-1]))
        if width * (height := max(map(int, last_rows.values()), default=0)) > MAX_SHEET_CELLS:
            raise UserError(
                f"{source.origin} has a sheet that reaches {column.decode()}{height}, past the "
                f"limit of {MAX_SHEET_CELLS:,} cells. Delete any stray value, or save it as CSV."
            )


@contextmanager
def _parquet_faults(source: Source) -> Iterator[None]:
    import pyarrow as pa

    try:
        yield
    except (pa.ArrowException, OSError, ValueError, OverflowError):
        raise _damaged(source, "Parquet file") from None


def _parquet_table(source: Source, max_rows: int) -> RawTable:
    import pyarrow.parquet as pq

    def values() -> Iterator[Sequence[object]]:
        with _unpacked(source) as file, _parquet_faults(source):
            for batch in pq.ParquetFile(file, **STREAMING).iter_batches(batch_size=10_000):
                yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)

    with _unpacked(source) as file, _parquet_faults(source):
        parquet = pq.ParquetFile(file)
        names = parquet.schema_arrow.names
    if parquet.metadata.num_rows > max_rows:
        raise too_many_rows(source.origin, max_rows)
    open_file = partial(_unpacked, source)
    return RawTable(lambda: numbered_rows(values()), unit="row", header=names, open_file=open_file)
