"""Home: what the warehouse holds."""

from wordwh.kinds import KINDS
from wordwh.output.rows import records
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob


def _status(job: SealedJob, request: Request) -> Context:
    views = {name: kind.contents[0].views[0] for name, kind in KINDS.items()}
    return {"things": records(job.run("status")), "view_of": views}


PAGES = {"/": Page("home.html", _status)}
