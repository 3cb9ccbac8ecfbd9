"""The Typer application, made from the operations' own signatures and docstrings."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from wordwh.api.client import COMMANDS, GROUPS
from wordwh.api.parameters import Parameter, parameters, row_parameters
from wordwh.cli import interrupts
from wordwh.cli.call import Call
from wordwh.cli.completion import completer
from wordwh.cli.sections import InSections
from wordwh.cli.showing import SHOWN_BY, show_rows
from wordwh.errors import UsageError
from wordwh.version import __version__
from wordwh.warehouse.sharing import DEFAULT_WAIT_SECONDS
from wordwh.warehouse_file import DEFAULT_WAREHOUSE

Db = Annotated[
    str, typer.Option("--db", envvar="WORDWH_DB", metavar="PATH", help="The warehouse file.")
]
Wait = Annotated[
    float, typer.Option("--wait", metavar="SECONDS", help="How long to wait for a busy warehouse.")
]


def app(arguments: Sequence[str] = ()) -> typer.Typer:
    """With only the command that the arguments call, if they name one, since each takes time."""
    called = [name for name in COMMANDS if name.split() == list(arguments[: len(name.split())])]
    root = typer.Typer(
        cls=InSections,
        callback=_root,
        no_args_is_help=True,
        rich_markup_mode=None,  # Plain help, which is quick and takes [brackets] as they are.
        pretty_exceptions_enable=False,
        add_completion=not called,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    )
    groups = {"": root}
    for name in called or COMMANDS:
        group, _, own_name = name.rpartition(" ")
        if group not in groups:
            groups[group] = typer.Typer(help=GROUPS[group].__doc__, no_args_is_help=True)
            root.add_typer(groups[group], name=group)
        description = COMMANDS[name].__doc__ or ""
        groups[group].command(
            own_name,
            help=description,
            short_help=description.partition("\n")[0],
            # A query may begin with a -- comment.
            context_settings={"ignore_unknown_options": name == "sql"},
        )(_command(name))
    return root


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"wordwh {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A data warehouse for word games. Start with: wordwh build"""


def _command(name: str) -> Callable[..., None]:
    def run(
        context: typer.Context,
        db: Db = str(DEFAULT_WAREHOUSE),
        wait: Wait = DEFAULT_WAIT_SECONDS,
        **values: Any,
    ) -> None:
        try:
            if not wait >= 0:
                raise UsageError(f"--wait must be at least 0, not {wait:g}.")
            SHOWN_BY.get(name, show_rows)(Call(name, Path(db), wait, values))
        except UsageError as error:
            context.fail(str(error))
        except BrokenPipeError:  # Typer would exit 1, but the reader has simply had enough.
            return
        except KeyboardInterrupt:  # Typer would exit 130 after `kill` too.
            raise typer.Exit(interrupts.exit_code) from None

    # Typer reads the function's signature, so the operation's parameters replace **values there.
    operation = COMMANDS[name]
    context, db, wait, _ = inspect.signature(run).parameters.values()
    own = map(_for_typer, [*parameters(operation), *row_parameters(operation)])
    declared = [it.replace(kind=it.KEYWORD_ONLY) for it in (context, *own, db, wait)]
    run.__signature__ = inspect.Signature(declared)  # type: ignore[attr-defined]
    run.__annotations__ = {it.name: it.annotation for it in declared}
    return run


def _for_typer(parameter: Parameter) -> inspect.Parameter:
    option, default = parameter.option, parameter.declared.default
    settings: dict[str, Any] = {
        "metavar": option.metavar and option.metavar.strip("[.]"),  # Typer adds these itself.
        "help": f"{option.help} [{parameter.range}]" if parameter.range else option.help,
        "case_sensitive": False,
        "autocompletion": completer(parameter),
    }
    if parameter.flag is None:
        described = typer.Argument(**settings)
    elif parameter.flag == "--output":
        described = typer.Option("--output", "-o", **settings)
    else:
        described = typer.Option(parameter.flag, **settings)
    if default == () or parameter.is_optional_list:
        default = None
    annotation = Annotated[_typed_as(parameter), described]  # type: ignore[valid-type]
    return parameter.declared.replace(
        kind=inspect.Parameter.KEYWORD_ONLY, annotation=annotation, default=default
    )


def _typed_as(parameter: Parameter) -> Any:
    """The one type in which a shell can give it. A path or a NAME=VALUE pair is text."""
    if parameter.is_variadic or {Sequence, Mapping} & set(parameter.types):
        return list[str]
    if parameter.choices:
        return Literal[parameter.choices]
    return next((it for it in (str, bool, int, float) if it in parameter.types), str)
