"""Workers on a Dask cluster. They compute; only the command that asked writes."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from typing import Any

from wordwh.errors import UserError
from wordwh.version import __version__

CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 30
_RESUME = "Every finished batch is kept: run the command again when the cluster is back."


@contextmanager
def cluster_workers(address: str) -> Iterator[tuple[Executor, int, Callable[..., Any]]]:
    """The cluster's executor, its number of threads, and its way to run one task."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError as error:
        raise UserError(
            "--scheduler needs Dask. In wordwh's folder, run: pip install '.[cluster]'"
        ) from error

    # Dask logs a traceback for each fault that is also raised, and reported once, here.
    logging.disable(logging.CRITICAL)
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UserError(
            f"no Dask scheduler answers at {address} ({error}). Start one with `dask scheduler`, "
            "and give the address that it prints."
        ) from error
    try:
        with client:
            _check_workers(client)
            thread_count = sum(client.nthreads().values())
            # A prepared value is a task too, so Dask computes it again if its worker dies.
            yield client.get_executor(pure=False), thread_count, client.submit
    except KilledWorker as error:
        raise UserError(
            f"workers keep dying on one batch: check their memory. {_RESUME}"
        ) from error
    except (CancelledError, CommClosedError) as error:
        raise UserError(f"the scheduler at {address} went away. {_RESUME}") from error


def _check_workers(client: Any) -> None:
    deadline = time.monotonic() + WORKER_WAIT_SECONDS
    while not client.nthreads():
        if time.monotonic() > deadline:
            raise UserError("the cluster has no workers. Start some with `dask worker ADDRESS`.")
        time.sleep(0.2)

    # Nested, so that it is sent whole and runs even where wordwh is missing.
    def installed_version() -> str:
        try:
            return str(__import__("wordwh").__version__)
        except ImportError:
            return "no wordwh"

    for worker, version in client.run(installed_version, on_error="ignore").items():
        if version != __version__:
            raise UserError(
                f"the worker {worker} has {version}, not wordwh {__version__}. Install the same "
                "version on every worker, so that results equal a local run's."
            )
