"""Queueing work for the workers, holding it to the limits, and keeping it between two requests.

A request owns its task. If the task is slow, the request parks it under the page's address and
answers with a progress bar. The browser's next request for that address takes the task back.
"""

import shutil
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Any, Literal

from wordwh.mentions import in_shell
from wordwh.scratch import unused_path
from wordwh.warehouse.job import Progress
from wordwh.web.limits import Limits, megabytes, past_limit
from wordwh.web.workers import LostWorkerError, Work, Worker

# Work that may be slow has a lane of its own, so that it can never hold up the quick pages.
# Saves go one at a time, since the file takes only one writer.
Lane = Literal["quick", "slow", "saving"]
WORKERS: dict[Lane, int] = {"quick": 3, "slow": 3, "saving": 1}
# A browser is shown progress after this long. Any other client is kept waiting for the answer.
PATIENCE_SECONDS = 1.0
# If no page has asked about a parked task for this long, its page has been closed.
ABANDONED_SECONDS = 5


class Task:
    def __init__(self, seconds: float, folder: Path | None) -> None:
        self.seconds, self.folder = seconds, folder
        self.future: Future[Any] = Future()
        self.queued_at = self.seen_at = time.monotonic()
        self.is_stopped = False
        self.last_event: str | Progress = "Waiting for other work to finish."

    def is_done(self, within: float = 0) -> bool:
        self.seen_at = time.monotonic()
        return bool(wait([self.future], within).done)

    def hear(self, event: str | Progress) -> None:
        self.last_event = event

    @property
    def written_bytes(self) -> int:
        with suppress(OSError):  # Files come and go while it looks.
            return sum(it.stat().st_size for it in self.folder.iterdir()) if self.folder else 0
        return 0

    @property
    def state(self) -> dict[str, Any]:
        """What its progress bar shows."""
        event, written = self.last_event, self.written_bytes
        return {
            "text": f"{megabytes(written)} written." if written else in_shell(str(event)),
            "share": event.done / max(event.total, 1) if isinstance(event, Progress) else None,
            "seconds": round(time.monotonic() - self.queued_at),
        }

    def discard(self) -> None:
        """Stop the work if it is under way, and remove what it wrote."""
        self.is_stopped = True
        self.future.cancel()
        if folder := self.folder:
            self.future.add_done_callback(lambda _: shutil.rmtree(folder, ignore_errors=True))


class Tasks:
    def __init__(self, limits: Limits, folder: Path) -> None:
        self.limits, self._folder = limits, folder
        self._lanes = {lane: ThreadPoolExecutor(count) for lane, count in WORKERS.items()}
        self._idle = [Worker()]
        self._parked: dict[str, Task] = {}
        self._lock, self._closed = Lock(), Event()
        Thread(target=self._sweep, daemon=True).start()

    def new_folder(self) -> Path:
        """For a task that writes a download."""
        (folder := unused_path(self._folder)).mkdir()
        return folder

    def start(self, work: Work, seconds: float, lane: Lane, folder: Path | None = None) -> Task:
        task = Task(seconds, folder)
        task.future = self._lanes[lane].submit(self._run, task, work)
        return task

    def park(self, address: str, task: Task) -> None:
        with self._lock:
            if other := self._parked.get(address):
                other.discard()
            self._parked[address] = task

    def parked(self, address: str) -> Task | None:
        return self._parked.get(address)

    def take(self, address: str) -> Task | None:
        with self._lock:
            return self._parked.pop(address, None)

    def close(self) -> None:
        self._closed.set()
        for lane in self._lanes.values():
            lane.shutdown(cancel_futures=True)
        for worker in self._idle:
            worker.end()

    def _run(self, task: Task, work: Work) -> Any:
        worker, is_reusable = self._idle_worker(), True
        task.hear("")
        try:
            return worker.run(work, task.hear, partial(self._check, task, worker))
        except (LostWorkerError, RuntimeError):
            is_reusable = False
            raise
        finally:
            # A process seldom gives back the memory that one large query made it take.
            if is_reusable and worker.memory_bytes < self.limits.memory_bytes / 3:
                self._idle.append(worker)
            else:
                worker.end()
                if not self._idle and not self._closed.is_set():
                    self._idle.append(Worker())

    def _idle_worker(self) -> Worker:
        """The one used last, which has the most imported."""
        with suppress(IndexError):
            while not (worker := self._idle.pop()).is_alive:
                pass
            return worker
        return Worker()

    def _check(self, task: Task, worker: Worker, seconds: float) -> None:
        if task.is_stopped or self._closed.is_set():
            raise LostWorkerError("the work was stopped.")
        if seconds > task.seconds:
            raise LostWorkerError(past_limit(f"{task.seconds:g} seconds"))
        if worker.memory_bytes > self.limits.memory_bytes:
            raise LostWorkerError(past_limit(f"{megabytes(self.limits.memory_bytes)} of memory"))
        if task.written_bytes > self.limits.download_bytes:
            raise LostWorkerError(past_limit(f"{megabytes(self.limits.download_bytes)} a file"))

    def _sweep(self) -> None:
        while not self._closed.wait(1):
            with self._lock:
                for address, task in list(self._parked.items()):
                    if time.monotonic() - task.seen_at > ABANDONED_SECONDS:
                        self._parked.pop(address).discard()
