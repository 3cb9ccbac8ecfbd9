"""The file's format: its Alembic revision, and bringing it up to this version's."""

from wordwh.bundled import MIGRATIONS_FOLDER, sql_file
from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.version import __version__
from wordwh.warehouse import sql_objects
from wordwh.warehouse.connection import Warehouse


def known_revisions() -> list[str]:
    """Read from the file names, since importing Alembic would slow every command."""
    files = (MIGRATIONS_FOLDER / "versions").glob("[0-9]*.py")
    return sorted(file.name.partition("_")[0] for file in files)


def stored_revision(warehouse: Warehouse) -> str | None:
    if "alembic_version" not in store_tables(warehouse):
        return None
    revision: str | None = warehouse.value("select version_num from _store.alembic_version")
    return revision


def store_tables(warehouse: Warehouse) -> list[str]:
    return warehouse.column(sql_file("warehouse/store_tables"))


def check_format(warehouse: Warehouse) -> None:
    revision = stored_revision(warehouse)
    if revision is None:
        raise UserError(
            f"{warehouse.path} is a DuckDB file but not a wordwh warehouse. "
            f"Name another file with {flag('--db')}."
        )
    if revision not in known_revisions():
        raise _from_newer_version(warehouse, f"its format is {revision}")


def is_current(warehouse: Warehouse) -> bool:
    has_latest_tables = stored_revision(warehouse) == known_revisions()[-1]
    return has_latest_tables and sql_objects.are_installed(warehouse)


def upgrade(warehouse: Warehouse) -> None:
    """Migrate the tables and install the views, in one transaction."""
    if is_current(warehouse):
        return
    with warehouse.transaction():
        if stored_revision(warehouse) != known_revisions()[-1]:
            migrate(warehouse)
        # Public views are never withdrawn, so only a later version can have put these here.
        if unknown := sql_objects.installed_but_unknown(warehouse):
            raise _from_newer_version(warehouse, f"it has {unknown[0]}")
        sql_objects.install(warehouse)


def migrate(warehouse: Warehouse, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    from wordwh.warehouse.alchemy import borrowed_connection

    with borrowed_connection(warehouse.driver) as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS_FOLDER).replace("%", "%%"))
        command.upgrade(config, revision)


def _from_newer_version(warehouse: Warehouse, evidence: str) -> UserError:
    return UserError(
        f"{warehouse.path} was written by a newer version of wordwh than this one, {__version__} "
        f"({evidence}). Install the newer version; the file is unchanged."
    )
