"""A private copy of a warehouse, to work in without changing or holding the user's file."""

from collections.abc import Collection
from pathlib import Path

from wordwh.bundled import sql_file
from wordwh.quoting import quoted
from wordwh.warehouse.connection import Warehouse


def copy_tables(warehouse: Warehouse, target: Path, leaving_empty: Collection[str]) -> None:
    """The copy has the same format and no views, so the first write to it upgrades it."""
    import duckdb

    with duckdb.connect(target) as driver, (copy := Warehouse(target, driver)).transaction():
        copy.execute("create schema _store")
        for table, statement in warehouse.rows(sql_file("warehouse/store_tables")):
            copy.execute(statement)
            if table not in ("installed_sql", *leaving_empty):
                name = f"_store.{quoted(table)}"
                rows = warehouse.relation(f"from {name}").to_arrow_table()
                if len(rows):
                    driver.from_arrow(rows).insert_into(name)
