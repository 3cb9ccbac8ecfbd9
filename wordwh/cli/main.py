"""The entry point, and the one place where errors become messages and exit codes."""

import gc
import sys
from typing import NoReturn

from wordwh.cli import interrupts, streams
from wordwh.cli.messages import note
from wordwh.cli.startup import start_quickly
from wordwh.errors import UserError, from_os_error
from wordwh.text import refuse_broken_text


def main() -> NoReturn:
    interrupts.watch_for_ctrl_c()
    start_quickly()
    sys.stdout, sys.stderr = streams.prepared(sys.stdout), streams.prepared(sys.stderr)
    try:
        code = run(sys.argv[1:])
    except BaseException:
        # Libraries report an interruption as all manner of errors.
        if not interrupts.was_pressed.wait(0.05):
            raise
        code = interrupts.exit_code
    if code == interrupts.exit_code:  # On a busy machine, the thread that says so may be behind.
        interrupts.was_pressed.wait(interrupts.GRACE_SECONDS)
    streams.finish(sys.stdout)
    streams.finish(sys.stderr)
    gc.freeze()  # Spares the collection at exit, a tenth of a short command's time.
    sys.exit(interrupts.exit_code if interrupts.was_pressed.is_set() else code)


def run(arguments: list[str]) -> int:
    """Run one command, and return its exit code."""
    from wordwh.cli.app import app

    try:
        for argument in arguments:
            refuse_broken_text(argument)
        app(arguments)(arguments, prog_name="wordwh")
    except SystemExit as stop:
        return int(stop.code or 0)
    except UserError as error:
        return _failed(str(error))
    except OSError as error:
        return _failed(str(from_os_error(error)))
    return 0


def _failed(message: str) -> int:
    if not interrupts.was_pressed.is_set():
        note(f"Error: {message}")
    return 1
