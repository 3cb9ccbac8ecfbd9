"""Keeping SQL that was run without --write from changing anything on disk.

DuckDB's own guards cover every database (a read-only transaction) and every setting that names a
file (a locked configuration). Its one guard for other files would stop reading CSV and Parquet too,
so the few statements that write files are refused here, wherever in a statement they stand.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.sharing import is_shared
from wordwh.warehouse_file import OPENING, refuse_to_overwrite_warehouse

_FILE_STATEMENTS = {"attach", "copy", "export", "import", "install", "update"}
# ATTACH creates or rewrites a file unless it is read-only, as it is with no option or only these.
_READING_ATTACH = re.compile(
    r"[^(]*(\( ((read_?only( true)?|type \S+|encryption_key '') (, |\)$))+)?"
)


def forbid_writes(warehouse: Warehouse, sql: str) -> None:
    """It lasts until the file is closed. Temporary tables and other settings still work."""
    with OPENING:  # The settings are shared with other threads' connections.
        if not warehouse.value("select current_setting('lock_configuration')"):
            settings = warehouse.rows(sql_file("warehouse/harmless_settings"))
            if is_shared(warehouse.driver):
                _refuse_to_name(sql, {it.name for it in settings if not it.is_harmless})
            else:
                _lock_all_but([it.name for it in settings if it.is_harmless], warehouse)
    warehouse.execute("begin transaction read only")


def _lock_all_but(harmless: list[str], warehouse: Warehouse) -> None:
    warehouse.execute("set allow_persistent_secrets = false")
    warehouse.execute("set allowed_configs = $names", names=harmless)
    warehouse.execute("set lock_configuration = true")


def _refuse_to_name(sql: str, settings: set[str]) -> None:
    """In place of locking, which would lock the settings of the user's own connection too."""
    words = [word.lower().strip('"') for _, word in tokens(sql)]
    for word, following in pairwise([*words, ""]):
        is_secret = (word, following) == ("persistent", "secret")
        if is_secret or word in settings or word in ("enable_logging", "enable_profiling"):
            raise UserError(f"{word} could make DuckDB write files, so it needs {flag('--write')}.")


def check_statement(warehouse: Warehouse, statement: Any, *, may_write: bool) -> None:
    if statement.type.name == "TRANSACTION":
        raise UserError(
            "leave out BEGIN and COMMIT: the statements already run as one transaction."
        )
    if statement.type.name == "SELECT":
        return
    for words in _file_statements(warehouse, statement.query):
        if not may_write and _writes_files(words):
            raise UserError(
                f"this {words[0].upper()} could write to disk, so it needs {flag('--write')}. To "
                f"save a query's rows, use {flag('--output')} instead."
            )
        for before, target in pairwise(words) if words[0].lower() == "copy" else ():
            if before.lower() == "to":
                refuse_to_overwrite_warehouse(Path(target.strip("'\"").replace("''", "'")))


def tokens(sql: str) -> list[tuple[int, str]]:
    """Each token's text and where it starts in the UTF-8 of `sql`. Comments are left out."""
    from duckdb import token_type, tokenize

    encoded, found = sql.encode(), tokenize(sql)
    ends = [start for start, _ in found[1:]] + [len(encoded)]
    return [
        (start, encoded[start:end].decode(errors="replace").strip())
        for (start, kind), end in zip(found, ends, strict=False)
        if kind != token_type.comment
    ]


def _file_statements(warehouse: Warehouse, sql: str) -> Iterator[list[str]]:
    """The tokens of any such statement, be it the whole of `sql` or after EXPLAIN or PREPARE."""
    import duckdb

    found = tokens(sql)
    for place, (start, word) in enumerate(found):
        if word.lower().strip('"') == "import_database":
            yield ["import"]
        elif word.lower() in _FILE_STATEMENTS:
            with suppress(duckdb.ParserException):  # It is a name, such as a column's.
                warehouse.driver.extract_statements(sql.encode()[start:].decode())
                yield [word for _, word in found[place:] if word != ";"]


def _writes_files(words: list[str]) -> bool:
    plain = " ".join("''" if word.startswith("'") else word.lower() for word in words)
    if plain.startswith("attach "):
        return not _READING_ATTACH.fullmatch(plain)
    return not plain.startswith("update ") or plain.startswith("update extensions")
