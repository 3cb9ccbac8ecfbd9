"""Running tasks on local threads or a Dask cluster, with their results in order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

Result = TypeVar("Result")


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
        pending: deque[Future[Result]] = deque()
        for arguments in tasks:
            pending.append(self.executor.submit(function, *arguments))
            while len(pending) > 2 * self.thread_count:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def open_workers(count: int | None, scheduler: str | None) -> AbstractContextManager[Workers]:
    if scheduler is None:
        return _threads(count or _core_count())
    from wordwh.parallel.cluster import cluster_workers

    return cluster_workers(scheduler)


@contextmanager
def _threads(count: int) -> Iterator[Workers]:
    executor = ThreadPoolExecutor(count)
    try:
        yield Workers(executor, count, lambda function, *arguments: function(*arguments))
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


def _core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
