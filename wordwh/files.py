"""Writing a user's file, so that a failure leaves the old one as it was."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordwh.errors import UserError
from wordwh.scratch import scratch_path
from wordwh.warehouse_file import refuse_to_overwrite_warehouse

MOST_LINKS = 8
_DESCRIPTOR = re.compile(r"/dev/std(out|err)|(/dev|/proc/[^/]+)/fd/\d+")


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


def put_in_place(draft: Path, path: Path) -> None:
    try:
        draft.replace(path)
    except PermissionError:
        if os.name == "nt" and path.exists():  # Windows cannot replace a file while it is open.
            raise UserError(
                f"{path} cannot be replaced. If it is open in another program, such as a "
                "spreadsheet, close it there and run the command again."
            ) from None
        raise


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
            put_in_place(draft, target)
        except OSError as error:
            if error.errno is not None and error.filename in (None, str(draft)):
                error.filename = str(path)
            raise
