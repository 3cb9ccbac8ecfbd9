"""Where the product's own files are, and how it writes a user's."""

import os
import re
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import file_digest
from pathlib import Path

from wordwh.errors import UsageError, UserError
from wordwh.scratch import scratch_path

DEFAULT_WAREHOUSE = Path("wordwh.duckdb")
# Held while a warehouse is opened or closed, so that no other thread is looking at its first bytes.
OPENING = threading.RLock()
MOST_LINKS = 8
_DESCRIPTOR = re.compile(r"/dev/std(out|err)|(/dev|/proc/[^/]+)/fd/\d+")

# A wheel holds these folders inside the package; a checkout holds them beside it.
_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent
SQL_FOLDER = _ROOT / "sql"
MIGRATIONS_FOLDER = _ROOT / "migrations"
DATA_FOLDER = _ROOT / "data"
COOKBOOK = _ROOT / "docs" / "cookbook.md"


def warehouse_path(path: str | os.PathLike[str] | None) -> Path:
    if not isinstance(path, str | os.PathLike | None):
        raise UsageError(f"`path` takes the path of a warehouse, not {path!r:.60}.")
    return Path(path or os.environ.get("WORDWH_DB") or DEFAULT_WAREHOUSE).expanduser()


@cache
def sql_file(name: str) -> str:
    """The SQL in sql/SUBJECT/queries/NAME.sql, for a name such as "boggle/add_hits"."""
    subject, _, stem = name.partition("/")
    text = (SQL_FOLDER / subject / "queries" / f"{stem}.sql").read_text(encoding="utf-8")
    return text.strip().removesuffix(";")


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def open_descriptor(path: Path) -> int | None:
    """A descriptor that this process already has on the file, where the system lists them."""
    with suppress(OSError):
        wanted = path.stat()
        for number in Path("/dev/fd").iterdir():
            with suppress(OSError):
                if os.path.samestat(os.fstat(int(number.name)), wanted):
                    return int(number.name)
    return None


def first_bytes(path: Path, count: int) -> bytes:
    """Read a file's start without disturbing a DuckDB connection to it.

    DuckDB's lock is a POSIX lock, which a process loses on closing any descriptor of the file. So
    where the file is open already, that descriptor is borrowed and no other is opened.
    """
    with OPENING:
        if (descriptor := open_descriptor(path)) is not None:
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


def is_stream(path: Path) -> bool:
    """Whether it is a pipe or a device, or a name such as /dev/stdout for what the shell opened."""
    for _ in range(MOST_LINKS):
        if _DESCRIPTOR.fullmatch(str(path.absolute())):
            return True
        if path.is_symlink():
            path = path.parent / path.readlink()
    return path.exists() and not path.is_file() and not path.is_dir()


def refuse_to_overwrite(path: Path) -> None:
    """Raise unless a new file may take this path."""
    target = path.resolve()
    if target.is_dir():
        raise UserError(f"{path} is a folder. Name a file to write.")
    if not target.parent.is_dir():
        raise UserError(f"there is no folder {path.parent}. Create it, or choose another path.")
    refuse_to_overwrite_warehouse(path)
    if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
        raise UserError(f"{path} is read-only. Change its permissions, or choose another path.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write, which takes the place of `path` only if the block succeeds."""
    if is_stream(path):
        yield path  # It has no content to protect.
        return
    refuse_to_overwrite(path)
    target = path.resolve()
    with scratch_path(target.parent) as draft:
        try:
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        except OSError as error:
            if error.errno is not None and error.filename in (None, str(draft)):
                error.filename = str(path)
            raise
