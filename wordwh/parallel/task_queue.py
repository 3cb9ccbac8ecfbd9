"""Results in order, with only a few tasks ahead of their reader, so that memory is flat."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from itertools import islice
from typing import Generic, TypeVar

Result = TypeVar("Result")

POLL_SECONDS = 0.2
MAX_BYTES_AHEAD = 400_000_000
MIN_TASKS_AHEAD = 3
TASKS_PER_THREAD, TASKS_PER_THREAD_IN_A_PAUSE = 2, 5


class TaskQueue(Generic[Result]):
    def __init__(
        self,
        submitted: Iterator[Future[Result]],
        thread_count: int,
        byte_count: Callable[[Result], int] | None,
    ) -> None:
        self._submitted, self._thread_count, self._byte_count = submitted, thread_count, byte_count
        self._pending: deque[Future[Result]] = deque()
        self._largest_bytes: int | None = None  # Of the results so far.

    def polled(self) -> Iterator[Result | None]:
        """Each result, with a None every so often while the next is slow, so the reader can act."""
        pending = self._pending
        try:
            while True:
                self._fill(TASKS_PER_THREAD)
                if not pending:
                    return
                if not (wait([pending[0]], POLL_SECONDS).done or pending[0].cancelled()):
                    yield None
                    continue
                if self._byte_count:
                    size = self._byte_count(pending[0].result())
                    self._largest_bytes = max(size, self._largest_bytes or 1)
                    self._fill(TASKS_PER_THREAD)
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()

    def work_through_pause(self) -> None:
        """Call this before waiting on the disk, or the threads would stand idle at a full queue."""
        self._fill(TASKS_PER_THREAD_IN_A_PAUSE)

    def _fill(self, tasks_per_thread: int) -> None:
        room = tasks_per_thread * self._thread_count + 1
        if self._byte_count:
            affordable = MAX_BYTES_AHEAD // self._largest_bytes if self._largest_bytes else 0
            room = min(room, max(MIN_TASKS_AHEAD, affordable))
        self._pending.extend(islice(self._submitted, max(0, room - len(self._pending))))
