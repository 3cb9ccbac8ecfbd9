"""Finding an edition, and keeping its content so that editing a file cannot change a run."""

import re
from os import fspath
from pathlib import Path
from typing import Annotated, NamedTuple

from wordwh.boggle.accents import accents_off_dice
from wordwh.boggle.engine.edition import (
    MAX_EDITION_BYTES,
    MAX_SIDE,
    Edition,
    from_definition,
    from_toml,
    written,
)
from wordwh.bundled import DATA_FOLDER
from wordwh.errors import UsageError, UserError, unknown_name
from wordwh.limits import MAX_WORD_LENGTH
from wordwh.lists.stored import list_spelling, unused_letters
from wordwh.mentions import command, flag
from wordwh.options import File, Option
from wordwh.spelling import PLAIN, RULE_PARAMETER, Spelling
from wordwh.text import decoded
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.dependencies import Stored, delete, refuse_if_depended_on
from wordwh.warehouse.provenance import checked_name

EDITION_HELP = "new, classic, big, master, super-big, french, or your own TOML file."
EditionName = Annotated[File, Option(EDITION_HELP, "NAME|FILE")]
_EDITION_FOR_LANGUAGE = {"en": "new", "fr": "french"}


class FoundEdition(NamedTuple):
    edition: Edition  # To play with: its faces are the letters that its list compares.
    source: str
    stated: Edition  # To store: its faces are the file's, since other lists may use it too.

    @property
    def parameters(self) -> dict[str, object]:
        """What a load records of the rules that its result was worked out by."""
        return {"edition": self.stated.name, "edition_sha256": self.stated.sha256, **RULE_PARAMETER}

    def has_dice_of(self, other: "FoundEdition") -> bool:
        """Whether they are the same edition to every list, though one may write σ as ς."""
        return self.stated.under(PLAIN) == other.stated.under(PLAIN)


def find_edition(
    warehouse: Warehouse | None, edition: File, list_name: str | None = None
) -> FoundEdition:
    """An edition that the warehouse holds, else a bundled one, else a TOML file.

    Name the list that it is played with. The solver, estimates and typed boards then follow that
    list's spelling rule, which they take from the edition.
    """
    spelling = list_spelling(warehouse, list_name) if warehouse and list_name else PLAIN
    found = _named(warehouse, fspath(edition), spelling)
    return found._replace(edition=found.stated.under(spelling))


def find_dice(warehouse: Warehouse, edition: File, list_name: str | None = None) -> FoundEdition:
    """As `find_edition`, for a command that cannot do with scores alone."""
    found = find_edition(warehouse, edition, list_name)
    if not found.edition.dice:
        raise UserError(
            f'the edition "{found.edition.name}" has scores and no dice, and this needs dice. It '
            f"suits {command('solve')}, {command('ingest rounds')} and "
            f"{command('boards make', any_letters=True)}, whose sets can be played. "
            f"{command('editions design', output='FILE.toml')} writes dice, to which you can add "
            "its scores."
        )
    return found


def typed_grid(text: str) -> tuple[int, int]:
    """The rows and columns of --grid."""
    sides = re.fullmatch(rf"\s*([1-{MAX_SIDE}])\s*[x×X]\s*([1-{MAX_SIDE}])\s*", text)
    if not sides:
        raise UsageError(
            f"{flag('--grid')} takes rows and columns such as 5x5, up to {MAX_SIDE}x{MAX_SIDE}, "
            f'not "{text}".'
        )
    return int(sides[1]), int(sides[2])


def dice_notes(warehouse: Warehouse, found: FoundEdition, list_name: str) -> list[str]:
    """Notes on any way in which the dice do not suit the list."""
    edition = found.edition
    if not edition.dice:
        return []
    if edition.name in bundled_names():
        notes = _other_language(edition, list_name)
    else:
        notes = unused_letters(warehouse, list_name, edition.tiles)
    return notes + accents_off_dice(warehouse, list_name, edition)


def _other_language(bundled: Edition, list_name: str) -> list[str]:
    language = bundled.spelling.primary_language
    made_for, its_name = ("fr", "French") if bundled.name == "french" else ("en", "English")
    if language == made_for:
        return []
    if language in _EDITION_FOR_LANGUAGE:
        remedy = f"{flag('--edition', _EDITION_FOR_LANGUAGE[language])} has dice for it."
    else:
        design = command("editions design", list=list_name, output="FILE.toml")
        remedy = f"{design} writes dice for it, to name with {flag('--edition')}."
    return [
        f'The dice of "{bundled.name}" are made for {its_name}, and the language of "{list_name}" '
        f"is {language}. {remedy}"
    ]


def _found(stated: Edition, source: str) -> FoundEdition:
    return FoundEdition(stated, source, stated)


def _named(warehouse: Warehouse | None, name_or_path: str, spelling: Spelling) -> FoundEdition:
    stored = _stored_editions(warehouse) if warehouse else {}
    if name_or_path in stored:
        return stored[name_or_path]
    if name_or_path.lower() in bundled_names():
        return stored.get(name_or_path.lower()) or _bundled(name_or_path.lower())
    if Path(name_or_path).is_file():
        return _found(_read(Path(name_or_path), spelling), name_or_path)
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
    if name in stored and stored[name].has_dice_of(found):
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
    return _found(from_toml(text, name), f"bundled:{name}")


def _read(path: Path, spelling: Spelling) -> Edition:
    try:
        if path.stat().st_size > MAX_EDITION_BYTES:
            raise UserError(f"it is larger than the limit of {MAX_EDITION_BYTES:,} bytes.")
        return from_toml("\n".join(decoded(path.read_bytes()).splitlines()), path.stem, spelling)
    except (UserError, UnicodeError) as error:
        raise UserError(f"{path} is not a usable edition: {error}") from error


def _stored_editions(warehouse: Warehouse) -> dict[str, FoundEdition]:
    rows = warehouse.rows("select edition, definition, source from editions_v1")
    return {name: _found(from_definition(name, text), source) for name, text, source in rows}


def insert_edition(warehouse: Warehouse, found: FoundEdition) -> None:
    edition = found.stated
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
