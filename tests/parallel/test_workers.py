import os
import threading
import time
from concurrent.futures import Future

import pytest

from wordwh.parallel.task_queue import MAX_BYTES_AHEAD
from wordwh.parallel.workers import Workers, open_workers


class AtOnce:
    """An executor with so many threads that every task is done as soon as it is handed over."""

    def __init__(self):
        self.started = 0

    def submit(self, function, *arguments):
        self.started += 1
        future = Future()
        future.set_result(function(*arguments))
        return future


def held_at_each_result(sizes, thread_count, byte_count):
    """How many results were in memory as each was read."""
    executor = AtOnce()
    results = Workers(executor, thread_count, None).results(int, zip(sizes), byte_count)
    read = [(size, executor.started - index) for index, size in enumerate(results)]
    assert [size for size, _ in read] == sizes
    return [held for _, held in read]


@pytest.mark.parametrize(
    ("size", "thread_count", "most"),
    [
        (MAX_BYTES_AHEAD // 20, 1024, 20),
        (MAX_BYTES_AHEAD // 20, 2, 5),
        (MAX_BYTES_AHEAD * 2, 1024, 3),
        (0, 50, 101),
    ],
)
def test_work_in_flight_is_bounded_by_its_memory(size, thread_count, most):
    assert max(held_at_each_result([size] * 300, thread_count, int)) == most


def test_fewer_tasks_run_ahead_once_a_larger_result_comes():
    held = held_at_each_result([MAX_BYTES_AHEAD // 40] + [MAX_BYTES_AHEAD // 4] * 99, 1024, int)

    assert (held[0], max(held[40:])) == (40, 4)


def test_small_results_keep_every_thread_busy():
    assert held_at_each_result([1] * 300, 50, None)[0] == 101


def test_there_are_no_more_threads_than_cores():
    def thread():
        time.sleep(0.002)
        return threading.get_ident()

    with open_workers(1024, None) as workers:
        threads = set(workers.results(thread, [()] * 100))

    assert 1 <= len(threads) <= os.cpu_count()


@pytest.mark.parametrize(("size", "most"), [(1, 11), (MAX_BYTES_AHEAD // 7, 7)])
def test_more_tasks_run_through_a_pause_as_far_as_memory_allows(size, most):
    executor = AtOnce()
    queue = Workers(executor, 2, None).queue(int, zip([size] * 100), int)
    results = queue.polled()
    next(results)

    queue.work_through_pause()

    assert executor.started - 1 == most
    assert [next(results) for _ in range(20)] == [size] * 20
    assert executor.started - 20 == 5
