"""Home: what the warehouse holds."""

from wordwh.output.rows import records
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob


def _status(job: SealedJob, request: Request) -> Context:
    return {"things": records(job.run("status"))}


PAGES = {"/": Page("home.html", _status)}
