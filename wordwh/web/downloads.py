"""Rows as a file to download. It streams to disk, so a slow reader never holds the warehouse."""

from collections.abc import Callable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

FORMATS = ("csv", "json", "parquet")


def written(path: Path, write: Callable[[Path], object]) -> Path:
    """The file that `write` makes, or a zip of it and its credits if it needs any."""
    write(path)
    files = sorted(path.parent.iterdir())
    if len(files) == 1:
        return path
    with ZipFile(both := path.with_suffix(".zip"), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for file in files:
            archive.write(file, file.name)
    return both
