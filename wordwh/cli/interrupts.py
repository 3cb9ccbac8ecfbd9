"""Making Ctrl-C prompt, whatever is running.

Python acts on a signal only between bytecodes, so a query or a kernel would hold it off. The
operating system's own handler wakes a thread instead, which interrupts the queries.
"""

import os
import signal
import socket
import threading
import time
from contextlib import suppress

from wordwh.warehouse.sharing import HELD

EXIT_CODE = 130
GRACE_SECONDS = 0.8

was_pressed = threading.Event()


def watch_for_ctrl_c() -> None:
    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    signal.set_wakeup_fd(sender.fileno())
    threading.Thread(target=_watch, args=(receiver, sender), daemon=True).start()


def _watch(receiver: socket.socket, sender: socket.socket) -> None:
    """Holds the sender too, so that it stays open."""
    while receiver.recv(1) != bytes([signal.SIGINT]):
        pass
    was_pressed.set()
    os.write(2, b"\nInterrupted. Every finished load and batch is kept.\n")
    for driver in list(HELD):
        with suppress(Exception):  # It may have closed meanwhile.
            driver.interrupt()
    # Work that cannot be interrupted is abandoned: an open transaction never reaches the file.
    time.sleep(GRACE_SECONDS)
    if os.isatty(2):
        os.write(2, b"\x1b[?25h")  # A progress bar hides the cursor.
    os._exit(EXIT_CODE)
