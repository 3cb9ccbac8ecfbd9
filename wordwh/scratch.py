"""Drafts and temporary folders that never outlive their work for long.

Each is named for the process that made it. One that a killed process left is removed by the next
that needs room in the same folder. Windows cannot remove a file while it is open, so a removal that
fails is tried again with each later one, and when the program ends.
"""

import atexit
import os
import platform
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir
from zlib import crc32

# With this machine's mark, since a process number means nothing on another that shares the folder.
_PREFIX = f".wordwh-{crc32(platform.node().encode()):08x}-"
_NAME = re.compile(re.escape(_PREFIX) + r"(?P<process_id>[0-9]{1,9})-[0-9a-f]+\.draft.*")
_IN_USE: set[Path] = set()
_TO_REMOVE: set[Path] = set()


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
        remove(path)
        _IN_USE.discard(path)


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    with scratch_path(parent or Path(gettempdir())) as folder:
        folder.mkdir(mode=0o700)
        yield folder


def remove(*paths: Path) -> None:
    """Remove these files or folders, and any that could not be removed before."""
    _TO_REMOVE.update(paths)
    for path in list(_TO_REMOVE):
        with suppress(OSError):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink()
        if not os.path.lexists(path):
            _TO_REMOVE.discard(path)


atexit.register(remove)


def remove_all_in_use() -> None:
    """For a process that has to end without unwinding."""
    remove(*_IN_USE)


def _remove_abandoned(folder: Path) -> None:
    for path in folder.glob(f"{_PREFIX}*"):
        if (name := _NAME.fullmatch(path.name)) and not _is_running(int(name["process_id"])):
            remove(path)


def _is_running(process_id: int) -> bool:
    from psutil import pid_exists  # Here, since most commands find no draft to ask about.

    return bool(pid_exists(process_id))
