"""A table's columns in chunks, for files with too many rows to take one at a time."""

import io
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import IO, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet
from numpy.typing import NDArray

from wordwh.limits import MAX_LINE_LENGTH
from wordwh.sources.formats import STREAMING
from wordwh.sources.raw_table import SEPARATORS, cell_at, cell_text
from wordwh.sources.table import Table

CHUNK_ROWS = 250_000
CHUNK_CHARACTERS = 4_000_000


class Coded(NamedTuple):
    """A column as its different texts and, for each row, an index into them."""

    texts: list[str]
    codes: NDArray[np.int32]

    def rows_with(self, text: str) -> NDArray[np.bool_]:
        if text not in self.texts:
            return np.zeros(len(self.codes), np.bool_)
        return np.array([each == text for each in self.texts], np.bool_)[self.codes]


class Chunk(NamedTuple):
    lines: NDArray[np.int64]
    columns: dict[str, Coded]

    def first_line(self, name: str, code: int) -> int:
        return int(self.lines[np.argmax(self.columns[name].codes == code)])


class _IrregularError(Exception):
    """Arrow would not read this text as Table.rows_after does."""


def chunks(table: Table) -> Iterator[Chunk]:
    """The table's wanted columns, without empty rows and repeats of the header."""
    for lines, arrays in _arrays(table):
        columns = dict(zip(table.positions, map(_coded, arrays), strict=True))
        is_empty = np.all([column.rows_with("") for column in columns.values()], axis=0)
        is_header = np.all(
            [columns[name].rows_with(table.header[at]) for name, at in table.positions.items()],
            axis=0,
        )
        if not (keep := ~is_empty & ~is_header).all():
            columns = {name: _filtered(column, keep) for name, column in columns.items()}
        if keep.any():
            yield Chunk(lines[keep], columns)


def _arrays(table: Table) -> Iterator[tuple[NDArray[np.int64], list[pa.DictionaryArray]]]:
    """Read with Arrow, which is fast, until a row is not one plain line. Then go row by row."""
    raw, last_line = table.raw, table.header_line
    if raw.open_file and (raw.separator in SEPARATORS or raw.header):
        try:
            with raw.open_file() as file:
                for batch in (_text_batches if raw.separator else _parquet_batches)(table, file):
                    arrays = [_encoded(column) for column in batch]
                    yield np.arange(len(arrays[0])) + last_line + 1, arrays
                    last_line += len(arrays[0])
            return
        except (_IrregularError, pa.ArrowException, OSError):
            pass  # If the file is at fault, the row reader says where.
    rows = table.rows_after(last_line)
    while some := list(islice(rows, CHUNK_ROWS // 10)):
        cells = ([cell_at(row.cells, at) for row in some] for at in table.positions.values())
        yield np.array([row.line for row in some]), [_encoded(pa.array(each)) for each in cells]


def _text_batches(table: Table, text: IO[str]) -> Iterator[Sequence[pa.Array]]:
    wanted = [str(at) for at in table.positions.values()]
    reading = pyarrow.csv.ReadOptions(
        column_names=[str(at) for at in range(len(table.header))], use_threads=False
    )
    parsing = pyarrow.csv.ParseOptions(delimiter=table.raw.separator, ignore_empty_lines=False)
    converting = pyarrow.csv.ConvertOptions(
        include_columns=wanted, column_types=dict.fromkeys(wanted, pa.string())
    )
    for _ in range(table.header_line):
        text.readline()
    if any("\n" in name for name in table.header):
        raise _IrregularError
    while block := text.read(CHUNK_CHARACTERS) + text.readline(MAX_LINE_LENGTH):
        content = io.BytesIO(block.encode(errors="replace"))
        rows = pyarrow.csv.read_csv(content, reading, parsing, converting)
        line_count = block.removesuffix("\n").count("\n") + 1
        has_odd_signs = block.count('"') % 2 or ' "' in block or "\ufeff" in block
        if rows.num_rows != line_count or has_odd_signs:
            raise _IrregularError
        yield [column.combine_chunks() for column in rows.columns]


def _parquet_batches(table: Table, file: IO[bytes]) -> Iterator[Sequence[pa.Array]]:
    names = [table.header[at] for at in table.positions.values()]
    parquet = pyarrow.parquet.ParquetFile(file, **STREAMING)
    for batch in parquet.iter_batches(CHUNK_ROWS, columns=names, use_threads=False):
        yield [batch.column(name) for name in names]


def _encoded(array: pa.Array) -> pa.DictionaryArray:
    # Encode afresh: the file's own dictionary may have values that these rows do not.
    plain = array.dictionary_decode() if pa.types.is_dictionary(array.type) else array
    plain = plain.cast(pa.string()) if pa.types.is_null(plain.type) else plain
    return pc.dictionary_encode(plain, null_encoding="encode")


def _coded(array: pa.DictionaryArray) -> Coded:
    values = array.dictionary
    if pa.types.is_string(values.type) or pa.types.is_integer(values.type):
        texts = pc.utf8_trim_whitespace(values.cast(pa.string())).fill_null("").to_pylist()
    else:
        texts = [cell_text(value) for value in values.to_pylist()]
    return Coded(texts, array.indices.to_numpy())


def _filtered(column: Coded, keep: NDArray[np.bool_]) -> Coded:
    used, codes = np.unique(column.codes[keep], return_inverse=True)
    return Coded([column.texts[code] for code in used], codes.astype(np.int32))
