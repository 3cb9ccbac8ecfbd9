"""A data warehouse for word games. `connect` is the whole public Python API."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from wordwh.version import __version__ as __version__

if TYPE_CHECKING:
    from os import PathLike

    from sqlalchemy import Engine


__all__ = ["connect"]


def connect(path: str | PathLike[str] | None = None) -> Engine:
    """Return a read-only SQLAlchemy engine on a warehouse.

    The default is the file that WORDWH_DB names, or else wordwh.duckdb. The engine holds the
    file only while a connection is open, so an idle notebook does not lock out `simulate`.
    """
    import os

    from wordwh.files import DEFAULT_WAREHOUSE
    from wordwh.warehouse.opening import read_only_engine

    return read_only_engine(Path(path or os.environ.get("WORDWH_DB") or DEFAULT_WAREHOUSE))
