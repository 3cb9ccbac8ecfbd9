"""A process that does one request's work at a time.

DuckDB's settings belong to a whole process, and some work cannot be interrupted. In a process of
its own, a query can be sealed off, measured, and ended at any moment without harm to the site.
"""

import multiprocessing
import os
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any

import psutil

from wordwh.errors import UserError
from wordwh.warehouse.job import Notify

POLL_SECONDS = 0.02
START_SECONDS = 60

# It has to be picklable.
Work = Callable[[Notify], Any]


class LostWorkerError(UserError):
    """The worker has ended, or has to be."""


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=[theirs], daemon=True)
        self._process.start()
        theirs.close()
        self._usage = psutil.Process(self._process.pid)

    def run(self, work: Work, notify: Notify, check: Callable[[float], None]) -> Any:
        """The work's result. `check` is told the seconds so far, and raises to give up."""
        try:
            self._wait_until_ready(check)
            self._pipe.send(work)
            start = time.monotonic()
            while True:
                check(time.monotonic() - start)
                if self._pipe.poll(POLL_SECONDS):
                    kind, content = self._pipe.recv()
                    if kind == "result":
                        return content
                    if kind == "error":
                        raise content
                    notify(content)
        except (EOFError, OSError):
            raise LostWorkerError("the work ended unexpectedly. Try it again.") from None

    def _wait_until_ready(self, check: Callable[[float], None]) -> None:
        """A new worker's start-up does not count as the work's own time."""
        deadline = time.monotonic() + START_SECONDS
        while not self._pipe.poll(POLL_SECONDS):
            check(0)
            if time.monotonic() > deadline:
                raise LostWorkerError(
                    f"a process for this work did not start in {START_SECONDS} seconds. Try again."
                )
        self._pipe.recv()

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    @property
    def memory_bytes(self) -> int:
        with suppress(psutil.Error):
            return int(self._usage.memory_info().rss)
        return 0

    def end(self) -> None:
        """A save is a transaction, so nothing can be left half done."""
        self._process.kill()
        self._process.join()


def _serve(pipe: Connection) -> None:
    Thread(target=_end_with_site, daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Nobody reads the site's stdout any more.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for module in ("duckdb", "wordwh.web.pages"):  # Ahead of the first request.
        import_module(module)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pipe.send("ready")
            work = pipe.recv()
            pipe.send(_outcome(work, lambda event: pipe.send(("event", event))))


def _outcome(work: Work, notify: Notify) -> tuple[str, Any]:
    try:
        return "result", work(notify)
    except UserError as error:
        return "error", error
    except Exception:
        return "error", RuntimeError(traceback.format_exc())


def _end_with_site() -> None:
    """Even if the site is killed, no query goes on holding the warehouse."""
    if site := multiprocessing.parent_process():
        site.join()
        os._exit(0)
