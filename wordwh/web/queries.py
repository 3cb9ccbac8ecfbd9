"""Running a query for a page: its first rows, or an error that says where it is."""

import re
from contextlib import suppress
from itertools import accumulate

from wordwh.errors import UserError
from wordwh.mentions import command
from wordwh.output.credits import credits_for
from wordwh.querying import hints
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.guards import tokens
from wordwh.warehouse.user_sql import last_result
from wordwh.web.limits import TABLE_CHARACTERS
from wordwh.web.sealing import SealedJob
from wordwh.web.tables import Table, table_of

_READING_STATEMENTS = {"SELECT", "EXPLAIN", "MULTI"}  # MULTI is a PIVOT.
# What shows or changes a setting from inside a SELECT, or runs SQL that is given as text.
_SETTING_FUNCTIONS = re.compile(
    r"current_setting|(duckdb|pg)_settings|duckdb_secrets|which_secret|duckdb_extensions"
    r"|(enable|disable)_(logging|profiling)|\w+_external_resource(_type)?|\w+_grammar_extension"
    r"|query_table|json_execute_serialized_sql"
)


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
    for word, following in zip(words, [*words[1:], ""], strict=True):
        if _SETTING_FUNCTIONS.fullmatch(word) or (word, following[:1]) == ("query", "("):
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
    job.note(*credits_for(table.columns, query))
    sizes = accumulate(sum(len(cell or "") + 1 for cell in row) for row in table.rows)
    fitting = sum(size <= TABLE_CHARACTERS for size in sizes) or 1
    return table._replace(
        rows=table.rows[:fitting], has_more=table.has_more or fitting < len(table.rows)
    )


def error_place(message: str, query: str) -> tuple[int, int] | None:
    """The line and column, from 1, that DuckDB's message points at."""
    found = re.search(r"^(LINE (\d+): )(.*)\n( *)\^", message, re.MULTILINE)
    lines = query.splitlines()
    if not found or int(found[2]) > len(lines):
        return None
    # A long line is shown cut, between dots.
    excerpt = found[3].removeprefix("...").removesuffix("...")
    start = lines[int(found[2]) - 1].find(excerpt)
    before = len(found[1]) + len(found[3]) - len(found[3].removeprefix("..."))
    return None if start < 0 else (int(found[2]), start + len(found[4]) - before + 1)
