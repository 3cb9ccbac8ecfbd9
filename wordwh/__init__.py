"""A data warehouse for word games. The names in `__all__` are the whole public Python API."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from wordwh.errors import UserError
from wordwh.version import __version__

if TYPE_CHECKING:
    from wordwh.api.client import Client, open
    from wordwh.api.connecting import connect
    from wordwh.api.serving import Site
    from wordwh.output.charts.chart import Chart
    from wordwh.output.rows import PartialResultError, Rows
    from wordwh.warehouse.job import Progress
else:
    # Imported on first use, so that a Dask worker or a command loads only what it needs.
    _MODULES = {
        "Client": "api.client",
        "open": "api.client",
        "connect": "api.connecting",
        "Site": "api.serving",
        "Chart": "output.charts.chart",
        "PartialResultError": "output.rows",
        "Rows": "output.rows",
        "Progress": "warehouse.job",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'wordwh' has no attribute {name!r}")
        return getattr(import_module(f"wordwh.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Chart",
    "Client",
    "PartialResultError",
    "Progress",
    "Rows",
    "Site",
    "UserError",
    "__version__",
    "connect",
    "open",
]
