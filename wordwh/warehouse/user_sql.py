"""Running SQL that a user wrote."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Set, ValuesView
from concurrent.futures import ThreadPoolExecutor, wait
from math import isnan
from typing import TYPE_CHECKING, Any, TypeVar

from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.quoting import literal
from wordwh.text import listed
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.guards import check_statement, forbid_writes, tokens

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

Result = TypeVar("Result")


def is_table(value: object) -> bool:
    """Whether it is a DataFrame, an Arrow table or the like, as against a parameter's value."""
    return hasattr(value, "columns")


def is_named_in(name: str, sql: str, values: Mapping[str, Any]) -> bool:
    """Whether a query has this name as text, either written in or as a parameter."""
    return literal(name) in sql or name in (it for it in values.values() if isinstance(it, str))


def last_result(
    warehouse: Warehouse, sql: str, values: Mapping[str, Any], *, may_write: bool
) -> tuple[DuckDBPyRelation | None, dict[str, Any]]:
    """Run the statements in order. A final query is returned unread, with its parameters.

    Each of `values` is a table that the SQL can name, or else the value of a `$name`.
    """
    statements = warehouse.driver.extract_statements(sql)
    if not statements:
        raise UserError("the query is empty.")
    lower_names = [name.lower() for name in values]
    if twins := [name for name in values if lower_names.count(name.lower()) > 1]:
        raise UserError(f"{listed(twins)} are one name to SQL, which ignores case. Rename one.")
    parameters = {name.lower(): plain(it) for name, it in values.items() if not is_table(it)}
    _check_parameters(
        {name.lower() for it in statements for name in it.named_parameters}, parameters
    )
    tables = {name: it for name, it in values.items() if is_table(it)}
    for statement in statements:
        check_statement(warehouse, statement, may_write=may_write)
        if tables:
            _check_view(statement.query, tables)
    if not may_write:
        forbid_writes(warehouse, sql)
    for name, table in tables.items():
        warehouse.driver.register(name, table.arrow() if hasattr(table, "arrow") else table)
    for statement in statements:
        bound = {name: parameters[name.lower()] for name in statement.named_parameters}
        if statement is not statements[-1]:
            warehouse.driver.execute(statement.query, bound or None).complete()
    result = warehouse.driver.sql(_bare(statement.query), params=bound or None)
    return result, bound if statement.type.name == "SELECT" else {}


def interruptibly(warehouse: Warehouse, work: Callable[[], Result]) -> Result:
    """Python acts on Ctrl-C only between bytecodes, so a query that may be long gets a thread."""
    with ThreadPoolExecutor(1) as thread:
        future = thread.submit(work)
        try:
            future.exception()
        finally:
            while not future.done():
                warehouse.driver.interrupt()
                wait([future], timeout=0.05)
        return future.result()


def plain(value: Any) -> Any:
    """A Series, an array, a set or a tuple is bound as a list, and a NumPy number as a number."""
    if str(getattr(value, "dtype", "")) == "datetime64[ns]" and not hasattr(value, "isna"):
        value = value.astype("datetime64[us]")  # NumPy gives nanoseconds as a bare number.
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | Set | ValuesView | tuple | range):
        # pandas marks a missing text with NaN, which DuckDB would turn into the word "nan".
        return [None if isinstance(it, float) and isnan(it) else plain(it) for it in value]
    return value


def _check_view(statement: str, tables: Mapping[str, Any]) -> None:
    words = [word.lower().strip('"') for _, word in tokens(statement)]
    if words[:2] == ["create", "view"] or words[:4] == ["create", "or", "replace", "view"]:
        for name in tables:
            if name.lower() in words:
                raise UserError(
                    f'the table "{name}" lasts only for this call, so a stored view cannot read '
                    "it. Keep its rows with `create table`."
                )


def _check_parameters(wanted: set[str], given: Mapping[str, Any]) -> None:
    if missing := sorted(wanted - given.keys()):
        remedy = flag("--param", f"{missing[0]}=VALUE")
        raise UserError(f"the query needs a value for ${missing[0]}: add {remedy}.")
    if unused := sorted(given.keys() - wanted):
        needless = flag("--param", f"{unused[0]}=VALUE")
        raise UserError(f"the query has no ${unused[0]}, so {needless} would do nothing.")


def _bare(statement: str) -> str:
    """Without its semicolon and any comment after that, so that it can be a subquery."""
    start, last = tokens(statement)[-1]
    return statement.encode()[:start].decode() if last == ";" else statement
