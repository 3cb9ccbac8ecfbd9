"""The views and macros, as the catalog describes them."""

from typing import Annotated

from wordwh.mentions import command
from wordwh.options import Option
from wordwh.output.rows import Rows, typed_rows
from wordwh.warehouse.catalog import Column, Entry, columns_of, entries, find_entry
from wordwh.warehouse.job import Job


class Described(Rows):
    """A view's columns, with what it is for and an example query."""

    def __init__(self, entry: Entry, columns: list[Column]) -> None:
        self.description = f"{entry.signature}: {entry.description}"
        self.example = entry.example
        super().__init__(
            ["column", "type", "is_key", "description"],
            ["VARCHAR", "VARCHAR", "BOOLEAN", "VARCHAR"],
            [(it.name, it.type.lower(), it.name in entry.key, it.description) for it in columns],
            [self.description, f"Example: {command('sql', entry.example)}"],
        )


def views(
    job: Job,
    view: Annotated[str | None, Option("The view or macro to describe.", "[VIEW]")] = None,
) -> Rows:
    """List the views and macros, or describe one with an example query.

    Example: wordwh views opportunity_v1
    """
    with job.reading() as warehouse:
        if view is None:
            rows = [(it.name, it.kind, _question(it.description)) for it in entries(warehouse)]
            return typed_rows({"name": str, "kind": str, "description": str}, rows)
        entry = find_entry(warehouse, view)
        columns = columns_of(warehouse, entry)
    return Described(entry, columns)


def _question(description: str) -> str:
    """The question that a description starts with."""
    question, mark, _ = description.partition("? ")
    return question + mark.strip()
