"""Choosing the run or estimate that gives a list's chances on a board."""

from typing import Annotated, NamedTuple

from wordwh.boggle.runs import chosen_run, find_run
from wordwh.errors import UserError
from wordwh.lists.names import chosen_list
from wordwh.mentions import flag
from wordwh.options import Option, run_option
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse

SourceRun = Annotated[str | None, run_option("Use this run, not the list's largest.")]
SourceEdition = Annotated[str | None, Option("Use a run or estimate of this edition.", "NAME")]


class ChanceSource(NamedTuple):
    edition: str
    run_name: str | None
    board_count: int | None
    has_estimate: bool

    @property
    def run(self) -> str:
        return f'run "{self.run_name}" ({counted(self.board_count or 0, "board")})'

    def __str__(self) -> str:
        if self.run_name is None:
            where = "the stored estimate"
        elif self.has_estimate:
            where = f"the stored estimate, or {self.run} where that is more precise"
        else:
            where = self.run
        return f'Chances are for edition "{self.edition}", from {where}.'


def list_of_run(warehouse: Warehouse, run_name: str | None, list_name: str | None) -> str | None:
    """The run's list if a run is named, and otherwise the list that was named, if any."""
    run = None if run_name is None else find_run(warehouse, chosen_run(warehouse, run_name))
    if run is None:
        return list_name
    if list_name is not None and chosen_list(warehouse, list_name) != run.list_name:
        raise UserError(
            f'run "{run_name}" is of the list "{run.list_name}". Leave out {flag("--list")}.'
        )
    return run.list_name


def chance_source(
    warehouse: Warehouse, list_name: str, run_name: str | None, edition: str | None
) -> ChanceSource | None:
    columns = ", ".join(ChanceSource._fields)
    query = f"select {columns} from _store.chance_source($list, $run, $edition)"
    row = warehouse.row(query, list=list_name, run=run_name, edition=edition)
    if row is None and run_name is not None and edition is not None:
        raise UserError(
            f'run "{run_name}" is not of edition "{edition}". Leave out {flag("--edition")}.'
        )
    return ChanceSource(*row) if row else None
