"""The record of every load, and the names that loads are stored under."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import PurePosixPath, PureWindowsPath
from typing import Any

from wordwh.errors import UserError
from wordwh.limits import MAX_NAME_LENGTH
from wordwh.mentions import flag
from wordwh.version import __version__
from wordwh.warehouse.connection import Warehouse


def record_load(
    warehouse: Warehouse,
    *,
    command: str,
    target: str,
    source: str,
    sha256: str,
    parameters: Mapping[str, Any],
) -> int:
    """Add a row to loads_v1, inside the load's own transaction, and return its number."""
    load_number: int = warehouse.value("select coalesce(max(load_number), 0) + 1 from _store.loads")
    warehouse.insert_row(
        "loads",
        load_number=load_number,
        command=command,
        target=target,
        source=source,
        sha256=sha256,
        parameters=json.dumps(parameters, sort_keys=True, ensure_ascii=False, default=str),
        tool_version=__version__,
        loaded_at=datetime.now(UTC).replace(tzinfo=None, microsecond=0),
    )
    return load_number


def record_load_from_list(
    warehouse: Warehouse,
    *,
    command: str,
    target: str,
    list_name: str,
    parameters: Mapping[str, Any],
) -> int:
    """For a load that is computed from a stored list, whose words are its source."""
    digest = warehouse.value(
        "select words_sha256 from _store.lists where list_name = $name", name=list_name
    )
    return record_load(
        warehouse,
        command=command,
        target=target,
        source=f"list:{list_name}",
        sha256=digest,
        parameters=parameters,
    )


def without_folders(value: Any) -> Any:
    """For what is made to be shared: each full path is cut to its file's name."""
    if isinstance(value, dict):
        return {without_folders(key): without_folders(it) for key, it in value.items()}
    if isinstance(value, list):
        return list(map(without_folders, value))
    paths = [kind(value) for kind in (PurePosixPath, PureWindowsPath) if isinstance(value, str)]
    return next((it.name for it in paths if it.is_absolute() and value[:2] != "/*"), value)


def checked_name(name: str) -> str:
    """Any text can be a name, so long as there is some and not too much."""
    if not name.strip():
        raise UserError(f"a name cannot be empty. Give one with {flag('--name')}.")
    if "\0" in name:
        raise UserError(f"a name cannot have a NUL character. Give one with {flag('--name')}.")
    if len(name) > MAX_NAME_LENGTH:
        raise UserError(
            f"a name has at most {MAX_NAME_LENGTH} characters. Give one with {flag('--name')}."
        )
    return name
