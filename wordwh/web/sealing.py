"""The job that answers a page: it can read the warehouse, and nothing else."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn, Self

from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.mentions import command
from wordwh.warehouse.connection import Warehouse
from wordwh.web.job import SiteJob
from wordwh.web.limits import Limits, megabytes, past_limit


@dataclass(frozen=True)
class SealedJob(SiteJob):
    """Only for a worker, since the settings hold for all of a process's connections to the file."""

    memory_bytes: int = Limits.memory_bytes
    # Where a large sort may use the disk. It is never given for SQL that a user has typed.
    spill_folder: Path | None = None
    held: Warehouse | None = None

    @contextmanager
    def holding(self) -> Iterator[Self]:
        """A job whose steps share one connection, since opening the file is most of a quick one."""
        with self.reading() as warehouse:
            yield replace(self, held=warehouse)

    def reading(self) -> AbstractContextManager[Warehouse]:
        return nullcontext(self.held) if self.held else self._sealed()

    @contextmanager
    def _sealed(self) -> Iterator[Warehouse]:
        import duckdb

        allowed = self.memory_bytes // 2
        try:
            with super().reading() as warehouse:
                warehouse.execute(f"set memory_limit = '{allowed} bytes'")
                warehouse.execute("set temp_directory = $at", at=str(self.spill_folder or ""))
                warehouse.execute(sql_file("web/seal"))
                if not self.spill_folder:  # Otherwise SQL could read the warehouse's file as bytes.
                    warehouse.execute("set disabled_filesystems = 'LocalFileSystem'")
                warehouse.execute("set lock_configuration = true")
                yield warehouse
        except UserError as error:
            if isinstance(error.__cause__, duckdb.OutOfMemoryException):
                raise UserError(past_limit(f"{megabytes(allowed)} of memory")) from None
            if isinstance(error.__cause__, duckdb.PermissionException):
                raise UserError(
                    "SQL on this site can read only the warehouse, and no file or address. "
                    f"{command('sql')} can read those."
                ) from None
            raise

    def writing(self, *, create: bool = False) -> NoReturn:
        raise UserError("this page only reads the warehouse.")

    def resuming(self) -> NoReturn:
        self.writing()
