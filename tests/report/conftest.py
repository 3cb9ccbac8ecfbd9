import html
import re

import pytest

from tests.helpers import Cli
from tests.study.paper import add_fit, add_study
from wordwh.bundled import DATA_FOLDER
from wordwh.warehouse.opening import writing

HOSTILE = "<script>alert('$x$')</script>{0}"


def text_of(folder):
    return html.unescape(re.sub(r"<[^>]*>", "", (folder / "index.html").read_text("utf-8")))


@pytest.fixture(scope="session")
def reported(tmp_path_factory):
    """A report with every finding, in `folder`."""
    cli = Cli(tmp_path_factory.mktemp("reported") / "wordwh.duckdb")
    cli.ok("ingest", "wordle")
    scowl = (DATA_FOLDER / "scowl.txt").read_text("utf-8").split()
    words = cli.db.with_name("words.txt")
    words.write_text(
        "\n".join(it for it in scowl if len(it) <= 4 or (it[:3] == "ton" and len(it) <= 7))
    )
    cli.ok("ingest", "dictionary", words, "--name", HOSTILE)
    cli.ok("ingest", "wordfreq")
    cli.ok("simulate", "--boards", 20_000, "--name", "first")
    cli.ok("simulate", "--boards", 20_000, "--seed", 1, "--totals-only", "--name", "second")
    cli.ok("estimate", "--precision", 0.3)
    cli.ok("boards", "best", "--restarts", 1, "--name", "record")
    cli.ok("wordle", "rate")
    cli.ok("wordle", "strategy", "salet", "crane", "raise", "--width", 3)
    cli.ok("ingest", "dictionary", "-", "--name", "unused", stdin=b"tea\nzebra")
    norms = b"word,pknown,nobs,prevalence\neta,0.4,390,-0.2\nrote,0.3,410,-0.5\ntea,1,400,2.5\n"
    cli.ok("ingest", "prevalence", "-", stdin=norms)
    with writing(cli.db) as warehouse:
        add_study(warehouse, "club")
    cli.ok("ingest", "observations", "-", stdin=b"player,board,words\np01,1,toea\np02,1,toea\n")
    with writing(cli.db) as warehouse:
        add_fit(warehouse, "club", overall=[(0.1, 0.2)], toea=[(0.1, 0.2)], hest=[(0.1, 0.3)])
    cli.folder = cli.db.parent / "report"
    cli.ok("report", cli.folder)
    return cli
