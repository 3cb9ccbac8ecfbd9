"""Keeping the locks that this program's other connections hold on a warehouse.

DuckDB's lock is a POSIX lock, which a process loses on closing any descriptor of the file. A
connection that has merely attached the file has a descriptor of its own, so closing ours would
unlock the file under it. Windows locks each handle separately, and lists no descriptors.
"""

import os
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordwh.warehouse_file import open_descriptors

if sys.platform != "win32":
    import fcntl

_WINDOWS_SHARING_VIOLATION = 32


def says_locked(message: str) -> bool:
    """Whether DuckDB failed to open a file only because another process has it."""
    if sys.platform == "win32":
        from ctypes import FormatError

        # DuckDB quotes Windows, which speaks the user's language.
        return FormatError(_WINDOWS_SHARING_VIOLATION) in message or "already open in" in message
    return "Could not set lock" in message


def access_modes(path: Path) -> set[int]:
    """How this program has the file open: os.O_RDONLY, os.O_RDWR, both or neither."""
    modes = {fcntl.fcntl(it, fcntl.F_GETFL) & os.O_ACCMODE for it in open_descriptors(path)}
    return modes - {os.O_WRONLY}  # Such as a redirected stdout. DuckDB never opens a file so.


@contextmanager
def keeping_read_locks(path: Path) -> Iterator[None]:
    """For a block that closes a reader: any other descriptor is locked again afterwards."""
    descriptors = open_descriptors(path)
    if len(descriptors) < 2:
        yield
        return
    for descriptor in descriptors:
        _bridge(descriptor, fcntl.F_RDLCK)
    try:
        yield
    finally:
        for descriptor in set(descriptors).intersection(open_descriptors(path)):
            with suppress(OSError):
                fcntl.lockf(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
            _bridge(descriptor, fcntl.F_UNLCK)


def _bridge(descriptor: int, lock_type: int) -> None:
    """Linux has a second kind of lock, which survives the closing, so no writer can slip in."""
    if hasattr(fcntl, "F_OFD_SETLK"):
        with suppress(OSError):
            whole_file = struct.pack("hhqqi0q", lock_type, os.SEEK_SET, 0, 0, 0)
            fcntl.fcntl(descriptor, fcntl.F_OFD_SETLK, whole_file)
