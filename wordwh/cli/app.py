"""The tree of commands. Each imports what it needs when it runs, so that --help is instant."""

from typing import Annotated

import typer

from wordwh.cli import (
    boggle,
    build,
    estimate,
    ingest_lists,
    ingest_runs,
    ingest_study,
    query,
    report,
    study,
    upkeep,
    wordle,
)
from wordwh.version import __version__

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
)
ingest = typer.Typer(no_args_is_help=True, help="Load lists, scores, boards and observations.")
for commands in (ingest_lists, ingest_runs, ingest_study):
    ingest.add_typer(commands.app)

for commands in (build, boggle, estimate, query, report, upkeep):
    app.add_typer(commands.app)
app.add_typer(ingest, name="ingest")
app.add_typer(wordle.app, name="wordle", no_args_is_help=True, help="Play and measure Wordle.")
app.add_typer(study.app, name="study", no_args_is_help=True, help="Run the memorisation study.")


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"wordwh {__version__}")
        raise typer.Exit


@app.callback()
def wordwh(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A data warehouse for word games. Start with: wordwh build"""
