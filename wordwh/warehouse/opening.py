"""Opening the file, to read or to write."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.files import replacing
from wordwh.mentions import command, flag
from wordwh.quoting import quoted
from wordwh.warehouse import sharing, sql_objects
from wordwh.warehouse.connection import Warehouse, ignore
from wordwh.warehouse.failures import explained
from wordwh.warehouse.lending import with_lending
from wordwh.warehouse.migrate import check_format, upgrade
from wordwh.warehouse_file import is_duckdb_file

Hear = Callable[[str], object]


@contextmanager
def reading(
    path: Path, wait: float = 0, on_busy: Hear = ignore, note: Hear = ignore
) -> Iterator[Warehouse]:
    """Open an existing warehouse read-only. An older one is lent what it lacks."""
    _check_file(path)
    with _connected(path, True, wait, on_busy, note) as warehouse:
        check_format(warehouse)
        yield with_lending(warehouse)


@contextmanager
def writing(
    path: Path,
    wait: float = 0,
    on_busy: Hear = ignore,
    note: Hear = ignore,
    *,
    create: bool = False,
) -> Iterator[Warehouse]:
    """Open a warehouse to write, upgrading it first."""
    if create and _is_vacant(path):
        _create(path)
    _check_file(path)
    with _log_folder(path), _connected(path, False, wait, on_busy, note) as warehouse:
        check_format(warehouse)
        upgrade(warehouse)
        yield warehouse


@contextmanager
def empty_copy(warehouse: Warehouse, view: str) -> Iterator[Warehouse]:
    """The warehouse's tables, empty and in memory, with one view: for rows that are not kept."""
    import duckdb

    with duckdb.connect() as driver:
        copy = Warehouse(warehouse.path, driver)
        copy.execute("create schema _store")
        for table in warehouse.rows(sql_file("warehouse/store_tables")):
            copy.execute(table.sql)
        for sql_object in sql_objects.in_order([view]):
            copy.execute(sql_object.statement)
        yield copy


def _is_vacant(path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.stat().st_size == 0)


def _check_file(path: Path) -> None:
    if not path.exists():
        raise UserError(
            f"there is no warehouse at {path}. Make one with {command('build')}, or name yours "
            f"with {flag('--db')}."
        )
    # DuckDB would open a CSV file as an empty database in memory. Windows denies even a look at a
    # file that is being written, so that error is left for connecting to explain.
    with suppress(PermissionError):
        if not is_duckdb_file(path):
            raise UserError(
                f"{path} is not a wordwh warehouse. Name another file with {flag('--db')}."
            )


def _check_length(warehouse: Warehouse, path: Path, read_only: bool) -> None:
    """DuckDB reads a block only when it needs it, so it would go on working in half a file."""
    length, sizes = path.stat().st_size, warehouse.row(sql_file("warehouse/file_size"))
    if length >= sizes.full_size:
        return
    # Free blocks at the end need not be there. Proving that only those are gone is slow, and a
    # reader can do without: it changes nothing, and fails if it does meet a missing block.
    block_count, loose_bytes = divmod(length - sizes.header_size, sizes.block_size)
    if read_only and not loose_bytes and block_count >= sizes.used_blocks:
        return
    # The file is cut short if it ends before a block that is in use.
    tables = warehouse.rows("select schema_name, table_name from duckdb_tables()")
    names = [".".join(map(quoted, table)) for table in tables]
    last_blocks = [warehouse.value(sql_file("warehouse/last_block"), name=name) for name in names]
    if any(length < sizes.header_size + sizes.block_size * (it + 1) for it in last_blocks if it):
        raise UserError(
            f"{warehouse.path} is damaged or cut short. Restore it from a copy, or build it again."
        )


def _create(path: Path) -> None:
    """Build the empty warehouse aside, so that no fault can leave half of one."""
    with suppress(FileExistsError), replacing(path) as draft:
        draft.touch()  # Here a folder that cannot be written fails under the user's own path.
        draft.unlink()
        with _log_folder(draft), _connected(draft, False, shown=path) as warehouse:
            upgrade(warehouse)
            warehouse.execute("checkpoint")
        if not _is_vacant(path):
            raise FileExistsError  # Another command has made it meanwhile, and that one will do.
        # A log left by a deleted warehouse would be replayed into this one.
        _log_path(path).unlink(missing_ok=True)


def _log_path(path: Path) -> Path:
    """DuckDB takes a ? for the start of a URL's query, and puts ".wal" before it."""
    path = path.resolve()
    before, mark, after = str(path.relative_to(path.anchor)).partition("?")
    return Path(path.anchor, f"{before}.wal{mark}{after}")


@contextmanager
def _log_folder(path: Path) -> Iterator[None]:
    """With the ? in a folder's name, the log belongs in a folder that has to be made for it."""
    log = _log_path(path)
    folders = [folder for folder in log.parents if folder not in path.resolve().parents]
    log.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        with suppress(OSError):  # They stay while they hold a log.
            for folder in folders:
                folder.rmdir()


@contextmanager
def _connected(
    path: Path,
    read_only: bool,
    wait: float = 0,
    on_busy: Hear = ignore,
    note: Hear = ignore,
    shown: Path | None = None,
) -> Iterator[Warehouse]:
    import duckdb

    try:
        with sharing.held(path, read_only=read_only, wait=wait, on_busy=on_busy) as driver:
            warehouse = Warehouse(shown or path, driver, note)
            _check_length(warehouse, path, read_only)
            yield warehouse
    except (duckdb.Error, OSError) as error:
        # Arrow passes on a query that fails in mid-stream as an OSError with no number.
        if isinstance(error, OSError) and error.errno is not None:
            raise
        raise explained(error, shown or path) from error
