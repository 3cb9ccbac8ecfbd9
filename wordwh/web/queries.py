"""Running a query for a page: its first rows, or an error that says where it is."""

import re
from contextlib import suppress

from wordwh.errors import UserError
from wordwh.mentions import command
from wordwh.output.credits import credits_for
from wordwh.querying import hints
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.guards import tokens
from wordwh.warehouse.user_sql import last_result
from wordwh.web.sealing import SealedJob
from wordwh.web.tables import Table, table_of

_READING_STATEMENTS = {"SELECT", "EXPLAIN", "MULTI"}  # MULTI is a PIVOT.
# What shows or changes a setting from inside a SELECT, or runs SQL that is given as text.
_SETTING_FUNCTIONS = re.compile(
    r"current_setting|duckdb_settings|duckdb_secrets|which_secret|duckdb_extensions"
    r"|(enable|disable)_(logging|profiling)|\w+_external_resource(_type)?|\w+_grammar_extension"
    r"|query|query_table|json_execute_serialized_sql"
)
# A view of the settings. DuckDB takes 'text' for a table's name too, unless it is a plain value.
_SETTINGS_VIEW, _BEFORE_A_VALUE = "pg_settings", {"=", "!=", "<>", "like", "select"}


def check_query(warehouse: Warehouse, query: str) -> None:
    """Refuse, in plain words, what the sealed settings would refuse later or what shows them."""
    statements = warehouse.driver.extract_statements(query)
    if not statements:
        raise UserError("the query is empty.")
    if len(statements) != 1 or statements[0].type.name not in _READING_STATEMENTS:
        raise UserError(
            f"this site runs one query at a time, and only reads. {command('sql')} can do more."
        )
    if names := sorted(statements[0].named_parameters):
        raise UserError(f"the query has a parameter, ${names[0]}. Write its value in its place.")
    words = [re.split(r"--|/\*", it)[0].strip().strip("\"'").lower() for _, it in tokens(query)]
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        is_called = _SETTING_FUNCTIONS.fullmatch(word) and after.startswith("(")
        if is_called or (word == _SETTINGS_VIEW and before not in _BEFORE_A_VALUE):
            raise UserError(f"SQL on this site cannot use {word}. {command('sql')} can.")


def first_rows(job: SealedJob, query: str, count: int) -> Table:
    import duckdb

    with job.reading() as warehouse:
        check_query(warehouse, query)
        job.note(*hints.on_query(warehouse, query, {}))
        try:
            relation, _ = last_result(warehouse, query, {}, may_write=False)
            assert relation is not None
            table = table_of(relation, count)
        except (duckdb.BinderException, duckdb.CatalogException, duckdb.DataError):
            # A relation's errors lack the line and the caret that a plain execute gives.
            with suppress(duckdb.TransactionException):
                warehouse.driver.rollback()
            warehouse.execute("begin transaction read only")
            result = warehouse.driver.execute(query)
            result.fetchmany(count + 1)
            result.abort()
            raise
    job.credits.extend(credits_for(table.columns, query))
    return table.trimmed()


def error_place(message: str, query: str) -> tuple[int, int] | None:
    """The line and column, from 1, that DuckDB's message points at."""
    from rich.cells import chop_cells

    found = re.search(r"^(LINE (\d+): (?:\.\.\.)?)(.*)\n( *)\^", message, re.MULTILINE)
    lines = query.split("\n")
    if not found or int(found[2]) > len(lines):
        return None
    excerpt = found[3].removesuffix("...")  # A long line is shown cut, between dots.
    start = lines[int(found[2]) - 1].find(excerpt)
    # The caret is placed for a terminal, where a Japanese character is two columns wide.
    width = len(found[4]) - len(found[1])
    before = chop_cells(excerpt, width)[0] if width > 0 and excerpt else ""
    return None if start < 0 else (int(found[2]), start + len(before) + 1)
