"""Starting, interrupting and killing commands as Windows does."""

import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil

from tests.helpers import Cli

ENDLESS = "select max(hash(range)) from range(1_000_000_000_000_000)"
PATIENCE_SECONDS = 120
# Ctrl-C goes to every process of a console, so the sender joins that console and ignores it itself.
_PRESS_CTRL_C = """
import ctypes, sys
windows = ctypes.windll.kernel32
windows.FreeConsole()
assert windows.AttachConsole(int(sys.argv[1]))
windows.SetConsoleCtrlHandler(None, True)
assert windows.GenerateConsoleCtrlEvent(0, 0)
"""


class Commands(Cli):
    def __call__(self, *arguments, **options):
        return self.process(*arguments, **options)

    @contextmanager
    def running(self, *arguments, **options):
        """A command in a console of its own, which is killed if it outlasts the block."""
        with self.start(
            *arguments, creationflags=subprocess.CREATE_NO_WINDOW, **options
        ) as process:
            try:
                yield process
            finally:
                kill(process)


def press_ctrl_c(process):
    sender = [sys.executable, "-c", _PRESS_CTRL_C, str(process.pid)]
    subprocess.run(sender, check=True, capture_output=True)


def family(process_id):
    """A process and all that it started. In a venv, the first is only a launcher."""
    process = psutil.Process(process_id)
    return [process, *process.children(recursive=True)]


def kill(process):
    """End it and all that it started, as the Task Manager does."""
    if process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            members = family(process.pid)
            for member in reversed(members):
                with suppress(psutil.NoSuchProcess):
                    member.kill()
            until(lambda: have_ended(members))


def have_ended(processes):
    return not any(psutil.pid_exists(it.pid) for it in processes)


def until(condition, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.1)
    return outcome
