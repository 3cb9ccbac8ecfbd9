"""A private copy of a warehouse, to work in without changing or holding the user's file."""

from collections.abc import Collection
from pathlib import Path

from wordwh.quoting import quoted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.migrate import migrate, store_tables, stored_revision


def copy_tables(warehouse: Warehouse, target: Path, leaving_empty: Collection[str]) -> None:
    """The copy has the same format and no views, so the first write to it upgrades it."""
    import duckdb

    with duckdb.connect(target) as driver, (copy := Warehouse(target, driver)).transaction():
        migrate(copy, stored_revision(warehouse) or "head")
        for table in set(store_tables(copy)) - {"installed_sql", *leaving_empty}:
            name = f"_store.{quoted(table)}"
            copy.execute(f"delete from {name}")
            driver.from_arrow(warehouse.relation(f"from {name}").to_arrow_table()).insert_into(name)
