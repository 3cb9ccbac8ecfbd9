"""Naming a flag or a command in a message, for a reader in a shell, in Python or on the site.

A message is written once, with `flag` and `command` marking what it mentions. Whoever shows it
words those marks for its own reader, and leaves all other text, which may be a user's, as it is.
"""

import json
import re
import shlex
from collections.abc import Callable
from typing import NamedTuple

# Unicode sets these two aside for a program's own use, so no real text has them.
_START, _END = "\ufdd0", "\ufdd1"
_MARK = re.compile(f"{_START}({{[^{_START}{_END}]*}}){_END}")

Value = str | int | float | bool | None


class Mention(NamedTuple):
    command: str | None  # None for a flag on its own.
    arguments: list[str]
    flags: dict[str, Value]  # None or True for a flag that is shown without a value.


def flag(name: str, value: Value = None) -> str:
    """`flag("--replace")`, or with a value: `flag("--format", "csv")`."""
    return _marked(Mention(None, [], {name: value}))


def command(name: str, /, *arguments: str, **flags: Value) -> str:
    """`command("drop", list=name, cascade=True)`. A keyword is a flag, with _ for each dash.

    A flag whose value is None or False is left out.
    """
    given: dict[str, Value] = {
        "--" + key.replace("_", "-"): value
        for key, value in flags.items()
        if value is not None and value is not False
    }
    return _marked(Mention(name, list(arguments), given))


def pieces(message: str) -> list[str | Mention]:
    """The message's plain text and its mentions, in order."""
    return [
        Mention(**json.loads(piece)) if place % 2 else piece
        for place, piece in enumerate(_MARK.split(message))
    ]


def worded(message: str, wording: Callable[[Mention], str]) -> str:
    return "".join(it if isinstance(it, str) else wording(it) for it in pieces(message))


def in_shell(message: str) -> str:
    """For the command line, and for a file that outlives the call."""
    return worded(message, lambda it: f"`{shell_line(it)}`" if it.command else shell_line(it))


def shell_line(mention: Mention) -> str:
    words = ["wordwh", mention.command] if mention.command else []
    words += map(_shell_word, mention.arguments)
    for name, value in mention.flags.items():
        words += [name] if value is None or value is True else [name, _shell_word(str(value))]
    return " ".join(words)


def _shell_word(text: str) -> str:
    """Double quotes where they are safe, since Windows' shells know no others."""
    if re.fullmatch(r"[\w@%+=:,./…\[\]-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'


def _marked(mention: Mention) -> str:
    return f"{_START}{json.dumps(mention._asdict())}{_END}"
