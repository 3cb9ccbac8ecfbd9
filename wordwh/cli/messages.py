"""Prose goes to stdout only when it is the result. Notes and progress go to stderr."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from wordwh.mentions import in_shell
from wordwh.output.terminal import printable
from wordwh.warehouse.job import Notify, Progress


def note(*lines: str) -> None:
    for line in lines:
        print(printable(in_shell(line)), file=sys.stderr, flush=True)


def say(*lines: str) -> None:
    """Print a result that is prose rather than rows."""
    for line in lines:
        print(printable(in_shell(line)), flush=True)


@contextmanager
def notifying() -> Iterator[Notify]:
    """Print notes, and draw a bar for each step in progress if stderr is a terminal."""
    bars: dict[str, Any] = {}  # At most one, by its label.

    def notify(event: str | Progress) -> None:
        if isinstance(event, str):
            note(event)
        elif sys.stderr.isatty():
            if event.label not in bars:
                end_bar()
                bars[event.label] = stack.enter_context(_bar(event))
            bar = bars[event.label]
            bar.update(bar.task_ids[0], completed=event.done, total=event.total)
            if event.done >= event.total:
                end_bar()

    def end_bar() -> None:
        stack.close()
        bars.clear()

    with ExitStack() as stack:
        yield notify


def _bar(start: Progress) -> Any:
    from rich import progress
    from rich.console import Console
    from rich.markup import escape

    bar = progress.Progress(
        *progress.Progress.get_default_columns(),
        progress.MofNCompleteColumn(),
        console=Console(stderr=True),
        refresh_per_second=4,
        redirect_stdout=False,
    )
    bar.add_task(escape(printable(start.label)), total=start.total, completed=start.done)
    return bar
