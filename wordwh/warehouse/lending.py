"""Reading a file from another version as if it had been upgraded, and leaving it as it is.

Before each of wordwh's own queries, the connection is lent whatever the query needs and the file
lacks: this version's views and macros, and an empty table for each that came later. They are
temporary, so they end with the connection. The user's own SQL sees the file as it is.
"""

import re
from functools import cache

from wordwh.bundled import MIGRATIONS_FOLDER
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.migrate import store_tables
from wordwh.warehouse.sql_objects import installed, mentioned_names, sql_objects


def with_lending(warehouse: Warehouse) -> Warehouse:
    """The warehouse itself, if it has this version's SQL."""
    digests = installed(warehouse)
    outdated = {it.name for it in sql_objects() if digests.get(it.name) != it.sha256}
    if not outdated:
        return warehouse
    return _Borrower(warehouse, outdated | (table_statements().keys() - store_tables(warehouse)))


@cache
def table_statements() -> dict[str, str]:
    """Read from the migrations' text, since running them would add a second to every command."""
    files = sorted((MIGRATIONS_FOLDER / "versions").glob("[0-9]*.py"))
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    return {it[1]: it[0] for it in re.finditer(r"(?s)create table _store\.(\w+) \(.*?\);", text)}


class _Borrower(Warehouse):
    def __init__(self, warehouse: Warehouse, lacking: set[str]) -> None:
        super().__init__(warehouse.path, warehouse.driver, warehouse.note)
        self._lacking = lacking
        self._statements = table_statements() | {it.name: it.statement for it in sql_objects()}
        self._is_lent: dict[str, bool] = {}

    def _runnable(self, sql: str) -> str:
        """A temporary name cannot be in a schema, so a lent `_store.x` is called `_store_x`."""
        lent = {name for name in mentioned_names(sql) if self._lend(name)}
        return re.sub(
            r"_store\.(\w+)", lambda it: f"_store_{it[1]}" if it[1] in lent else it[0], sql
        )

    def _lend(self, name: str) -> bool:
        """Lend it if the file lacks it or anything that it uses, and say whether it is lent."""
        if name in self._statements and name not in self._is_lent:
            statement = self._statements[name]
            lent_parts = [it for it in mentioned_names(statement) - {name} if self._lend(it)]
            self._is_lent[name] = name in self._lacking or bool(lent_parts)
            if self._is_lent[name]:
                temporary = re.sub("create( or replace)? ", "create temp ", statement, count=1)
                self.driver.execute(self._runnable(temporary))
        return self._is_lent.get(name, False)
