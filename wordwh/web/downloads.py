"""Rows as a file to download. It streams to disk, so a slow reader never holds the warehouse."""

from collections.abc import Callable
from io import FileIO
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZipFile

if TYPE_CHECKING:
    from flask import Response

FORMATS = ("csv", "json", "parquet")


def written(path: Path, write: Callable[[Path], object]) -> Path:
    """The file that `write` makes, or a zip of it and its credits if it needs any."""
    write(path)
    files = sorted(filter(Path.is_file, path.parent.iterdir()))
    if len(files) == 1:
        return path
    with ZipFile(both := path.with_suffix(".zip"), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for file in files:
            archive.write(file, file.name)
    return both


class _SentFile(FileIO):
    def __init__(self, path: Path, remove: Callable[[], object]) -> None:
        super().__init__(path)
        self._remove = remove

    def close(self) -> None:
        super().close()
        self._remove()


def response(path: Path, remove: Callable[[], object]) -> "Response":
    """`remove` is called once the server has closed the file: Windows cannot delete an open one."""
    from flask import send_file

    sent = send_file(
        _SentFile(path, remove), as_attachment=True, download_name=path.name, conditional=False
    )
    sent.content_length = path.stat().st_size
    return sent
