"""Taking turns at a file that DuckDB gives either to one writer or to any number of readers.

A command that finds the file busy tries again and again, and each time touches a marker file beside
it. A long job lets go of the warehouse while that marker is fresh. A waiter that is killed stops
touching it, so nothing has to clean up after one.
"""

from __future__ import annotations

import re
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.scratch import unused_path
from wordwh.warehouse.connection import ignore
from wordwh.warehouse_file import OPENING, open_descriptor

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

DEFAULT_WAIT_SECONDS = 30
RETRY_SECONDS = 0.05
FRESH_SECONDS = 1.0
_LOCKED = re.compile(r"Could not set lock|already open in|used by another process")

# This process's open connections, each with its file and whether it only reads. DuckDB would let
# two threads write at once, so they are kept apart here. Ctrl-C interrupts all of these.
HELD: dict[DuckDBPyConnection, tuple[Path, bool]] = {}


class InUseError(UserError):
    """The file stayed busy for as long as the caller would wait."""


class _BusyError(Exception):
    """Its text says who has the file."""


@contextmanager
def held(
    path: Path, *, read_only: bool, wait: float, on_busy: Callable[[str], object]
) -> Iterator[DuckDBPyConnection]:
    """A connection for the length of the block, which other threads wait for as processes do."""
    driver = connect(path, read_only=read_only, wait=wait, on_busy=on_busy, hold=True)
    try:
        yield driver
    finally:
        with OPENING:
            del HELD[driver]
            driver.close()


def connect(
    path: Path,
    *,
    read_only: bool,
    wait: float,
    on_busy: Callable[[str], object] = ignore,
    hold: bool = False,
) -> DuckDBPyConnection:
    """Connect as soon as the file is free. `on_busy` hears once who has it."""
    deadline, holder = time.monotonic() + wait, None
    try:
        while True:
            try:
                with OPENING:
                    driver = _connect_now(path.resolve(), read_only)
                    if hold:
                        HELD[driver] = (path.resolve(), read_only)
                return driver
            except _BusyError as busy:
                if time.monotonic() >= deadline:
                    raise InUseError(
                        f"{path} is in use by {busy}. Let that finish or close it (a notebook or a "
                        f"DuckDB shell, perhaps), or allow more seconds with {flag('--wait')}."
                    ) from None
                if holder is None:
                    on_busy(holder := str(busy))
            with suppress(OSError):  # In a read-only folder, a reader can only wait for the end.
                _marker(path).touch()
            time.sleep(RETRY_SECONDS)
    finally:
        if holder or not (read_only or is_wanted(path)):
            with suppress(OSError):
                _marker(path).unlink()


def is_wanted(path: Path) -> bool:
    """Whether another command is waiting for the file."""
    with suppress(OSError):
        return abs(time.time() - _marker(path).stat().st_mtime) < FRESH_SECONDS
    return False


def give_way(path: Path) -> None:
    """Having closed the file, leave a waiting command the time to open it."""
    deadline = time.monotonic() + FRESH_SECONDS
    while is_wanted(path) and time.monotonic() < deadline:
        time.sleep(RETRY_SECONDS / 5)


def _marker(path: Path) -> Path:
    path = path.resolve()
    return path.with_name(f".{path.name}.waiting")


def _connect_now(path: Path, read_only: bool) -> DuckDBPyConnection:
    import duckdb

    if any(other == path and not (reads and read_only) for other, reads in HELD.values()):
        raise _BusyError("another call in this program")
    is_shared = open_descriptor(path) is not None
    try:
        # A reader takes no config, so that the user's own read-only connection can be open too.
        config = {} if read_only else {"storage_compatibility_version": "v1.4.0"}
        driver = duckdb.connect(path, read_only=read_only, config=dict(config))
    except duckdb.IOException as error:
        if not _LOCKED.search(str(error)):
            raise
        process = re.search(r"PID (\d+)", str(error))
        raise _BusyError(
            f"another process{f' (process {process[1]})' if process else ''}"
        ) from None
    # Or a query could read any Python variable that has the name of one of its tables.
    driver.execute("set python_enable_replacements = false")
    if not is_shared:  # These two would change the other connection's settings as well.
        driver.execute("set autoinstall_known_extensions = false")
        if read_only:  # Readers may be unable to write beside the file.
            folder = unused_path(Path(tempfile.gettempdir()))
            driver.execute("set temp_directory = $folder", {"folder": str(folder)})
    return driver
