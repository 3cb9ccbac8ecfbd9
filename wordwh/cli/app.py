"""The tree of commands, made from the operations' own signatures and docstrings."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from wordwh.api.client import COMMANDS, GROUPS
from wordwh.api.parameters import Parameter, parameters
from wordwh.cli import interrupts
from wordwh.cli.call import Call, row_parameters
from wordwh.cli.showing import SHOWN_BY, show_rows
from wordwh.errors import UsageError
from wordwh.version import __version__
from wordwh.warehouse.sharing import DEFAULT_WAIT_SECONDS
from wordwh.warehouse_file import DEFAULT_WAREHOUSE

_SHARED_OPTIONS = [
    click.Option(
        ["--db"],
        type=Path,
        default=DEFAULT_WAREHOUSE,
        envvar="WORDWH_DB",
        show_envvar=True,
        metavar="PATH",
        help="The warehouse file.",
    ),
    click.Option(
        ["--wait"],
        type=float,
        default=DEFAULT_WAIT_SECONDS,
        metavar="SECONDS",
        help="How long to wait for a busy warehouse.",
    ),
]


class _Group(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # In the API's order, not the alphabet's.


def app() -> click.Group:
    root = _Group(
        help="A data warehouse for word games. Start with: wordwh build",
        context_settings={
            "help_option_names": ["--help", "-h"],
            "max_content_width": 100,
            "show_default": True,
        },
    )
    click.version_option(__version__, message="wordwh %(version)s", help="Show the version.")(root)
    groups = {name: _Group(name, help=group.__doc__) for name, group in GROUPS.items()}
    for name in COMMANDS:
        groups.get(name.rpartition(" ")[0], root).add_command(_command(name))
    for group in groups.values():
        root.add_command(group)
    return root


def _command(name: str) -> click.Command:
    def run(db: Path, wait: float, **values: Any) -> None:
        try:
            if not wait >= 0:
                raise UsageError(f"--wait must be at least 0, not {wait:g}.")
            SHOWN_BY.get(name, show_rows)(Call(operation, db, wait, values))
        except UsageError as error:
            raise click.UsageError(str(error), click.get_current_context()) from None
        except BrokenPipeError:  # Click would exit 1, but the reader has simply had enough.
            return
        except KeyboardInterrupt:  # Click would print "Aborted!" and exit 1.
            raise SystemExit(interrupts.exit_code) from None

    operation = COMMANDS[name]
    own = [*parameters(operation), *row_parameters(operation)]
    return click.Command(
        name.rpartition(" ")[2],
        callback=run,
        params=[*map(_for_click, own), *_SHARED_OPTIONS],
        help=operation.__doc__,
        short_help=(operation.__doc__ or "").partition("\n")[0],
        # A query may begin with a -- comment.
        context_settings={"ignore_unknown_options": name == "sql"},
    )


def _for_click(parameter: Parameter) -> click.Parameter:
    option, declared = parameter.option, parameter.declared
    kind = next((it for it in (str, bool, int, float) if it in parameter.types), str)
    settings: dict[str, Any] = {
        "type": click.Choice(parameter.choices, False) if parameter.choices else kind,
        "metavar": option.metavar,
        "help": f"{option.help} [{parameter.range}]" if parameter.range else option.help,
        "required": declared.default is declared.empty and not parameter.is_optional_list,
    }
    if declared.default not in (declared.empty, None, ()):
        settings["default"] = declared.default
    if parameter.flag is None:
        return click.Argument(
            [parameter.name], nargs=-1 if parameter.is_variadic else 1, **settings
        )
    return click.Option(
        [parameter.flag, *["-o"] * (parameter.flag == "--output"), parameter.name],
        is_flag=kind is bool,
        multiple=bool({Sequence, Mapping} & set(parameter.types)),
        **settings,
    )
