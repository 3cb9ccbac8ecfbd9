"""Where the product's own SQL, migrations and data are."""

from functools import cache
from pathlib import Path

# A wheel holds these folders inside the package; a checkout holds them beside it.
_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent
SQL_FOLDER = _ROOT / "sql"
MIGRATIONS_FOLDER = _ROOT / "migrations"
DATA_FOLDER = _ROOT / "data"
COOKBOOK = _ROOT / "docs" / "cookbook.md"


@cache
def sql_file(name: str) -> str:
    """The SQL in sql/SUBJECT/queries/NAME.sql, for a name such as "boggle/add_hits"."""
    subject, _, stem = name.partition("/")
    text = (SQL_FOLDER / subject / "queries" / f"{stem}.sql").read_text(encoding="utf-8")
    return text.strip().removesuffix(";")
