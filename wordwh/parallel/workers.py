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


@dataclass(frozen=True)
class Workers:
    executor: Executor
    thread_count: int
    # Calls a function once where the tasks run, and returns what to pass them for its result.
    prepare: Callable[..., Any]

    def results(
        self, function: Callable[..., Result], tasks: Iterable[tuple[Any, ...]]
    ) -> Iterator[Result]:
        """Only a few tasks run ahead of the reader, so memory is flat however many there are."""
        return (it for it in self.polled_results(function, tasks) if it is not None)

    def polled_results(
        self, function: Callable[..., Result], tasks: Iterable[tuple[Any, ...]]
    ) -> Iterator[Result | None]:
        """The same, with a None every so often while the next is slow, so the reader can act."""
        pending: deque[Future[Result]] = deque()
        submitted = (self.executor.submit(function, *arguments) for arguments in tasks)
        try:
            while True:
                pending.extend(islice(submitted, 2 * self.thread_count + 1 - len(pending)))
                if not pending:
                    return
                is_ready = wait([pending[0]], POLL_SECONDS).done or pending[0].cancelled()
                yield pending.popleft().result() if is_ready else None
        finally:
            for future in pending:
                future.cancel()


@contextmanager
def open_workers(count: int | None, scheduler: str | None) -> Iterator[Workers]:
    if scheduler is not None:
        with cluster_workers(scheduler) as cluster:
            yield Workers(*cluster)
        return
    count = count or _core_count()
    executor = ThreadPoolExecutor(count)
    try:
        yield Workers(executor, count, lambda function, *arguments: function(*arguments))
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


def _core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
