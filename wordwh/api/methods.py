"""Turning an operation into a Python method."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, BinaryIO, Concatenate, ParamSpec, Protocol, TypeVar, cast, overload

from wordwh.api.parameters import Operation, called, checked, row_parameters
from wordwh.api.wording import in_python
from wordwh.errors import UserError
from wordwh.options import File, Format
from wordwh.output.rows import PartialResultError, Rows
from wordwh.output.saving import chosen_format
from wordwh.warehouse.job import Job, Progress

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result", bound=Rows, covariant=True)


class Group:
    """Methods on one warehouse."""

    def __init__(self, job: Job, commands: Mapping[str, Operation]) -> None:
        self._job = job
        self._commands = commands  # All of them, for wording a message that mentions another.

    def __repr__(self) -> str:
        return f"<wordwh {type(self).__name__} on {self._job.path}>"


class Method(Protocol[Arguments, Result]):
    """An operation's own parameters, and `output` and `format` for its rows."""

    @overload
    def __call__(self, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result: ...
    @overload
    def __call__(
        self, *arguments: Any, output: File | BinaryIO, format: Format | None = ..., **keywords: Any
    ) -> Result: ...


def as_method(
    operation: Callable[Concatenate[Job, Arguments], Result],
) -> Method[Arguments, Result]:
    """The operation as a method, whose messages are worded for Python and whose notes are kept."""

    @wraps(operation)
    def method(self: Group, /, *arguments: Any, **keywords: Any) -> Rows:
        notes: list[str] = []

        def notify(event: str | Progress) -> None:
            if isinstance(event, str):
                event = in_python(event, self._commands, operation)
                notes.append(event)
            self._job.notify(event)

        job = replace(self._job, notify=notify)
        try:
            rows = _called_and_saved(operation, job, arguments, keywords)
        except PartialResultError as error:
            error.rows.notes = notes
            message = in_python(error.marked, self._commands, operation)
            raise PartialResultError(message, error.rows) from None
        except UserError as error:
            raise UserError(in_python(error.marked, self._commands, operation)) from error.__cause__
        job.note(*rows.notes)
        rows.notes = notes
        return rows

    return cast(Method[Arguments, Result], method)


def _called_and_saved(
    operation: Operation, job: Job, arguments: Sequence[Any], keywords: dict[str, Any]
) -> Rows:
    asked = {it.name: checked(it, keywords.pop(it.name, None)) for it in row_parameters(operation)}
    if asked.get("output") is None:
        return called(operation, job, arguments, keywords)
    chosen_format(**asked)  # A wrong name fails before the work.
    try:
        rows = called(operation, job, arguments, keywords)
    except PartialResultError as error:
        job.note(*error.rows.save(**asked))
        raise
    job.note(*rows.save(**asked))
    return rows
