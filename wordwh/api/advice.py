"""Rewording a message for Python, where a command is a method and a flag is a keyword."""

import re
import shlex
from collections.abc import Mapping

from wordwh.api.parameters import Operation, Parameter, parameters

_CLIENT_FLAGS = {"--db": "`wordwh.open(path)`", "--wait": "`wordwh.open(wait=…)`"}
# Quoted text is the user's own, and is matched only so as to be left alone.
_ADVICE = re.compile(
    r'`wordwh (?P<command>[^`]+)`|"[^"]*"'
    r"|--param (?P<name>\w+)(=VALUE|(?P<list>\[\]=A,B))|(?<![\w-])(?P<flag>--[a-z][a-z0-9-]*)"
)


def in_python(message: str, commands: Mapping[str, Operation]) -> str:
    def reworded(match: re.Match[str]) -> str:
        if match["command"]:
            return _call(match["command"], commands) or match[0]
        if match["name"]:
            return f"`{match['name']}={'[…]' if match['list'] else '…'}`"
        for operation in commands.values() if match["flag"] else ():
            if parameter := _flags(operation).get(match["flag"]):
                return f"`{parameter.name}{'=True' * (bool in parameter.types)}`"
        return _CLIENT_FLAGS.get(match[0], match[0])

    return _ADVICE.sub(reworded, message)


def _flags(operation: Operation) -> dict[str | None, Parameter]:
    return {parameter.flag: parameter for parameter in parameters(operation)}


def _call(line: str, commands: Mapping[str, Operation]) -> str | None:
    """`drop --list a --cascade` as `wh.drop(list_name='a', cascade=True)`."""
    name = next((name for name in commands if f"{line} ".startswith(f"{name} ")), None)
    if name is None:
        return f"`wh.{line}`" if line.isidentifier() else None
    try:
        words = iter(shlex.split(line.removeprefix(name)))
    except ValueError:
        return None
    flags, arguments = _flags(commands[name]), []
    for word in words:
        if word not in flags:
            arguments.append(repr(word))
        elif bool in flags[word].types:
            arguments.append(f"{flags[word].name}=True")
        else:
            value = next(words, None)
            is_text = value is not None and not {int, float} & set(flags[word].types)
            arguments.append(f"{flags[word].name}={repr(value) if is_text else value or '…'}")
    return f"`wh.{name.replace(' ', '.')}({', '.join(arguments)})`"
