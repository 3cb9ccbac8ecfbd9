"""Turn what the user named (a path, stdin, a URL or a known name) into a verified local file."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from os import fspath
from pathlib import Path, PurePath
from typing import BinaryIO
from urllib.parse import unquote

from wordwh.bundled import DATA_FOLDER
from wordwh.digests import file_sha256
from wordwh.errors import UserError
from wordwh.limits import MAX_FILE_BYTES, MEGABYTE
from wordwh.mentions import flag
from wordwh.options import File
from wordwh.scratch import scratch_folder
from wordwh.sources import download
from wordwh.warehouse_file import is_duckdb_file

BUNDLED = {
    "offensive": "offensive.txt",
    "scowl": "scowl.txt",
    "today-guesses": "today_guesses.txt",
    "wordle-answers": "wordle_answers.txt",
    "wordle-other-guesses": "wordle_other_guesses.txt",
}
# What to say whenever a source is used, by its origin.
CAVEATS = {
    "bundled:offensive": (
        "The list of offensive words is from cuss by Titus Wormer (MIT). It is English only, and "
        "incomplete: look over any board before you publish it."
    )
}
BLOCK_BYTES = 1 << 20


@dataclass(frozen=True)
class Source:
    origin: str  # What loads_v1 records and messages name.
    name: str  # The default name of a list made from it.
    path: Path
    sha256: str  # Of the bytes as given, before any unpacking.
    max_bytes: int = MAX_FILE_BYTES  # Holds after unpacking too.


@contextmanager
def open_source(
    text: File,
    sha256: str | None = None,
    *,
    max_bytes: int = MAX_FILE_BYTES,
    parts: Sequence[str] = (),
) -> Iterator[Source]:
    """Yield the source that `text` names. Its path may be a copy that ends with the block.

    A folder that has all the files named in `parts` stands for those, joined end to end.
    """
    expected = None if sha256 is None else _typed_digest(sha256)
    with scratch_folder() as folder:
        origin, name, path = _locate(fspath(text), folder / "copy", max_bytes, parts)
        if path.stat().st_size > max_bytes:
            raise too_large(origin, max_bytes)
        digest = file_sha256(path)
        if expected not in (None, digest):
            raise UserError(
                f"{origin} has SHA-256 {digest}, not the {expected} given with {flag('--sha256')}. "
                "It is damaged or another file: fetch it again, or correct the digest."
            )
        yield Source(origin, name, path, digest, max_bytes)


def too_large(origin: str, max_bytes: int) -> UserError:
    return UserError(
        f"{origin} holds more than the limit of {max_bytes / MEGABYTE:,.0f} MB. "
        "Check that it is the right file, or cut it down to the columns that are needed."
    )


def _typed_digest(text: str) -> str:
    digest = text.strip().lower().removeprefix("sha256:")
    if not re.fullmatch("[0-9a-f]{64}", digest):
        raise UserError(f'{flag("--sha256")} takes 64 hexadecimal digits, not "{text}".')
    return digest


def _locate(text: str, spare: Path, max_bytes: int, parts: Sequence[str]) -> tuple[str, str, Path]:
    """The origin, name and path. What can be read only once is copied to `spare`."""

    def save(origin: str, blocks: Iterable[bytes], target: Path = spare) -> Path:
        with target.open("wb") as file:
            for block in blocks:
                file.write(block)
                if file.tell() > max_bytes:
                    raise too_large(origin, max_bytes)
        return target

    if text in BUNDLED:
        return f"bundled:{text}", text, DATA_FOLDER / BUNDLED[text]
    if text in download.PINNED:
        url, path = download.fetch_pinned(text, save)
        return url, text, path
    if text == "-":
        return "stdin", "stdin", save("stdin", _blocks(sys.stdin.buffer))
    if re.match("https?://", text, re.IGNORECASE):
        origin = download.without_credentials(text)
        name = _stem(unquote(re.split("[?#]", origin)[0]))
        return origin, name, save(origin, download.blocks(text))
    # A file name may hold bytes that are not text, which nothing could store or print.
    origin = text.encode(errors="replace").decode()
    if parts and all(Path(text, part).is_file() for part in parts):
        joined = (block for part in parts for block in _file_blocks(Path(text, part)))
        return origin, _stem(origin), save(origin, joined)
    path = _readable_path(text)
    if not path.is_file():
        path = save(origin, _file_blocks(path))  # A pipe.
    return origin, _stem(origin), path


def _readable_path(text: str) -> Path:
    path = Path(text)
    if path.is_dir():
        raise UserError(f'"{text}" is a folder. Name a file in it.')
    if is_duckdb_file(path):  # Reading it would drop this process's lock on it.
        raise UserError(f"{text} is a database. Export the table as CSV.")
    if path.exists():
        return path
    if "://" in text:
        raise UserError("only http and https addresses can be read. Download the file first.")
    near = get_close_matches(text.lower(), [*BUNDLED, *download.PINNED], n=1, cutoff=0.7)
    remedy = f"Did you mean the known list {near[0]}?" if near else "Check the path."
    raise UserError(f"there is no file {text}. {remedy}")


def _blocks(file: BinaryIO) -> Iterator[bytes]:
    return iter(lambda: file.read(BLOCK_BYTES), b"")


def _file_blocks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from _blocks(file)


def _stem(path: str) -> str:
    return PurePath(re.sub(r"\.gz$", "", path, flags=re.IGNORECASE)).stem
