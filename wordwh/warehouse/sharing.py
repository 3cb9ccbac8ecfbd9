"""Taking turns at a file that DuckDB gives either to one writer or to any number of readers.

A command that finds the file busy tries again and again, and each time touches a marker file beside
it. A long job lets go of the warehouse while any marker is fresh, and a new reader waits while a
writer's is. A waiter that is killed stops touching its marker, so nothing has to clean up after it.
"""

from __future__ import annotations

import os
import re
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.scratch import unused_path
from wordwh.warehouse.connection import ignore
from wordwh.warehouse.failures import already_open
from wordwh.warehouse.locks import access_modes, keeping_read_locks, says_locked
from wordwh.warehouse_file import OPENING

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

DEFAULT_WAIT_SECONDS = 30
RETRY_SECONDS = 0.05
FRESH_SECONDS = 1.0


class Hold(NamedTuple):
    path: Path
    read_only: bool
    thread: int


# This process's open connections. DuckDB would let two threads write at once, so they are kept
# apart here. Ctrl-C interrupts all of these.
HELD: dict[DuckDBPyConnection, Hold] = {}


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
        close(driver, path)


def connect(
    path: Path,
    *,
    read_only: bool,
    wait: float,
    on_busy: Callable[[str], object] = ignore,
    hold: bool = False,
) -> DuckDBPyConnection:
    """Connect as soon as it is our turn. `on_busy` hears once who has the file."""
    asked = Hold(path.resolve(), read_only, threading.get_ident())
    deadline, marker, holder = time.monotonic() + wait, _marker(path, read_only), None
    # A reader lets one writer go first, unless that writer is waiting for this very program.
    is_yielding = read_only and not _holds_already(asked)
    try:
        while True:
            is_late = time.monotonic() >= deadline
            is_yielding = is_yielding and not is_late and _is_fresh(_marker(path, read_only=False))
            try:
                if is_yielding:
                    raise _BusyError("readers that a writer is waiting for")
                with OPENING:
                    driver = _connect_now(asked.path, read_only)
                    if hold:
                        HELD[driver] = asked
                return driver
            except _BusyError as busy:
                if is_late:
                    raise InUseError(
                        f"{path} is in use by {busy}. Let that finish or close it (a notebook or a "
                        f"DuckDB shell, perhaps), or allow more seconds with {flag('--wait')}."
                    ) from None
                if holder is None:
                    holder = str(busy)
                    on_busy(holder)
            with suppress(OSError):  # In a read-only folder, a reader can only wait for the end.
                marker.touch()
            time.sleep(RETRY_SECONDS)
    finally:
        _tidy_markers(path, marker if holder else None, read_only)


def close(driver: DuckDBPyConnection, path: Path) -> None:
    with OPENING, keeping_read_locks(path):
        HELD.pop(driver, None)
        driver.close()


def is_shared(driver: DuckDBPyConnection) -> bool:
    """Whether this program has another connection to the file, whose settings are the same ones."""
    return driver.execute("from duckdb_connection_count()").fetchall() != [(1,)]


def is_wanted(path: Path) -> bool:
    """Whether another command is waiting for the file."""
    return any(map(_is_fresh, _markers(path)))


def give_way(path: Path) -> None:
    """Having closed the file, leave a waiting command the time to open it."""
    deadline = time.monotonic() + FRESH_SECONDS
    while is_wanted(path) and time.monotonic() < deadline:
        time.sleep(RETRY_SECONDS / 5)


def _marker(path: Path, read_only: bool) -> Path:
    path = path.resolve()
    return path.with_name(f".{path.name}.{'waiting' if read_only else 'waiting-to-write'}")


def _markers(path: Path) -> list[Path]:
    return [_marker(path, read_only=True), _marker(path, read_only=False)]


def _is_fresh(marker: Path) -> bool:
    with suppress(OSError):
        return abs(time.time() - marker.stat().st_mtime) < FRESH_SECONDS
    return False


def _tidy_markers(path: Path, own: Path | None, read_only: bool) -> None:
    """Others who still wait make it again at once. A writer also removes what was abandoned."""
    for marker in _markers(path):
        if marker == own or not (read_only or _is_fresh(marker)):
            with suppress(OSError):
                marker.unlink()


def _holds_already(asked: Hold) -> bool:
    """Whether this thread, or a connection of the user's own, has the file open."""
    with OPENING:
        holds = [it for it in HELD.values() if it.path == asked.path]
        return asked in holds if holds else bool(access_modes(asked.path))


def _connect_now(path: Path, read_only: bool) -> DuckDBPyConnection:
    import duckdb

    if any(it.path == path and not (it.read_only and read_only) for it in HELD.values()):
        raise _BusyError("another call in this program")
    # The system would let a process take over its own lock, so only two readers may be together.
    modes = access_modes(path)
    if os.O_RDWR in modes or (modes and not read_only):
        raise already_open(path)
    try:
        # A reader takes no config, so that the user's own read-only connection can be open too.
        config = {} if read_only else {"storage_compatibility_version": "v1.4.0"}
        driver = duckdb.connect(path, read_only=read_only, config=dict(config))
    except duckdb.IOException as error:
        if not says_locked(str(error)):
            raise
        process = re.search(r"PID (\d+)", str(error))
        holder = f"another process (process {process[1]})" if process else "another process"
        raise _BusyError(holder) from None
    # Or a query could read any Python variable that has the name of one of its tables.
    driver.execute("set python_enable_replacements = false")
    if not is_shared(driver):
        driver.execute("set autoinstall_known_extensions = false")
        if read_only:  # Readers may be unable to write beside the file.
            folder = unused_path(Path(tempfile.gettempdir()))
            driver.execute("set temp_directory = $folder", {"folder": str(folder)})
    return driver
