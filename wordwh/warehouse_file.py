"""Finding a warehouse, and recognising one without opening it in DuckDB."""

import os
import threading
from contextlib import suppress
from pathlib import Path

from wordwh.errors import UsageError, UserError

DEFAULT_WAREHOUSE = Path("wordwh.duckdb")
# Held while a warehouse is opened or closed, so that no other thread is looking at its first bytes.
OPENING = threading.RLock()


def warehouse_path(path: str | os.PathLike[str] | None) -> Path:
    if not isinstance(path, str | os.PathLike | None):
        raise UsageError(f"`path` takes the path of a warehouse, not {path!r:.60}.")
    named = Path(path or os.environ.get("WORDWH_DB") or DEFAULT_WAREHOUSE)
    if "\0" in str(named):
        raise UserError("a path cannot have a NUL character.")
    try:
        return named.expanduser()
    except RuntimeError:
        raise UserError(f"{named.parts[0]} is nobody's home folder. Give the whole path.") from None


def open_descriptors(path: Path) -> list[int]:
    """Those that this process has on the file, where the system lists them."""
    found = []
    with suppress(OSError):
        wanted = path.stat()
        for number in Path("/dev/fd").iterdir() if os.name == "posix" else ():
            with suppress(OSError):
                if os.path.samestat(os.fstat(int(number.name)), wanted):
                    found.append(int(number.name))
    return found


def first_bytes(path: Path, count: int) -> bytes:
    """Read a file's start without disturbing a DuckDB connection to it.

    DuckDB's lock is a POSIX lock, which a process loses on closing any descriptor of the file. So
    where the file is open already, that descriptor is borrowed and no other is opened.
    """
    with OPENING:
        for descriptor in open_descriptors(path):
            with suppress(OSError):  # One that only writes, such as stdout, is not DuckDB's.
                return os.pread(descriptor, count, 0)
        with path.open("rb") as file:
            return file.read(count)


def is_duckdb_file(path: Path) -> bool:
    return path.is_file() and first_bytes(path, 12)[8:] == b"DUCK"


def refuse_to_overwrite_warehouse(path: Path) -> None:
    target = path.resolve()
    if is_duckdb_file(target.with_suffix("") if target.suffix == ".wal" else target):
        raise UserError(f"writing {path} would overwrite a warehouse. Choose another path.")
