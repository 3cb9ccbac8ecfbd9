"""One parsed command: calling its operation, and writing the rows that come back."""

import re
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from wordwh.api.client import COMMANDS
from wordwh.api.parameters import called, parameters, row_parameters
from wordwh.cli.messages import note, notifying
from wordwh.errors import UserError
from wordwh.options import Format
from wordwh.output.rows import PartialResultError, Rows
from wordwh.output.saving import chosen_format
from wordwh.querying.hints import is_after_in
from wordwh.warehouse.job import Job

STDOUT = "-"


class Call:
    def __init__(self, command: str, db: Path, wait: float, values: dict[str, Any]) -> None:
        self.command, self.db, self.wait, self.values = command, db, wait, values
        self.operation = COMMANDS[command]
        self.prints_rows = bool(row_parameters(self.operation))
        output = values.get("output")
        self.has_row_options = (values.get("format"), output) != (None, None)
        self.is_for_a_person = not self.has_row_options and sys.stdout.isatty()
        self.output = sys.stdout.buffer if output in (None, STDOUT) else output
        self.asked_format: Format | None = values.get("format") or (
            "csv" if output == STDOUT else None
        )

    def run(self, *, streaming: bool = True) -> Rows:
        """An operation that can stream its rows to the output does, unless told to return them."""
        if self.prints_rows:
            chosen_format(self.asked_format, self.output)  # A wrong name fails before the work.
        destination = {"output": self.output, "format": self.asked_format} if streaming else {}
        values: dict[str, Any] = self.values | destination
        arguments: list[Any] = []
        keywords: dict[str, Any] = {}
        for parameter in parameters(self.operation):
            value = values[parameter.name]
            if parameter.flag is None:
                arguments += (value or []) if parameter.is_variadic else [value]
            elif Mapping in parameter.types:
                query = values.get("query") or values.get("sql") or ""
                keywords[parameter.name] = _assigned(value or [], query)
            elif value is not None:
                keywords[parameter.name] = value
        try:
            with notifying() as notify:
                return called(self.operation, Job(self.db, self.wait, notify), arguments, keywords)
        except PartialResultError as error:
            self.write(error.rows)
            raise

    def write(self, rows: Rows) -> None:
        note(*rows.save(self.output, self.asked_format))


def _assigned(assignments: Sequence[str], query: str) -> dict[str, Any]:
    """NAME=VALUE pairs. A plainly written number is a number, and anything else is text.

    Commas make a list after NAME[]=, or where the query has `in $NAME`.
    """
    values: dict[str, Any] = {}
    for assignment in assignments:
        name, equals, value = assignment.partition("=")
        if not equals or not re.fullmatch(r"\$?\w+(\[\])?", name):
            raise UserError(
                f'--param takes NAME=VALUE, for $NAME in the query, not "{assignment}".'
            )
        key = name.strip("$[]")
        is_list = name.endswith("[]") or ("," in value and is_after_in(key, query))
        values[key] = _typed_list(value) if is_list else _typed(value)
    return values


def _typed_list(value: str) -> list[Any]:
    texts = [text.strip() for text in value.split(",") if text.strip()]
    items = list(map(_typed, texts))
    return texts if any(isinstance(item, str) for item in items) else items


def _typed(value: str) -> int | float | str:
    if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", value):
        return int(value)
    if re.fullmatch(r"-?(0|[1-9][0-9]*)\.[0-9]+|-?[0-9](\.[0-9]+)?e-[0-9]+", value):
        return float(value)
    return value
