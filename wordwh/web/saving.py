"""Saving, which is the only work that writes to the warehouse. Only a POST can ask for it."""

from collections import deque
from collections.abc import Callable
from functools import partial
from secrets import token_urlsafe

from flask import redirect, request
from flask.typing import ResponseReturnValue

from wordwh.errors import UserError
from wordwh.mentions import in_shell
from wordwh.warehouse.sharing import InUseError
from wordwh.web.form import Form
from wordwh.web.holdings import Holdings
from wordwh.web.job import SiteJob
from wordwh.web.pages.page import Context, Page, Request, saved
from wordwh.web.protection import is_browser
from wordwh.web.tasks import PATIENCE_SECONDS, Lane, Task, Tasks

READ_ONLY = "this site was started to read only, so nothing can be saved."
BUSY = "the warehouse is busy, so nothing was saved. Try again once the other program has finished."
KEPT_RECEIPTS = 100

Render = Callable[[Page, Form, Context, int], ResponseReturnValue]


class Saving:
    """A save ends in a redirect, so that a reload does not save again. A script gets JSON."""

    def __init__(self, job: SiteJob | None, tasks: Tasks, render: Render) -> None:
        """With no job, every save is refused."""
        self._job, self._tasks, self._render = job, tasks, render
        self._receipts: deque[tuple[str, list[str]]] = deque(maxlen=KEPT_RECEIPTS)

    def start(self, page: Page, form: Form, holdings: Holdings) -> ResponseReturnValue:
        if self._job is None:
            return self._refused(page, form, READ_ONLY, 403)
        assert page.save
        work = partial(saved, self._job, page.save, Request(form, holdings, None))
        lane: Lane = "slow" if page.is_search else "saving"
        task = self._tasks.start(work, self._tasks.limits.job_seconds, lane)
        if page.is_search and is_browser() and not task.is_done(PATIENCE_SECONDS):
            self._tasks.park(key := token_urlsafe(8), task)
            return redirect(form.changed(saving=key), 303)
        return self._finished(page, form, task)

    def follow(self, page: Page, form: Form) -> ResponseReturnValue:
        """The progress of a long save, and then its outcome."""
        key = form.text("saving") or ""
        if (task := self._tasks.parked(key)) and not task.is_done(PATIENCE_SECONDS):
            return self._render(page, form, {"work": {"task": key, **task.state}}, 202)
        task = self._tasks.take(key)
        return self._finished(page, form, task) if task else redirect(form.changed())

    def receipt(self, form: Form) -> list[str]:
        """The notes of the save that led to this address."""
        return dict(self._receipts.copy()).get(form.text("saved") or "", [])

    def _finished(self, page: Page, form: Form, task: Task) -> ResponseReturnValue:
        try:
            target, notes = task.future.result()
        except InUseError:
            return self._refused(page, form, BUSY, 503)
        except UserError as error:
            return self._refused(page, form, error.marked, 400)
        self._receipts.append((key := token_urlsafe(8), notes))
        target += f"{'&' if '?' in target else '?'}saved={key}"
        if _wants_json():
            return {"address": target, "notes": list(map(in_shell, notes))}
        return redirect(target, 303)

    def _refused(self, page: Page, form: Form, error: str, status: int) -> ResponseReturnValue:
        if _wants_json():
            return {"error": in_shell(error)}, status
        return self._render(page, form, {"error": error}, status)


def _wants_json() -> bool:
    return request.accept_mimetypes.best == "application/json"
