"""Starting the site. It is a program of its own, so a notebook stays free while it runs."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated

from wordwh.errors import UserError
from wordwh.options import Option
from wordwh.output.rows import Receipt, typed_rows
from wordwh.warehouse.job import Job

if TYPE_CHECKING:
    from subprocess import Popen

# By process id. A site ends when its stdin closes, so it lasts as long as this reference does.
_SITES: dict[int, Popen[str]] = {}


def serve(
    job: Job,
    *,
    port: Annotated[
        int | None, Option("By default 8765, or a free one; 0 is any free one.", "N", 0, 65_535)
    ] = None,
    no_browser: Annotated[bool, Option("Only print the address.")] = False,
) -> Receipt:
    """Open the warehouse in a browser, as a site that only this machine can reach.

    It only reads, and other commands can run beside it. Ctrl-C stops it. In Python the call
    returns the address at once, and the site runs until the program ends.

    Example: wordwh serve
    """
    import webbrowser
    from subprocess import PIPE, Popen

    arguments = [str(job.path), str(job.wait), *[str(port)] * (port is not None)]
    # -P keeps a user's own flask.py or wordwh folder from being imported in place of the real one.
    # A session of its own keeps it from the Ctrl-C that interrupts a notebook's cell.
    site = Popen(
        [sys.executable, "-P", "-m", "wordwh.web", *arguments],
        stdin=PIPE,
        stdout=PIPE,
        encoding="utf-8",
        start_new_session=True,
    )
    assert site.stdout
    address = site.stdout.readline().strip()
    if not address.startswith("http://"):
        site.communicate()
        raise UserError(address or "the site could not start, for the reason above.")
    _SITES[site.pid] = site
    if not no_browser:
        from threading import Thread

        # A browser that runs in the terminal would hold up the call until it quits.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    return typed_rows({"address": str, "process_id": int}, [(address, site.pid)])


def wait_for(process_id: int) -> None:
    """Wait until the site ends, and end it if the wait is interrupted."""
    with _SITES.pop(process_id) as site:
        if site.wait() != 0:
            raise UserError("the site has stopped. Run the command again.")
