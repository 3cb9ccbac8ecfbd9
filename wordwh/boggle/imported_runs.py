"""Storing a run whose boards, or whose rows, were made elsewhere."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from wordwh.boggle.editions import FoundEdition
from wordwh.boggle.engine.batch import Batch
from wordwh.boggle.runs import (
    OUTDATED,
    add_batches,
    check_replaceable,
    create_run,
    find_run,
    is_outdated,
    run_receipt,
)
from wordwh.errors import UserError, some_of
from wordwh.lists.stored import refuse_if_changed
from wordwh.mentions import flag
from wordwh.output.rows import Rows
from wordwh.sources.raw_table import shortened
from wordwh.sources.source import Source
from wordwh.sources.table import Column
from wordwh.spelling import RULE_PARAMETER
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.provenance import record_load

RUN_NAME = Column("run_name", required=False)
CACHE_MEGABYTES = 100


@dataclass(frozen=True)
class ImportedRun:
    name: str
    list_name: str
    edition: FoundEdition
    origin: str  # boards or occurrences
    source: Source
    board_count: int
    content_sha256: str  # Of what the file says, so that its layout does not matter.
    left_out: Mapping[str, Any] = field(default_factory=dict)

    @property
    def identity(self) -> dict[str, Any]:
        return {
            "list": self.list_name,
            "edition": self.edition.edition.name,
            "edition_sha256": self.edition.stated.sha256,
            "boards": self.board_count,
            "content_sha256": self.content_sha256,
        }


def load_run(
    job: Job, new: ImportedRun, words: list[str], batches: Iterable[Batch], replace: bool
) -> Rows:
    """Store a run that was read against these words of its list, unless it is there already."""
    with job.resuming() as warehouse:
        refuse_if_changed(warehouse, new.list_name, words)
        if not _is_to_store(warehouse, new, replace):
            unchanged = f'Run "{new.name}" already holds these {new.origin}. Nothing changed.'
            return run_receipt(warehouse, new.name, unchanged)
        _store(warehouse, new, batches, job.progress("Boards", new.board_count))
        return run_receipt(warehouse, new.name)


def _is_to_store(warehouse: Warehouse, new: ImportedRun, replace: bool) -> bool:
    """False if the run is stored already. Other content under its name is refused."""
    old = find_run(warehouse, new.name)
    if old is None:
        return True
    sql = "select parameters from _store.loads where load_number = $number"
    stored = json.loads(warehouse.value(sql, number=old.load_number))
    if old.origin != new.origin:
        difference = "with boards from another source"
    elif old.list_name != new.list_name:
        difference = f'with the list "{old.list_name}"'
    elif is_outdated(warehouse, new.name):
        difference = OUTDATED
    elif old.board_count != new.board_count:
        difference = f"with {old.board_count:,} boards"
    elif stored.get("content_sha256") != new.content_sha256:
        difference = f"with other {new.origin}"
    elif any(stored.get(name) != value for name, value in new.identity.items()):
        difference = f'with the edition "{old.edition}"'
    else:
        return False
    check_replaceable(warehouse, new.name, replace, difference)
    return True


def _store(
    warehouse: Warehouse, new: ImportedRun, batches: Iterable[Batch], advance: Callable[[int], None]
) -> None:
    def reported() -> Iterator[Batch]:
        # Without a limit, DuckDB keeps in its cache every block that it has written.
        warehouse.execute(f"set memory_limit = '{CACHE_MEGABYTES}MB'")
        for batch in batches:
            yield batch
            advance(batch.board_count)
        warehouse.execute("reset memory_limit")

    with warehouse.transaction():
        load_number = record_load(
            warehouse,
            command=f"ingest {new.origin}",
            target=new.name,
            source=new.source.origin,
            sha256=new.source.sha256,
            parameters={**new.identity, **new.left_out, **RULE_PARAMETER},
        )
        run = create_run(
            warehouse,
            name=new.name,
            list_name=new.list_name,
            edition=new.edition,
            origin=new.origin,
            seed=None,
            requested_board_count=new.board_count,
            has_rows=True,
            load_number=load_number,
        )
        add_batches(warehouse, run, reported())


def check_one_run(origin: str, run_names: set[str]) -> None:
    if len(names := sorted(map(shortened, run_names - {""}))) > 1:
        raise UserError(
            f"{origin} holds more than one run: {some_of(names)}. Export each on its own, "
            f"with {flag('--run')}."
        )
