"""Where the product's own files are, and how it writes a user's."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import file_digest
from pathlib import Path

from wordwh.errors import UserError

DEFAULT_WAREHOUSE = Path("wordwh.duckdb")

# A wheel holds these folders inside the package; a checkout holds them beside it.
_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent
SQL_FOLDER = _ROOT / "sql"
MIGRATIONS_FOLDER = _ROOT / "migrations"
DATA_FOLDER = _ROOT / "data"


@cache
def sql_file(name: str) -> str:
    """The SQL in sql/SUBJECT/queries/NAME.sql, for a name such as "boggle/add_hits"."""
    subject, _, stem = name.partition("/")
    text = (SQL_FOLDER / subject / "queries" / f"{stem}.sql").read_text(encoding="utf-8")
    return text.strip().removesuffix(";")


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def is_duckdb_file(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(12)[8:] == b"DUCK"


def refuse_to_overwrite_warehouse(path: Path) -> None:
    target = path.resolve()
    if is_duckdb_file(target.with_suffix("") if target.suffix == ".wal" else target):
        raise UserError(f"writing {path} would overwrite a warehouse. Choose another path.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write, which takes the place of `path` only if the block succeeds."""
    if path.exists() and not path.is_file() and not path.is_dir():
        yield path  # A pipe or a device has no content to protect.
        return
    target = path.resolve()
    if target.is_dir():
        raise UserError(f"{path} is a folder. Name a file to write.")
    if not target.parent.is_dir():
        raise UserError(f"there is no folder {path.parent}. Create it, or choose another path.")
    refuse_to_overwrite_warehouse(path)
    draft = target.with_name(f".wordwh-{os.getpid()}.draft")
    try:
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        if error.errno is not None and error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        if draft.exists():
            draft.unlink()
