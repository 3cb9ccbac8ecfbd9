"""The command that goes from nothing to results."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from wordwh.boggle.defaults import DEFAULT_BOARDS
from wordwh.cli import boggle, ingest_lists, wordle
from wordwh.cli.options import Database
from wordwh.cli.output import say
from wordwh.files import DEFAULT_WAREHOUSE

app = typer.Typer()


@app.command()
def build(
    dictionary: Annotated[
        str,
        typer.Option(
            metavar="SOURCE", help="A path, a URL, scowl (bundled) or enable (downloaded)."
        ),
    ] = "scowl",
    boards: Annotated[
        int, typer.Option(min=1, metavar="N", help="Boards to roll.")
    ] = DEFAULT_BOARDS,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Load a dictionary, the Wordle lists and their scores, simulate, and show the headlines.

    Running it again does only what is still missing.

    Example: wordwh build --dictionary enable
    """
    from wordwh.boggle.simulation import plan_run
    from wordwh.overview.headlines import headlines, queries_to_try
    from wordwh.warehouse.opening import writing
    from wordwh.wordle.engine.limits import DEBATED_OPENERS

    list_name = ingest_lists.ingest_dictionary(db, dictionary)
    ingest_lists.wordle(db=db)
    for name in (list_name, "wordle", "wordle_guesses"):
        ingest_lists.wordfreq(name, db)
    wordle.rate_openers(db, "wordle")
    wordle.search_openers(db, "wordle", DEBATED_OPENERS)
    with writing(db) as warehouse:
        plan = plan_run(warehouse, list_name=list_name, board_count=boards)
        boggle.carry_out(warehouse, plan)
        say("", *headlines(warehouse, plan.name, "wordle"))
    option = "" if db == Path(os.environ.get("WORDWH_DB", DEFAULT_WAREHOUSE)) else f' --db "{db}"'
    say("", "Three queries to try:")
    say(*(f'  {_program()} sql "{query}"{option}' for query in queries_to_try(plan.name)))
    say("", f"Then: {_program()} report report{option}")


def _program() -> str:
    """As the user called it, since its environment may not be on their PATH."""
    called = Path(sys.argv[0])
    return str(called) if called.stem == "wordwh" and not called.is_absolute() else "wordwh"
