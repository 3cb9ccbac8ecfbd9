"""Starting the site. It is a program of its own, so a notebook stays free while it runs."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING, Annotated, Self

from wordwh.errors import UserError
from wordwh.options import Option
from wordwh.output.rows import Rows
from wordwh.warehouse.job import Job

if TYPE_CHECKING:
    from subprocess import Popen

POLL_SECONDS = 0.2
# Windows ignores start_new_session, and other systems refuse this flag.
_NEW_PROCESS_GROUP = 0x200 if sys.platform == "win32" else 0
# A site ends when its stdin closes, so this keeps it running when the caller keeps no reference.
_RUNNING: set[Popen[str]] = set()


class Site(Rows):
    """A running site, as one row with its address. A `with` block stops it at the end."""

    def __init__(self, address: str, process: Popen[str]) -> None:
        super().__init__(["address", "process_id"], ["VARCHAR", "BIGINT"], [(address, process.pid)])
        self.address = address
        self._process = process
        _RUNNING.add(process)

    def stop(self) -> None:
        """End the site, and return once its port is free. Doing so again does nothing."""
        if self._process in _RUNNING:
            _RUNNING.remove(self._process)
            self._process.communicate()

    def wait(self) -> None:
        """Wait until the site ends."""
        while self._process.poll() is None:
            time.sleep(POLL_SECONDS)  # On Windows, Ctrl-C can end a sleep but not Popen.wait().
        if self._process.returncode != 0:
            raise UserError("the site has stopped. Run the command again.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()


def serve(
    job: Job,
    *,
    port: Annotated[
        int | None, Option("By default 8765, or a free one; 0 is any free one.", "N", 0, 65_535)
    ] = None,
    no_browser: Annotated[bool, Option("Only print the address.")] = False,
    read_only: Annotated[bool, Option("Let no page save a game or a round.")] = False,
) -> Annotated[Site, "receipt"]:
    """Open the warehouse in a browser, as a site that only this machine can reach.

    It writes only when you save a game or a round, and other commands can run beside it. Ctrl-C
    stops it. In Python the call returns at once, and the site runs until its `stop()` or the end
    of the program.

    Example: wordwh serve
    """
    import webbrowser
    from subprocess import PIPE, Popen

    mode = "read-only" if read_only else "saving"
    arguments = [str(it) for it in (job.path, job.wait, mode, port) if it is not None]
    # -P keeps a user's own flask.py or wordwh folder from being imported in place of the real one.
    # A session of its own keeps it from the Ctrl-C that interrupts a notebook's cell.
    site = Popen(
        [sys.executable, "-P", "-m", "wordwh.web", *arguments],
        stdin=PIPE,
        stdout=PIPE,
        encoding="utf-8",
        start_new_session=True,
        creationflags=_NEW_PROCESS_GROUP,
    )
    assert site.stdout
    address = site.stdout.readline().strip()
    if not address.startswith("http://"):
        site.communicate()
        raise UserError(address or "the site could not start, for the reason above.")
    if not no_browser:
        from threading import Thread

        # A browser that runs in the terminal would hold up the call until it quits.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    return Site(address, site)
