"""Running tasks on local threads or a Dask cluster, with their results in order."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from wordwh.parallel.cluster import cluster_workers
from wordwh.parallel.task_queue import TaskQueue

Result = TypeVar("Result")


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
        return (it for it in self.queue(function, tasks, byte_count).polled() if it is not None)

    def queue(
        self,
        function: Callable[..., Result],
        tasks: Iterable[tuple[Any, ...]],
        byte_count: Callable[[Result], int] | None = None,
    ) -> TaskQueue[Result]:
        """Large results need a `byte_count`, so that memory is flat however many threads run."""
        submitted = (self.executor.submit(function, *arguments) for arguments in tasks)
        return TaskQueue(submitted, self.thread_count, byte_count)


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
