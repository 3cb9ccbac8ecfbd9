"""Rows as CSV, JSON, Markdown or Parquet, streamed.

DuckDB turns each row into a line of text, which is many times faster than Python would be.
"""

import json
from collections.abc import Callable, Sequence
from typing import BinaryIO

import duckdb
from duckdb import DuckDBPyRelation

from wordwh.quoting import literal

# One result, in consecutive parts that have the same columns.
Pages = Sequence[DuckDBPyRelation]

BATCH_ROWS = 50_000
FLOAT_TYPES = {"float", "double"}
NUMBER_TYPES = FLOAT_TYPES | {
    "decimal",
    *(sign + size for sign in ("", "u") for size in ("tinyint", "smallint", "integer")),
    *(sign + size for sign in ("", "u") for size in ("bigint", "hugeint")),
}


def write_csv(pages: Pages, file: BinaryIO) -> None:
    names = [_csv_cell(literal(name), "varchar") for name in pages[0].columns]
    cells = _cells(pages[0], _csv_cell)
    # A line with nothing on it is no row to most readers.
    line = _joined(cells, ",") if len(cells) > 1 else f"coalesce(nullif({cells[0]}, ''), '\"\"')"
    file.write(_evaluated(_joined(names, ",")) + b"\n")
    _write_lines(pages, f"concat({line}, chr(10))", file)


def write_json(pages: Pages, file: BinaryIO) -> None:
    members = [
        f"{literal(json.dumps(name, ensure_ascii=False) + ': ')} || {cell}"
        for name, cell in zip(pages[0].columns, _cells(pages[0], _json_value), strict=True)
    ]
    file.write(b"[")
    _write_lines(pages, f"concat(',', chr(10), '{{', {_joined(members, ', ')}, '}}')", file, skip=1)
    file.write(b"\n]\n")


def write_markdown(pages: Pages, file: BinaryIO) -> None:
    names = [_markdown_cell(literal(name), "varchar") for name in pages[0].columns]
    rules = ["---:" if kind.id in NUMBER_TYPES else "---" for kind in pages[0].types]
    file.write(b"| " + _evaluated(_joined(names, " | ")) + b" |\n")
    file.write(f"| {' | '.join(rules)} |\n".encode())
    cells = _joined(_cells(pages[0], _markdown_cell), " | ")
    _write_lines(pages, f"concat('| ', {cells}, ' |', chr(10))", file)


def write_parquet(pages: Pages, file: BinaryIO) -> None:
    from pyarrow.parquet import ParquetWriter

    with ParquetWriter(file, pages[0].limit(0).to_arrow_table().schema, compression="zstd") as out:
        for page in pages:
            with page.to_arrow_reader(BATCH_ROWS) as batches:
                for batch in batches:
                    out.write_batch(batch)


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
        return text
    escaped = rf"regexp_replace({text}, '[\\|`*<>&~\[\]]|\b_|_\b', '\\\0', 'g')"
    return rf"regexp_replace({escaped}, '[\x00-\x1f\x7f-\x9f]+', ' ', 'g')"


def _cells(rows: DuckDBPyRelation, cell: Callable[[str, str], str]) -> list[str]:
    # By position, since a query may give two columns one name.
    return [cell(f"#{number}", kind.id) for number, kind in enumerate(rows.types, 1)]


def _joined(expressions: list[str], separator: str) -> str:
    return f"concat_ws({literal(separator)}, {', '.join(expressions)})"


def _evaluated(expression: str) -> bytes:
    text: str = duckdb.execute(f"select {expression}").fetchall()[0][0]
    return text.encode()


def _write_lines(pages: Pages, line: str, file: BinaryIO, skip: int = 0) -> None:
    """Write each batch as Arrow holds it, already joined, less the first `skip` bytes of all."""
    for page in pages:
        # Closed even if a write fails, since DuckDB cannot roll back while a result is open.
        with page.project(line).to_arrow_reader(BATCH_ROWS) as batches:
            for lines in (batch.column(0) for batch in batches if batch.num_rows):
                _, offsets, text = lines.buffers()
                bounds = memoryview(offsets).cast("B").cast("i")[lines.offset :]
                file.write(text[bounds[0] + skip : bounds[len(lines)]].to_pybytes())
                skip = 0
