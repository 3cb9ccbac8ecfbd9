"""A SQLAlchemy engine on a warehouse, for pandas and other tools that take one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordwh.api.client import COMMANDS
from wordwh.api.wording import in_python
from wordwh.errors import UserError
from wordwh.options import File
from wordwh.warehouse.job import Job
from wordwh.warehouse_file import warehouse_path

if TYPE_CHECKING:
    from sqlalchemy import Engine


def connect(path: File | None = None) -> Engine:
    """Return a read-only SQLAlchemy engine on a warehouse.

    The default is the file that WORDWH_DB names, or else wordwh.duckdb. The engine holds the
    file only while a connection is open, so an idle notebook does not lock out `simulate`.
    """
    from wordwh.warehouse.alchemy import read_only_engine

    job = Job(warehouse_path(path))
    try:
        with job.reading():
            return read_only_engine(job.path.resolve(), job.wait)
    except UserError as error:
        raise UserError(in_python(error.marked, COMMANDS)) from None
