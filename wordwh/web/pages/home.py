"""Home: what the warehouse holds."""

from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob
from wordwh.web.tables import records


def _status(job: SealedJob, request: Request) -> Context:
    return {"things": records(job.run("status"))}


PAGES = {"/": Page("home.html", _status)}
