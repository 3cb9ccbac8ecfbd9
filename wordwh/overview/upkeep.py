"""Auditing and upgrading the warehouse."""

import re

from wordwh.output.rows import Receipt, Rows, typed_rows
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.definitions import Definition, definitions, in_order, installed
from wordwh.warehouse.job import Job
from wordwh.warehouse.migrate import is_current, stored_revision

MOST_SHOWN = 20
# Tables have no keys, so each view named audit_… tests what keys would, and returns the bad rows.
_FIRST_BAD_ROWS = "select audit, count(*), unnest(min(bad_row::varchar, $most)) from"


def check(job: Job) -> Rows:
    """Audit totals against rows, orphans and unique keys, and print the bad rows.

    Example: wordwh check
    """
    with job.reading() as warehouse:
        queries = (
            f"{_FIRST_BAD_ROWS} {it} group by audit order by all" for it in _audits(warehouse)
        )
        rows = [row for query in queries for row in warehouse.rows(query, most=MOST_SHOWN)]
    verdict = (
        f"{job.path} fails {counted(len({row.audit for row in rows}), 'audit')}. Drop the lists or "
        "runs that are named, and load them again."
        if rows
        else f"{job.path} passes every audit."
    )
    if rows and all('"redo_with"' in bad_row for _, _, bad_row in rows):
        verdict = (
            f"{job.path} has results from an older spelling rule, which took two forms of a letter "
            "for two letters. Each row says how to redo one."
        )
    return typed_rows({"audit": str, "bad_row_count": int, "bad_row": str}, rows, verdict)


def _audits(warehouse: Warehouse) -> list[str]:
    """The views to run: this version's audits, wherever the file has the tables that they read.

    An older file is not upgraded. Where it lacks a table or column, its own audit runs, if any.
    """
    import duckdb

    names = sorted(it.name for it in definitions() if it.name.startswith("audit_"))
    if is_current(warehouse):
        return [f"_store.{name}" for name in names]
    views, its_own = [], installed(warehouse)
    lent: set[str] = set()
    for name in names:
        try:
            for definition in in_order([name]):
                if definition.name not in lent:
                    warehouse.execute(_as_temporary(definition))
                    lent.add(definition.name)
            views.append(f"temp.main.{name}")
        except (duckdb.CatalogException, duckdb.BinderException):
            views += [f"_store.{name}"] if name in its_own else []
    return views


def _as_temporary(definition: Definition) -> str:
    """Its statement for this connection alone. Temporary names have no schema, and come first."""
    names = {it.name for it in definitions()}
    statement = re.sub(
        r"_store\.(\w+)", lambda it: it[1] if it[1] in names else it[0], definition.statement
    )
    return statement.replace("create or replace ", "create or replace temp ", 1)


def upgrade(job: Job) -> Receipt:
    """Bring an older warehouse up to this version. Your own tables and views are kept.

    Example: wordwh upgrade --db old.duckdb
    """
    with job.reading() as warehouse:
        revision, note = stored_revision(warehouse), f"{job.path} is up to date. Nothing changed."
        is_old = not is_current(warehouse)
    if is_old:
        with job.writing() as warehouse:
            revision = stored_revision(warehouse)
        note = f"{job.path} now has format {revision} and this version's views."
    return typed_rows({"format": str}, [(revision,)], note)
