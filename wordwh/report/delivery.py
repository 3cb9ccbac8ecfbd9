"""Putting a finished report into its folder, without ever replacing a file of the user's.

The manifest lists the digest of each file that a report wrote, so the next one can tell them apart.
"""

import json
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

from wordwh.digests import file_sha256
from wordwh.errors import UserError
from wordwh.files import put_in_place, refuse_to_overwrite, replacing

MANIFEST = "manifest.json"


def prepare(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder for the report.")
    folder.mkdir(parents=True, exist_ok=True)
    _earlier_files(folder)


def deliver(drafts: Path, folder: Path, facts: dict[str, Any]) -> None:
    """Move every file of `drafts` into the folder, or none, and write the manifest of `facts`."""
    earlier = _earlier_files(folder)
    digests = {file.name: file_sha256(file) for file in sorted(drafts.iterdir())}
    for name, digest in digests.items():
        refuse_to_overwrite(folder / name)
        if (folder / name).exists() and file_sha256(folder / name) not in {digest, *earlier[name]}:
            raise _not_ours(folder / name)
    # If the moving is interrupted, the next report must know both the old files and the new.
    known = {name: sorted(its) for name, its in earlier.items()}
    _write_manifest(folder, {"tool": facts["tool"], "files": digests, "unfinished": known})
    for name in digests:
        put_in_place(drafts / name, folder / name)
    # Remove what only an earlier report wrote, unless the user has edited it.
    for file in folder.iterdir():
        is_stale = file.name in earlier and file.name not in digests and not file.is_symlink()
        if is_stale and file.is_file() and file_sha256(file) in earlier[file.name]:
            file.unlink()
    _write_manifest(folder, facts | {"files": digests})


def _earlier_files(folder: Path) -> defaultdict[str, set[str]]:
    """By name, the digests of what earlier reports wrote here."""
    earlier: defaultdict[str, set[str]] = defaultdict(set)
    refuse_to_overwrite(folder / MANIFEST)
    if not (folder / MANIFEST).exists():
        return earlier
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        manifest = json.loads((folder / MANIFEST).read_bytes())
        earlier.update((name, set(its)) for name, its in manifest.get("unfinished", {}).items())
        for name, digest in manifest["files"].items():
            earlier[name].add(digest)
        if manifest["tool"]["wordwh"]:
            return earlier
    raise _not_ours(folder / MANIFEST)


def _write_manifest(folder: Path, facts: dict[str, Any]) -> None:
    with replacing(folder / MANIFEST) as draft:
        draft.write_bytes(json.dumps(facts, indent=2, ensure_ascii=False).encode() + b"\n")


def _not_ours(path: Path) -> UserError:
    return UserError(
        f"{path} is not from a wordwh report, or has been edited, and would be overwritten. "
        "Move it, or name another folder."
    )
