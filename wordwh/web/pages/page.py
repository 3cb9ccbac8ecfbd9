"""What a page is made of, and how a worker answers one."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from wordwh.warehouse.job import Notify, Progress
from wordwh.web.form import Form
from wordwh.web.holdings import Holdings
from wordwh.web.job import SiteJob
from wordwh.web.sealing import SealedJob

# The values for a template. A "redirect", a "file" or some "html" is sent in place of the page.
Context = dict[str, Any]


class Request(NamedTuple):
    form: Form
    holdings: Holdings
    folder: Path | None  # Where to write the download, if one is asked for.
    can_save: bool = True

    @property
    def dictionary(self) -> str | None:
        """The list that was picked, or else the one that the form offers first."""
        first = next(iter(self.holdings.dictionaries), None)
        return self.form.choice("list", self.holdings.lists, first)


Answer = Callable[[SealedJob, Request], Context]
# It stores what was posted, and returns the address to go to. Its notes are shown there.
Save = Callable[[SiteJob, Request], str]
_Job = TypeVar("_Job", bound=SiteJob)


class Page(NamedTuple):
    template: str
    answer: Answer | None = None  # It runs in a worker.
    needs: tuple[str, ...] = ()  # With none of these fields filled in, there is nothing to answer.
    if_blank: str = ""  # The error for a form that was sent with none of them.
    # The address to go to instead, if the form asks for a step such as Undo.
    forward: Callable[[Form], str | None] | None = None
    # What the template needs even with no answer. It cannot fail, and never reads the warehouse.
    prepare: Callable[[Form, Holdings], Context] | None = None
    is_slow: bool = False  # Whether it can take many seconds.
    is_search: bool = False  # Whether it can rightly take minutes.
    save: Save | None = None  # What a POST to the page does, in a worker.


def with_job(job: SealedJob, work: Callable[[SealedJob], Any], notify: Notify) -> Any:
    return work(replace(job, notify=notify, on_wait=notify))


def answered(job: SealedJob, answer: Answer, request: Request, notify: Notify) -> Context:
    job, notes = _listened_to(job, notify)
    context = answer(job, request)
    return {"notes": notes, "credits": sorted(set(job.credits)), **context}


def saved(job: SiteJob, save: Save, request: Request, notify: Notify) -> tuple[str, list[str]]:
    job, notes = _listened_to(job, notify)
    return save(job, request), notes


def _listened_to(job: _Job, notify: Notify) -> tuple[_Job, list[str]]:
    """The job, and the list that its notes will gather in."""
    notes: list[str] = []

    def hear(event: str | Progress) -> None:
        if isinstance(event, str) and event not in notes:
            notes.append(event)
        notify(event)

    return replace(job, notify=hear, on_wait=notify, credits=[]), notes
