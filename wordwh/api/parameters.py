"""Reading an operation's signature, and holding its callers to it."""

import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from inspect import Parameter as Declared
from inspect import signature
from numbers import Integral, Real
from os import PathLike, fspath
from typing import Any, BinaryIO, Literal, NamedTuple, get_args, get_origin

from wordwh.errors import UsageError, UserError, from_os_error
from wordwh.mentions import flag
from wordwh.options import MAX_SEED, Option, Output, RowFormat
from wordwh.output.rows import Rows
from wordwh.text import listed, refuse_broken_text
from wordwh.warehouse.job import Job

Operation = Callable[..., Rows]

_DESCRIPTIONS = {
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "text",
    PathLike: "a path",
    Sequence: "a list of texts",
    Mapping: "a dict",
    BinaryIO: "a binary file",
}


class Parameter(NamedTuple):
    declared: Declared
    types: tuple[Any, ...]  # The members of its union, each without its own brackets.
    choices: tuple[str, ...]
    option: Option

    @property
    def name(self) -> str:
        return self.declared.name

    @property
    def flag(self) -> str | None:
        """None for an argument."""
        if self.declared.kind is not Declared.KEYWORD_ONLY:
            return None
        return self.option.flag or "--" + self.name.replace("_", "-")

    @property
    def is_variadic(self) -> bool:
        return self.declared.kind is Declared.VAR_POSITIONAL

    @property
    def is_optional_list(self) -> bool:
        """`*words` may be left out only if its placeholder has brackets, as [WORD...] has."""
        return self.is_variadic and (self.option.metavar or "").startswith("[")

    @property
    def range(self) -> str:
        least, most = self.option.least, self.option.most
        if least is None:
            return ""
        if most is None:
            return f"at least {least:,}"
        return f"from {least:,} to {'2⁶³ − 1' if most == MAX_SEED else format(most, ',')}"


@cache
def parameters(operation: Callable[..., object]) -> list[Parameter]:
    """Those with an Option, which leaves out the job and any `**` keywords."""
    found = []
    for declared in signature(operation, eval_str=True).parameters.values():
        if hasattr(declared.annotation, "__metadata__"):
            hint, option = get_args(declared.annotation)
            members = [hint] if get_origin(hint) in (None, Literal, Sequence) else get_args(hint)
            choices = [get_args(it) for it in members if get_origin(it) is Literal]
            types = tuple(get_origin(it) or it for it in members)
            found.append(Parameter(declared, types, choices[0] if choices else (), option))
    return found


def _written_by_caller(*, format: RowFormat = None, output: Output = None) -> None:
    """Its signature is what the command line and Python add to an operation that returns rows."""


def row_parameters(operation: Operation) -> list[Parameter]:
    """None for an operation that returns a receipt, or that writes its rows itself."""
    declared = signature(operation, eval_str=True)
    is_receipt = "receipt" in getattr(declared.return_annotation, "__metadata__", ())
    return [] if is_receipt or "output" in declared.parameters else parameters(_written_by_caller)


def called(
    operation: Operation, job: Job, arguments: Sequence[Any], keywords: Mapping[str, Any]
) -> Rows:
    """Check the arguments and run the operation. Any fault that a user can fix is a UserError."""
    for parameter in parameters(operation):
        if parameter.is_variadic and parameter.name in keywords:  # As in export(view="words_v1").
            arguments = [*arguments, keywords[parameter.name]]
            keywords = {name: it for name, it in keywords.items() if name != parameter.name}
    try:
        bound = signature(operation).bind(job, *arguments, **keywords)
    except TypeError as error:
        known = [*parameters(operation), *row_parameters(operation)]
        names = ", ".join(it.name for it in known if it.flag) or "none"
        raise UsageError(f"{error}. This method's keywords are: {names}.") from None
    given = bound.arguments
    for parameter in parameters(operation):
        if parameter.is_variadic:
            values = [it for each in given.get(parameter.name, ()) for it in _several(each)]
            if not values and not parameter.is_optional_list:
                raise UsageError(f"`{parameter.name}` is missing. {parameter.option.help}")
            given[parameter.name] = tuple(checked(parameter, it) for it in values)
        elif parameter.name in given:
            given[parameter.name] = checked(parameter, given[parameter.name])
    try:
        return operation(*bound.args, **bound.kwargs)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise from_os_error(error) from error
    except MemoryError:
        raise UserError(
            f"there is not enough memory for this. Try less at once, or fewer {flag('--workers')}."
        ) from None


def _several(value: Any) -> list[Any]:
    """One value or a list of them: text is never taken for a list of its letters."""
    is_list = isinstance(value, Iterable) and not isinstance(value, str | bytes)
    return list(value) if is_list else [value]


def _texts(value: Any) -> list[str] | None:
    values = [] if value is None else _several(value)
    values = [fspath(it) if isinstance(it, PathLike) else it for it in values]
    return values if all(isinstance(it, str) for it in values) else None


def _check_text(text: str, label: str) -> None:
    refuse_broken_text(text)
    if "\0" in text:
        raise UsageError(f"{label} cannot have a NUL character.")


def checked(parameter: Parameter, value: Any) -> Any:
    """The value as a plain Python one, if it is of the parameter's type and in its range."""
    types = parameter.types
    label = flag(parameter.flag) if parameter.flag else f"`{parameter.name}`"
    if isinstance(value, str | PathLike):
        _check_text(str(value), label)
    if value is None and type(None) in types:
        return None
    if Sequence in types and (texts := _texts(value)) is not None:
        for text in texts:
            _check_text(text, label)
        return texts
    if isinstance(value, str) and value.lower() in parameter.choices:
        return value.lower()
    number: Any = Integral if int in types else Real if float in types else ()
    if isinstance(value, number) and not isinstance(value, bool):
        least, most = parameter.option.least, parameter.option.most
        if (least is not None and not value >= least) or (most is not None and not value <= most):
            raise UsageError(f"{label} must be {parameter.range}, not {value:,}.")
        return int(value) if int in types else float(value)
    is_binary = hasattr(value, "write") and not isinstance(value, io.TextIOBase)
    plain = tuple(it for it in types if it in (bool, str, PathLike, Mapping))
    if isinstance(value, plain) or (is_binary and BinaryIO in types):
        return value
    wanted = [*parameter.choices, *(_DESCRIPTIONS[it] for it in types if it in _DESCRIPTIONS)]
    raise UsageError(f"{label} takes {listed(wanted, 'or')}, not {value!r:.60}.")
