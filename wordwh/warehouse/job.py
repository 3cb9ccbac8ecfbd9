"""What every operation is handed: the way to the warehouse, and the way to the user."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import NamedTuple

from wordwh.warehouse import opening, sharing
from wordwh.warehouse.connection import Warehouse, ignore


class Progress(NamedTuple):
    """How far a long step has come."""

    label: str
    done: int
    total: int

    def __str__(self) -> str:
        return f"{self.label}: {self.done:,} of {self.total:,}"


Notify = Callable[[str | Progress], object]


@dataclass(frozen=True)
class Job:
    path: Path
    wait: float = sharing.DEFAULT_WAIT_SECONDS
    notify: Notify = ignore

    def reading(self) -> AbstractContextManager[Warehouse]:
        return opening.reading(self.path, self.wait, self._say_waiting, self.note)

    def writing(self, *, create: bool = False) -> AbstractContextManager[Warehouse]:
        return opening.writing(self.path, self.wait, self._say_waiting, self.note, create=create)

    def resuming(self) -> AbstractContextManager[Warehouse]:
        """Open to store work that was done with the file closed.

        It waits without limit, since giving up would lose that work. Anything may have changed
        meanwhile, so the caller checks that what it worked from is still there.
        """
        sharing.give_way(self.path)
        return opening.writing(self.path, inf, self._say_paused, self.note)

    def is_wanted(self) -> bool:
        """Whether another command is waiting for the file."""
        return sharing.is_wanted(self.path)

    def note(self, *lines: str) -> None:
        for line in lines:
            self.notify(line)

    def progress(self, label: str, total: int, done: int = 0) -> Callable[[int], None]:
        """Report the start of a step, and return the function that advances it."""

        def advance(count: int) -> None:
            nonlocal done
            done += count
            self.notify(Progress(label, done, total))

        advance(0)
        return advance

    def _say_paused(self, holder: str) -> None:
        self.note(f"Paused while {holder} uses {self.path}.")

    def _say_waiting(self, holder: str) -> None:
        self.note(f"{self.path} is in use by {holder}. Waiting up to {self.wait:g} seconds.")
