"""Making Ctrl-C prompt and tidy, whatever is running.

Python acts on a signal only between bytecodes, so a query or a kernel would hold it off. The
operating system's own handler wakes a thread instead, which interrupts the queries.
A request to terminate is treated as Ctrl-C is.
"""

import os
import signal
import socket
import threading
import time
from contextlib import suppress

from wordwh.scratch import remove_all_in_use
from wordwh.warehouse.sharing import HELD

GRACE_SECONDS = 0.8

SIGNALS = (signal.SIGINT, signal.SIGTERM)

was_pressed = threading.Event()
exit_code = 128 + signal.SIGINT


def watch_for_ctrl_c() -> None:
    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    signal.set_wakeup_fd(sender.fileno())
    threading.Thread(target=_watch, args=(receiver, sender), daemon=True).start()


def _watch(receiver: socket.socket, sender: socket.socket) -> None:
    """Holds the sender too, so that it stays open."""
    global exit_code
    while (number := receiver.recv(1)[0]) not in SIGNALS:
        pass
    exit_code = 128 + number
    with suppress(OSError):
        os.write(2, b"\nInterrupted. Every finished load and batch is kept.\n")
    was_pressed.set()
    for driver in list(HELD):
        with suppress(Exception):  # It may have closed meanwhile.
            driver.interrupt()
    # Work that cannot be interrupted is abandoned: an open transaction never reaches the file.
    time.sleep(GRACE_SECONDS)
    if os.isatty(2):
        os.write(2, b"\x1b[?25h")  # A progress bar hides the cursor.
    remove_all_in_use()
    os._exit(exit_code)
