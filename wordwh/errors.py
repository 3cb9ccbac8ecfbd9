"""Errors that a user can fix. The command line prints them without a traceback and exits 1.

Name a flag or a command in one with `mentions.flag` and `mentions.command`.
"""

import errno
import os
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from wordwh.mentions import command, flag, in_shell

MOST_NAMED = 10
LISTED_BY_STATUS = f"{command('status')} lists them."
# Windows denies permission for a file that is open elsewhere, too.
_CLOSE_IT = "Is it open in another program? " if os.name == "nt" else ""
_WAY_OUT = {
    errno.ENOSPC: "The disk is full: free some space, and run the command again.",
    errno.EFBIG: "The disk is full or limits a file's size: make room, and run the command again.",
    errno.EACCES: f"{_CLOSE_IT}Change the permissions, or choose a place that you can use.",
    errno.EPERM: "Change the permissions, or choose a place that you can use.",
    errno.EROFS: "Choose a folder that you can write to.",
}


class UserError(Exception):
    """Names the cause and the next step."""

    @property
    def marked(self) -> str:
        """Its text with the mentions still marked, to word for a reader or quote in another."""
        return super().__str__()

    def __str__(self) -> str:
        return in_shell(self.marked)


class UsageError(UserError):
    """An argument is out of range, or does not go with another. The exit code is 2."""


def from_os_error(error: OSError) -> UserError:
    cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error
    return UserError(f"{cause}. {_WAY_OUT.get(error.errno or 0, '')}".strip())


def some_of(names: Sequence[str], most: int = MOST_NAMED) -> str:
    """Join names for a message, cutting a long list short."""
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest


def unknown_name(kind: str, name: str, known: Iterable[str], remedy: str = "") -> UserError:
    """The error for a mistyped name, with its near matches."""
    names = sorted(known)
    near = get_close_matches(name.lower(), names, n=3)
    sentences = [f'no {kind} is named "{name}".']
    if near:
        sentences.append(f"Did you mean {' or '.join(near)}?")
    if len(near) < len(names) <= MOST_NAMED:
        sentences.append(f"The choices are: {', '.join(names)}.")
    elif not near and remedy:
        sentences.append(remedy)
    return UserError(" ".join(sentences))


def chosen(kind: str, name: str | None, known: Sequence[str], option: str, remedy: str) -> str:
    """The name given, if it is known, or else the only one that there is."""
    if name is not None:
        if name not in known:
            raise unknown_name(kind, name, known, LISTED_BY_STATUS if known else remedy)
        return name
    if not known:
        raise UserError(f"this warehouse has no {kind}. {remedy}")
    if len(known) > 1:
        raise UserError(f"say which {kind} with {flag(option)}. The choices are: {some_of(known)}.")
    return known[0]
