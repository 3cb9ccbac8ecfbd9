"""Making stdout and stderr behave alike on every system."""

import errno
import io
import os
import stat
from typing import Any, TextIO


def prepared(stream: TextIO) -> TextIO:
    """The stream in UTF-8, raising BrokenPipeError if its reader has gone."""
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    if os.name == "nt" and stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode):
        pipe = io.BufferedWriter(_WindowsPipe(stream.fileno(), "w", closefd=False))
        stream = io.TextIOWrapper(pipe, "utf-8", line_buffering=stream.line_buffering)
    stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    return stream


def finish(stream: TextIO | None) -> None:
    """Flush it. If that fails, discard the rest, or Python would fail again as it exits."""
    if stream is None:  # The shell closed it.
        return
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class _WindowsPipe(io.FileIO):
    """Windows reports a closed pipe as EINVAL, which from any other file is a real failure."""

    def write(self, content: Any, /) -> int:
        try:
            return super().write(content)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise
