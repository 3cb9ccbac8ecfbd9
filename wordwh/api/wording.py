"""Wording a message for Python, where a command is a method and a flag is a keyword."""

from collections.abc import Iterable, Mapping

from wordwh.api.parameters import Operation, parameters
from wordwh.mentions import Mention, Value, shell_line, worded

_CLIENT_FLAGS = {"--db": "wordwh.open(path)", "--wait": "wordwh.open(wait=…)"}


def in_python(
    message: str, commands: Mapping[str, Operation], called: Operation | None = None
) -> str:
    """A flag on its own is looked for in the operation that was called, and then in the others."""

    def wording(mention: Mention) -> str:
        if mention.command is None:
            [(flag, value)] = mention.flags.items()
            operations = [called, *commands.values()] if called else commands.values()
            return f"`{_CLIENT_FLAGS.get(flag) or _keyword(operations, flag, value)}`"
        if mention.command not in commands:
            return f"`{shell_line(mention)}`"
        own = [commands[mention.command]]
        keywords = [_keyword(own, flag, value) for flag, value in mention.flags.items()]
        arguments = ", ".join([*map(repr, mention.arguments), *keywords])
        return f"`wh.{mention.command.replace(' ', '.')}({arguments})`"

    return worded(message, wording)


def _keyword(operations: Iterable[Operation], flag: str, value: Value) -> str:
    found = (it for operation in operations for it in parameters(operation) if it.flag == flag)
    parameter = next(found, None)
    if parameter is None:
        return flag
    if Mapping in parameter.types and isinstance(value, str):  # Each NAME=VALUE is a keyword.
        name = value.partition("=")[0]
        return f"{name.removesuffix('[]')}=[…]" if name.endswith("[]") else f"{name}=…"
    if bool in parameter.types:
        return f"{parameter.name}=True"
    return parameter.name if value is None else f"{parameter.name}={value!r}"
