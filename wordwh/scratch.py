"""Drafts and temporary folders that never outlive their work for long.

Each is named for the process that made it. One that a killed process left is removed by the next
that needs room in the same folder.
"""

import os
import platform
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir
from zlib import crc32

# With this machine's mark, since a process number means nothing on another that shares the folder.
_PREFIX = f".wordwh-{crc32(platform.node().encode()):08x}-"
_IN_USE: set[Path] = set()


def unused_path(folder: Path) -> Path:
    return folder / f"{_PREFIX}{os.getpid()}-{os.urandom(4).hex()}.draft"


@contextmanager
def scratch_path(folder: Path) -> Iterator[Path]:
    """A hidden name in the folder. Whatever has that name at the end of the block is removed."""
    _remove_abandoned(folder)
    _IN_USE.add(path := unused_path(folder))
    try:
        yield path
    finally:
        _remove(path)
        _IN_USE.discard(path)


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    with scratch_path(parent or Path(gettempdir())) as folder:
        folder.mkdir(mode=0o700)
        yield folder


def remove_all_in_use() -> None:
    """For a process that has to end without unwinding."""
    for path in list(_IN_USE):
        _remove(path)


def _remove_abandoned(folder: Path) -> None:
    # On Windows, os.kill would end the process rather than ask after it.
    for path in folder.glob(f"{_PREFIX}*.draft*") if os.name == "posix" else ():
        with suppress(ValueError, PermissionError):
            try:
                os.kill(int(path.name.removeprefix(_PREFIX).partition("-")[0]), 0)
            except ProcessLookupError:
                _remove(path)


def _remove(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
