"""The site as a program.

Its one line of output is the address, or why there is none. It ends when its stdin closes.
"""

import logging
import os
import signal
import socket
import sys
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from typing import BinaryIO

from waitress import create_server

from wordwh.mentions import flag
from wordwh.scratch import scratch_folder
from wordwh.web.app import create_app
from wordwh.web.limits import MAX_POSTED_BYTES, Limits
from wordwh.web.tasks import Tasks

LOOPBACK, USUAL_PORT = "127.0.0.1", 8765
# These mostly wait for a worker process.
REQUEST_THREADS = 48


def run(
    warehouse: Path, wait: float, port: int | None, limits: Limits, read_only: bool = False
) -> None:
    try:
        listener = _listener(port)
    except OSError as error:
        # Not os.strerror, which does not know Windows' errors of sockets.
        cause = str(error.strerror).partition(" (while")[0].rstrip(".")
        _say(f"port {port} cannot be used ({cause}). Try another {flag('--port')}.")
        return
    lifeline = _private_stdin()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with (
        suppress(KeyboardInterrupt),
        scratch_folder() as folder,
        closing(Tasks(limits, folder)) as tasks,
    ):
        server = create_server(
            create_app(warehouse, wait, tasks, read_only),
            sockets=[listener],
            threads=REQUEST_THREADS,
            channel_request_lookahead=1,  # So that it notices a client that has left.
            max_request_body_size=10 * MAX_POSTED_BYTES,  # The app explains its own, lower limit.
        )
        Thread(target=server.run, daemon=True).start()
        _say(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
        lifeline.read()


def _private_stdin() -> BinaryIO:
    """Stdin, moved to where workers do not inherit it.

    On Windows a process never starts if it inherits a pipe that is being read (cpython#78961).
    """
    private = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return private


def _say(line: str) -> None:
    """In UTF-8, whatever the locale."""
    os.write(sys.stdout.fileno(), f"{line}\n".encode())


def _listener(port: int | None) -> socket.socket:
    if port is None:  # The same port each time keeps bookmarks working.
        with suppress(OSError):
            return socket.create_server((LOOPBACK, USUAL_PORT))
    return socket.create_server((LOOPBACK, port or 0))
