"""Workers on a Dask cluster. They compute; only the command that asked writes."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any

from wordwh.errors import UserError
from wordwh.mentions import flag

CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 30
_SAME = "Install the same version throughout, so that results equal a local run's."
_RESUME = "Every finished batch is kept: run the command again when the cluster is back."


@contextmanager
def cluster_workers(address: str) -> Iterator[tuple[Executor, int, Callable[..., Any]]]:
    """The cluster's executor, its number of threads, and its way to run one task."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError as error:
        raise UserError(
            f"{flag('--scheduler')} needs Dask. In wordwh's folder, run: pip install '.[cluster]'"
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

    # Nested, so that it is sent whole and runs whichever wordwh a worker has, or none.
    def installed() -> str:
        try:
            wordwh = import_module("wordwh")
        except ImportError:
            return "no wordwh"
        files = sorted(Path(wordwh.__file__ or "").parent.rglob("*.py"))
        digest = sha256("".join(it.read_text("utf-8") for it in files).encode()).hexdigest()
        return f"wordwh {wordwh.__version__} (code {digest[:8]})"

    # Python's version is compared first: sending `installed` to another version kills the worker.
    versions = client.get_versions()
    ours = versions["client"]["host"]["python"].rsplit(".", 3)[0]
    for name, it in {"scheduler": versions["scheduler"], **versions["workers"]}.items():
        if (theirs := it["host"]["python"].rsplit(".", 3)[0]) != ours:
            raise UserError(f"the cluster's {name} runs Python {theirs}, not {ours}. {_SAME}")
    for worker, theirs in client.run(installed, on_error="ignore").items():
        if theirs != installed():
            raise UserError(f"the worker {worker} has {theirs}, not {installed()}. {_SAME}")
