"""The digest by which a file is pinned and its load is recorded."""

from hashlib import file_digest
from pathlib import Path


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
