"""Rows as CSV, JSON, Markdown or Parquet, streamed.

DuckDB turns each row into a line of text, which is many times faster than Python would be.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

from wordwh.output.cells import FLOAT_TYPES, NUMBER_TYPES
from wordwh.output.columns import NOT_IN_PARQUET, carried_as, recast, unique_names
from wordwh.quoting import literal

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection, DuckDBPyRelation
    from duckdb.sqltypes import DuckDBPyType


class Part(NamedTuple):
    """A query that has not run yet, on a connection that is still open."""

    connection: DuckDBPyConnection
    rows: DuckDBPyRelation
    parameters: Mapping[str, Any] = {}


# One result, in consecutive parts that have the same columns.
Parts = Sequence[Part]

BATCH_ROWS = 50_000
# From about this many rows, Arrow's speed makes up for the time that it takes to import.
ARROW_ROWS = 300_000


def write_csv(parts: Parts, file: BinaryIO, separator: str = ",", is_long: bool = False) -> None:
    """`is_long` is for a caller who expects many rows, where the planner may guess too few."""
    names = [_csv_cell(literal(name), "varchar") for name in parts[0].rows.columns]
    cells = _cells(parts[0].rows, _csv_cell)
    # A line with nothing on it is no row to most readers.
    line = (
        _joined(cells, separator) if len(cells) > 1 else f"coalesce(nullif({cells[0]}, ''), '\"\"')"
    )
    file.write(_evaluated(parts, _joined(names, separator)) + b"\n")
    _write_lines(parts, f"concat({line}, chr(10))", file, is_long=is_long)


def write_json(parts: Parts, file: BinaryIO) -> None:
    names = unique_names(parts[0].rows.columns)
    members = [
        f"{literal(json.dumps(name, ensure_ascii=False) + ': ')} || {cell}"
        for name, cell in zip(names, _cells(parts[0].rows, _json_value), strict=True)
    ]
    file.write(b"[")
    _write_lines(parts, f"concat(',', chr(10), '{{', {_joined(members, ', ')}, '}}')", file, skip=1)
    file.write(b"\n]\n")


def write_markdown(parts: Parts, file: BinaryIO) -> None:
    names = [_markdown_cell(literal(name), "varchar") for name in parts[0].rows.columns]
    rules = ["---:" if kind.id in NUMBER_TYPES else "---" for kind in parts[0].rows.types]
    file.write(b"| " + _evaluated(parts, _joined(names, " | ")) + b" |\n")
    file.write(f"| {' | '.join(rules)} |\n".encode())
    cells = _joined(_cells(parts[0].rows, _markdown_cell), " | ")
    _write_lines(parts, f"concat('| ', {cells}, ' |', chr(10))", file)


def write_parquet(parts: Parts, file: BinaryIO) -> None:
    from pyarrow.parquet import ParquetWriter

    names = unique_names(parts[0].rows.columns)
    types = [_parquet_type(kind) for kind in parts[0].rows.types]
    schema = recast(parts[0].rows.limit(0), names, types).to_arrow_table().schema
    with ParquetWriter(file, schema, compression="zstd") as out:
        for part in parts:
            with recast(part.rows, names, types).to_arrow_reader(BATCH_ROWS) as batches:
                for batch in batches:
                    out.write_batch(batch)


def _parquet_type(kind: DuckDBPyType) -> str:
    # Parquet's widest integer has 38 digits. The cast refuses a longer one, where Arrow would not.
    return "DECIMAL(38,0)" if kind.id == "hugeint" else carried_as(kind, NOT_IN_PARQUET)


def _csv_cell(value: str, kind: str) -> str:
    if kind in NUMBER_TYPES or kind == "boolean":
        return f"coalesce({value}::varchar, '')"
    text = f"{value}::varchar"
    # A spreadsheet would run text that starts like a formula; the apostrophe keeps it text.
    guarded = rf"regexp_replace({text}, '^(\s*[=+@-]|[\t\r])', '''\1')"
    return rf"""case
        when {text} is null then ''
        when not regexp_matches({text}, '^$|^[\s=+@-]|[",;\t\r\n]') then {text}
        when not regexp_matches({text}, '^$|[",;\t\r\n]') then {guarded}
        else '"' || replace({guarded}, '"', '""') || '"'
    end"""


def _json_value(value: str, kind: str) -> str:
    # JSON has no NaN or infinity.
    known = f"case when isfinite({value}) then {value} end" if kind in FLOAT_TYPES else value
    return f"coalesce(to_json({known})::varchar, 'null')"


def _markdown_cell(value: str, kind: str) -> str:
    text = f"coalesce({value}::varchar, '')"
    if kind in NUMBER_TYPES:
        return rf"regexp_replace({text}, '\.0$', '')" if kind in FLOAT_TYPES else text
    escaped = rf"regexp_replace({text}, '[\\|`*<>&~\[\]]|\b_|_\b', '\\\0', 'g')"
    return rf"regexp_replace({escaped}, '[\x00-\x1f\x7f-\x9f]+', ' ', 'g')"


def _cells(rows: DuckDBPyRelation, cell: Callable[[str, str], str]) -> list[str]:
    # By position, since a query may give two columns one name.
    return [cell(f"#{number}", kind.id) for number, kind in enumerate(rows.types, 1)]


def _joined(expressions: list[str], separator: str) -> str:
    return f"concat_ws({literal(separator)}, {', '.join(expressions)})"


def _evaluated(parts: Parts, expression: str) -> bytes:
    text: str = parts[0].connection.execute(f"select {expression}").fetchall()[0][0]
    return text.encode()


def _write_lines(
    parts: Parts, line: str, file: BinaryIO, skip: int = 0, is_long: bool = False
) -> None:
    """Write the expression `line` for each row, less the first `skip` bytes of all."""
    is_long = is_long or len(parts) > 1 or _expected_row_count(parts[0]) >= ARROW_ROWS
    for part in parts:
        lines = part._replace(rows=part.rows.project(line))
        # Closed even if a write fails, since DuckDB cannot roll back while a result is open.
        with closing((_through_arrow if is_long else _through_tuples)(lines)) as blocks:
            for block in blocks:
                file.write(block[skip:])
                skip = 0


def _expected_row_count(part: Part) -> int:
    """The planner's guess. A wrong one costs only time."""
    query = f"explain (format json) {part.rows.sql_query()}"
    [(_, plan)] = part.connection.execute(query, part.parameters or None).fetchall()
    # A step's own figure follows those of its inputs, so the last is the whole query's.
    estimates = re.findall(r'"Estimated Cardinality": "(\d+)"', plan)
    return int(estimates[-1]) if estimates else 0


def _through_tuples(lines: Part) -> Generator[bytes, None, None]:
    result = lines.connection.execute(lines.rows.sql_query(), lines.parameters or None)
    try:
        while batch := result.fetchmany(BATCH_ROWS):
            yield "".join(text for (text,) in batch).encode()
    finally:
        result.abort()


def _through_arrow(lines: Part) -> Generator[bytes, None, None]:
    with lines.rows.to_arrow_reader(BATCH_ROWS) as batches:
        for batch in filter(len, batches):
            # This type holds its values end to end. A user's settings may have asked for another.
            column = batch.column(0).cast("large_string")
            _, offsets, text = column.buffers()
            bounds = memoryview(offsets).cast("B").cast("q")[column.offset :]
            yield text[bounds[0] : bounds[len(column)]].to_pybytes()
