"""DuckDB's errors, restated with their cause and the way out."""

import re
from pathlib import Path

from wordwh.errors import UserError
from wordwh.mentions import command, flag
from wordwh.warehouse.sql_objects import sql_objects

_ALREADY_OPEN = (
    "this program already has {path} open or attached. Close that connection or detach the file. "
    "To read beside wordwh, open it as wordwh does: with read_only=True and no config."
)
# The first pattern that DuckDB's message matches decides.
EXPLANATIONS = [
    (r"different configuration than existing", _ALREADY_OPEN),
    (
        r"No space left|not enough space|File too large|quota exceeded",
        "the disk is full, so nothing more could be written. Every finished load and batch in "
        "{path} is kept. Free some space, and run the command again.",
    ),
    (
        r"(Permission denied|Read-only file system|Access is denied|Operation not permitted)",
        "permission is denied, or the file or its folder is read-only ({detail}). Change the "
        "permissions, or work on a copy of {path} in a folder that you can write to.",
    ),
    (
        r"attached in read-only mode|launched in read-only mode",
        "this statement would change a database, and without {write} it may only read.",
    ),
    (
        r"configuration (has been|is) locked|Persistent secrets are disabled",
        "this statement could make DuckDB write files, so it needs {write} ({detail}).",
    ),
    (
        r"newer version of DuckDB|database file with version number",
        "{path} was written by a newer version of DuckDB. Install a newer wordwh to open it.",
    ),
    (
        r"Corrupt database|Could not read (enough|all) bytes|not a valid DuckDB",
        "{path} is damaged or cut short ({detail}). Restore it from a copy, or build it again.",
    ),
    (
        r'Ambiguous reference to catalog or schema "_store"',
        "{path} has the name of wordwh's own schema, which confuses DuckDB. Rename the file.",
    ),
    (
        r"^Out of Memory",
        "there is not enough memory ({detail}). Narrow the query, or close other programs.",
    ),
]


def explained(error: Exception, path: Path) -> UserError:
    message = str(getattr(error, "orig", error)).strip()
    detail = message.partition("\n")[0]
    for pattern, explanation in EXPLANATIONS:
        if re.search(pattern, message, re.DOTALL):
            return UserError(explanation.format(path=path, detail=detail, write=flag("--write")))
    missing = re.search(r'with name "?(?:_store\.)?(\w+)"? does not exist', detail)
    if missing and missing[1] in {sql_object.name for sql_object in sql_objects()}:
        return lacks(path, missing[1])
    return UserError(message.removeprefix("Invalid Input Error: "))


def already_open(path: Path) -> UserError:
    return UserError(_ALREADY_OPEN.format(path=path))


def lacks(path: Path, name: str) -> UserError:
    return UserError(f"{path} does not have {name} yet. Run {command('upgrade')} to add it.")
