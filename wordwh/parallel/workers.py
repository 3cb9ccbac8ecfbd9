"""Running tasks on local threads or a Dask cluster, with their results in order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from wordwh.parallel.cluster import cluster_workers

Result = TypeVar("Result")

POLL_SECONDS = 0.2
MAX_BYTES_AHEAD = 400_000_000
MIN_TASKS_AHEAD = 3


@dataclass(frozen=True)
class Workers:
    executor: Executor
    thread_count: int
    # Calls a function once where the tasks run, and returns what to pass them for its result.
    prepare: Callable[..., Any]

    def results(
        self,
        function: Callable[..., Result],
        tasks: Iterable[tuple[Any, ...]],
        byte_count: Callable[[Result], int] | None = None,
    ) -> Iterator[Result]:
        """Only a few tasks run ahead of the reader, so memory is flat however many there are.

        Large results need a `byte_count`, so that it is also flat however many threads there are.
        """
        return (it for it in self.polled_results(function, tasks, byte_count) if it is not None)

    def polled_results(
        self,
        function: Callable[..., Result],
        tasks: Iterable[tuple[Any, ...]],
        byte_count: Callable[[Result], int] | None = None,
    ) -> Iterator[Result | None]:
        """The same, with a None every so often while the next is slow, so the reader can act."""
        pending: deque[Future[Result]] = deque()
        submitted = (self.executor.submit(function, *arguments) for arguments in tasks)
        enough, largest = 2 * self.thread_count + 1, 1
        room = MIN_TASKS_AHEAD if byte_count else enough  # Until a result shows their size.
        try:
            while True:
                pending.extend(islice(submitted, max(0, room - len(pending))))
                if not pending:
                    return
                if not (wait([pending[0]], POLL_SECONDS).done or pending[0].cancelled()):
                    yield None
                    continue
                if byte_count:
                    largest = max(largest, byte_count(pending[0].result()))
                    room = min(enough, max(MIN_TASKS_AHEAD, MAX_BYTES_AHEAD // largest))
                    pending.extend(islice(submitted, max(0, room - len(pending))))
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()


@contextmanager
def open_workers(count: int | None, scheduler: str | None) -> Iterator[Workers]:
    if scheduler is not None:
        with cluster_workers(scheduler) as cluster:
            yield Workers(*cluster)
        return
    # Tasks only compute, so a thread with no core of its own would add memory and no speed.
    count = min(count or _core_count(), _core_count())
    executor = ThreadPoolExecutor(count)
    try:
        yield Workers(executor, count, lambda function, *arguments: function(*arguments))
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


def _core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
