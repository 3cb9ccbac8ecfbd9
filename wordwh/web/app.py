"""The Flask application. This process never opens the warehouse: its workers do."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from flask import Flask, abort, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import pass_context
from jinja2.runtime import Context
from werkzeug.exceptions import HTTPException

from wordwh.boggle.drawing import face
from wordwh.boggle.played.page import play_script
from wordwh.errors import UserError
from wordwh.mentions import command
from wordwh.output import html
from wordwh.output.chances import odds, on_boards, percent
from wordwh.spelling import PLAIN
from wordwh.text import counted
from wordwh.warehouse.sharing import InUseError
from wordwh.web import downloads, protection, wording
from wordwh.web.form import Form, address
from wordwh.web.holdings import Holdings, read_holdings, stamp_of
from wordwh.web.job import SiteJob
from wordwh.web.limits import BUSY_SECONDS, MAX_POSTED_BYTES
from wordwh.web.navigation import TABS, link_to
from wordwh.web.pages import PAGES, play
from wordwh.web.pages.page import Page, Request, answered, with_job
from wordwh.web.saving import Saving
from wordwh.web.sealing import SealedJob
from wordwh.web.tasks import PATIENCE_SECONDS, Lane, Task, Tasks

POLL_SECONDS = 0.4


class _UnfinishedError(Exception):
    def __init__(self, key: str, task: Task) -> None:
        self.work = {"task": key, **task.state}


class Site:
    def __init__(self, path: Path, wait: float, tasks: Tasks, read_only: bool) -> None:
        self.tasks, wait = tasks, min(wait, BUSY_SECONDS)
        self.job = SealedJob(path, wait, memory_bytes=tasks.limits.memory_bytes)
        self.saving = Saving(None if read_only else SiteJob(path, wait), tasks, self._rendered)
        self.holdings, self.can_save = Holdings(), not read_only

    def show(self, page: Page) -> ResponseReturnValue:
        form = Form(request.path, list(request.args.items(multi=True)))
        if not self.job.path.exists():
            return render_template("no_warehouse.html", form=form)
        if form.has("saving"):
            return self.saving.follow(page, form)
        if page.forward and (target := page.forward(form)):
            return redirect(target)
        context: dict[str, Any] = {}
        status = 200
        try:
            context = {"is_stopped": True} if form.has("stopped") else self._answer(page, form)
        except _UnfinishedError as unfinished:
            context, status = {"work": unfinished.work}, 202
        except InUseError:
            context, status = {"is_busy": True}, 503
        except UserError as error:
            context = {"error": error.marked}
        if "redirect" in context:
            return redirect(context["redirect"])
        if whole := context.get("file") or context.get("html"):
            return make_response(whole)
        context["receipt"] = self.saving.receipt(form)
        return self._rendered(page, form, context, 400 if context.get("error") else status)

    def save(self, page: Page) -> ResponseReturnValue:
        form = Form(request.path, list(request.form.items(multi=True)))
        return self.saving.start(page, form, self.holdings)

    def _rendered(
        self, page: Page, form: Form, context: dict[str, Any], status: int
    ) -> ResponseReturnValue:
        prepared = page.prepare(form, self.holdings) if page.prepare else {}
        context = {"form": form, "holdings": self.holdings, **prepared, **context}
        return render_template(page.template, **context), status

    def _answer(self, page: Page, form: Form) -> dict[str, Any]:
        limits, is_download = self.tasks.limits, form.has("download")
        # Work that is already under way for this address keeps the holdings that it began with.
        if self.holdings.stamp != stamp_of(self.job.path) and not self.tasks.parked(str(form)):
            work = partial(with_job, self.job, read_holdings)
            self.holdings = self._outcome(
                "holdings", lambda: self.tasks.start(work, limits.job_seconds, "quick")
            )
        if page.needs and not any(map(form.has, page.needs)):
            return {"error": page.if_blank} if any(map(form.all, page.needs)) else {}
        if page.answer is None:
            return {}

        def start() -> Task:
            folder = self.tasks.new_folder() if is_download else None
            assert page.answer
            asked = Request(form, self.holdings, folder, self.can_save)
            work = partial(answered, self.job, page.answer, asked)
            seconds = limits.job_seconds if page.is_search or is_download else limits.query_seconds
            lane: Lane = "slow" if page.is_slow or is_download else "quick"
            return self.tasks.start(work, seconds, lane, folder)

        return self._outcome(str(form), start)  # type: ignore[no-any-return]

    def _outcome(self, key: str, start: Callable[[], Task]) -> Any:
        is_browser = protection.is_browser()
        task = (self.tasks.take(key) if is_browser else None) or start()
        has_left = request.environ.get("waitress.client_disconnected", lambda: False)
        while not task.is_done(within=PATIENCE_SECONDS):
            if is_browser:
                self.tasks.park(key, task)
                raise _UnfinishedError(key, task)
            if has_left():
                task.discard()
                abort(408)
        with ExitStack() as cleanup:
            cleanup.callback(task.discard)
            outcome = task.future.result()
            if task.folder and (file := outcome.get("file")):
                return {"file": downloads.response(file, cleanup.pop_all().close)}
            return outcome

    def progress(self) -> ResponseReturnValue:
        task = self.tasks.parked(request.form.get("task", ""))
        return {"is_done": True} if task is None or task.is_done(POLL_SECONDS) else task.state

    def stop(self) -> ResponseReturnValue:
        if task := self.tasks.take(request.form.get("task", "")):
            task.discard()
        back = request.form.get("back", "/")
        return redirect(back if back.partition("?")[0] in PAGES else "/", 303)


@pass_context
def _face(context: Context, tile: str) -> str:
    return face(tile, context.get("spelling", PLAIN))


def _play_script() -> ResponseReturnValue:
    return play_script(), {"Content-Type": "text/javascript; charset=utf-8"}


def _http_error(error: HTTPException) -> ResponseReturnValue:
    return render_template("fault.html", form=Form("/"), fault=error), error.code or 500


def create_app(path: Path, wait: float, tasks: Tasks, read_only: bool) -> Flask:
    app, site = Flask("wordwh.web"), Site(path, wait, tasks, read_only)
    app.config.update(MAX_CONTENT_LENGTH=MAX_POSTED_BYTES, MAX_FORM_MEMORY_SIZE=MAX_POSTED_BYTES)
    html.configure(app.jinja_env, ["wordwh.web", "wordwh.boggle", "wordwh.report"])
    app.jinja_env.globals.update(
        address=address,
        link_to=link_to,
        tabs=TABS,
        command=command,
        warehouse_name=path.name,
        can_save=not read_only,
    )
    app.jinja_env.filters.update(
        message=partial(wording.message, warehouse=path.absolute()),
        sentence=wording.sentence,
        number=wording.number,
        svg_source=wording.svg_source,
        counted=counted,
        face=_face,
        on_boards=on_boards,
        odds=odds,
        percent=percent,
    )
    app.before_request(protection.refusal)
    app.after_request(protection.with_headers)
    app.register_error_handler(HTTPException, _http_error)
    for rule, page in PAGES.items():
        app.add_url_rule(rule, rule, partial(site.show, page))
        if page.save:
            app.add_url_rule(rule, f"save {rule}", partial(site.save, page), methods=["POST"])
    app.add_url_rule(play.SCRIPT, view_func=_play_script)
    app.add_url_rule("/progress", view_func=site.progress, methods=["POST"])
    app.add_url_rule("/stop", view_func=site.stop, methods=["POST"])
    return app
