"""The job that the site hands to an operation. Only a save gets one that is not sealed."""

from dataclasses import dataclass, field
from typing import Any

from wordwh.api.client import COMMANDS
from wordwh.api.parameters import called
from wordwh.output.rows import Rows
from wordwh.warehouse.job import Job, Notify


@dataclass(frozen=True)
class SiteJob(Job):
    on_wait: Notify | None = None  # Waiting shows as progress, and is not kept among the notes.
    credits: list[str] = field(default_factory=list)  # Those that the page has to show.

    def run(self, name: str, /, *arguments: Any, **keywords: Any) -> Rows:
        """Call an operation. A keyword that is None keeps its default."""
        given = {key: value for key, value in keywords.items() if value is not None}
        rows = called(COMMANDS[name], self, arguments, given)
        self.note(*rows.notes)
        self.credits.extend(rows.credits)
        return rows

    def _say_waiting(self, holder: str) -> None:
        if self.on_wait:
            self.on_wait(f"The warehouse is busy: {holder} is using it.")

    _say_paused = _say_waiting
