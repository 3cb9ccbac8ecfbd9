"""Rows as an xlsx workbook, in which text is never a formula, a link or a number."""

import shutil
from collections.abc import Iterable
from math import isfinite
from pathlib import Path
from typing import Any, BinaryIO

from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.output.cells import NUMBER_TYPES
from wordwh.output.formats import Parts
from wordwh.scratch import scratch_folder

MAX_SHEET_ROWS = 1_048_575  # Below the header.
MAX_SHEET_COLUMNS = 16_384
MAX_CELL_CHARACTERS = 32_767
USE_CSV = f"Use {flag('--format', 'csv')}."
# A spreadsheet keeps 15 digits, so a longer whole number, such as a seed, is written as text.
_LARGEST_EXACT = 10**15


def write_xlsx(parts: Parts, file: BinaryIO) -> None:
    from xlsxwriter.exceptions import FileCreateError

    if len(parts[0].rows.columns) > MAX_SHEET_COLUMNS:
        raise UserError(f"a sheet holds at most {MAX_SHEET_COLUMNS:,} columns. {USE_CSV}")
    kept = ", ".join(
        f"#{number}" if kind.id in {*NUMBER_TYPES, "boolean"} else f"#{number}::varchar"
        for number, kind in enumerate(parts[0].rows.types, 1)
    )
    held, room = [], MAX_SHEET_ROWS
    for part in parts:
        held.append(part.rows.project(kept).limit(room + 1).materialize())
        if (room := room - len(held[-1])) < 0:
            raise UserError(f"a sheet holds at most {MAX_SHEET_ROWS:,} rows. {USE_CSV}")
    with scratch_folder() as folder:
        try:
            rows = (row for it in held for row in it.iter_rows())
            _write_book(folder / "rows.xlsx", parts[0].rows.columns, rows)
        except FileCreateError as error:  # It wraps the system's error, such as a full disk.
            raise error.args[0] from None
        with (folder / "rows.xlsx").open("rb") as written:
            shutil.copyfileobj(written, file)


def _write_book(path: Path, names: list[str], rows: Iterable[Any]) -> None:
    from xlsxwriter import Workbook

    with Workbook(path, {"constant_memory": True, "tmpdir": str(path.parent)}) as book:
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 0)
        _write_row(sheet, 0, names)
        for number, row in enumerate(rows, 1):
            _write_row(sheet, number, row)


def _write_row(sheet: Any, row: int, values: Any) -> None:
    for column, value in enumerate(values):
        if value is None:
            continue
        if isinstance(value, bool):
            sheet.write_boolean(row, column, value)
        elif _is_exact_number(value):
            sheet.write_number(row, column, value)
        elif len(str(value)) <= MAX_CELL_CHARACTERS:
            sheet.write_string(row, column, str(value))
        else:
            raise UserError(f"a cell holds at most {MAX_CELL_CHARACTERS:,} characters. {USE_CSV}")


def _is_exact_number(value: Any) -> bool:
    if isinstance(value, float):
        return isfinite(value)
    return not isinstance(value, str) and abs(value) < _LARGEST_EXACT
