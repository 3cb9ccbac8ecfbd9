"""Finding an edition, and keeping its content so that editing a file cannot change a run."""

from os import fspath
from pathlib import Path
from typing import Annotated, NamedTuple

from wordwh.boggle.engine.edition import (
    MAX_EDITION_BYTES,
    Edition,
    from_definition,
    from_toml,
    written,
)
from wordwh.errors import UserError, unknown_name
from wordwh.files import DATA_FOLDER
from wordwh.limits import MAX_WORD_LENGTH
from wordwh.options import File, Option
from wordwh.text import decoded
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.dependencies import Stored, delete, refuse_if_depended_on
from wordwh.warehouse.provenance import checked_name

EDITION_HELP = "new, classic, big, master, super-big, french, or your own TOML file."
EditionName = Annotated[File, Option(EDITION_HELP, "NAME|FILE")]


class FoundEdition(NamedTuple):
    edition: Edition
    source: str


def find_edition(warehouse: Warehouse | None, edition: File) -> FoundEdition:
    """An edition that the warehouse holds, else a bundled one, else a TOML file."""
    name_or_path = fspath(edition)
    stored = _stored_editions(warehouse) if warehouse else {}
    if name_or_path in stored:
        return stored[name_or_path]
    if name_or_path.lower() in bundled_names():
        return stored.get(name_or_path.lower()) or _bundled(name_or_path.lower())
    if Path(name_or_path).is_file():
        return FoundEdition(_read(Path(name_or_path)), name_or_path)
    if name_or_path.lower().endswith(".toml"):
        raise UserError(f"there is no edition file {name_or_path}. Check the path.")
    raise unknown_name("edition", name_or_path, {*bundled_names(), *stored})


def store_edition(warehouse: Warehouse, found: FoundEdition) -> None:
    """Store it, and the bundled ones with it, inside the transaction of the load that uses it."""
    stored = _stored_editions(warehouse)
    for name in sorted(set(bundled_names()) - stored.keys()):
        stored[name] = _bundled(name)
        insert_edition(warehouse, stored[name])
    name = checked_name(found.edition.name)
    if name in stored and stored[name].edition == found.edition:
        return
    rename = f'Give yours another name: add a line such as name = "{name}-2" to {found.source}.'
    if name in bundled_names():
        raise UserError(f'a different, bundled edition is named "{name}". {rename}')
    refuse_if_depended_on(warehouse, Stored("edition", name), rename)
    delete(warehouse, Stored("edition", name))
    insert_edition(warehouse, found)


def bundled_names() -> list[str]:
    return sorted(file.stem for file in (DATA_FOLDER / "editions").glob("*.toml"))


def _bundled(name: str) -> FoundEdition:
    text = (DATA_FOLDER / "editions" / f"{name}.toml").read_text(encoding="utf-8")
    return FoundEdition(from_toml(text, name), f"bundled:{name}")


def _read(path: Path) -> Edition:
    try:
        if path.stat().st_size > MAX_EDITION_BYTES:
            raise UserError(f"it is larger than the limit of {MAX_EDITION_BYTES:,} bytes.")
        return from_toml("\n".join(decoded(path.read_bytes()).splitlines()), path.stem)
    except (UserError, UnicodeError) as error:
        raise UserError(f"{path} is not a usable edition: {error}") from error


def _stored_editions(warehouse: Warehouse) -> dict[str, FoundEdition]:
    rows = warehouse.rows("select edition, definition, source from editions_v1")
    return {name: FoundEdition(from_definition(name, text), source) for name, text, source in rows}


def insert_edition(warehouse: Warehouse, found: FoundEdition) -> None:
    edition = found.edition
    warehouse.insert_row(
        "editions",
        edition=edition.name,
        row_count=edition.rows,
        column_count=edition.columns,
        min_length=edition.min_length,
        dice=" ".join(map(written, edition.dice)),
        vowels=written(edition.vowels),
        definition=edition.definition,
        source=found.source,
        sha256=edition.sha256,
    )
    lengths = range(edition.min_length, MAX_WORD_LENGTH + 1)
    points = {"length": lengths, "points": [edition.points(length) for length in lengths]}
    warehouse.insert("edition_points", points, edition=edition.name)
