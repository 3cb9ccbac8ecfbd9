"""`ingest prevalence` and `ingest observations`."""

from typing import Annotated

import typer

from wordwh.cli.options import Database, Encoding, Replace
from wordwh.cli.output import note
from wordwh.errors import UserError, some_of
from wordwh.files import DEFAULT_WAREHOUSE
from wordwh.output.credits import PREVALENCE
from wordwh.text import counted

app = typer.Typer()


@app.command()
def prevalence(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The norms, as CSV or a workbook.")],
    encoding: Encoding = None,
    replace: Replace = False,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Load your copy of the word prevalence norms of Brysbaert and colleagues (2019).

    Example: wordwh ingest prevalence English_Word_Prevalences.xlsx
    """
    from wordwh.sources.source import open_source
    from wordwh.study.prevalence import read_norms, store_norms
    from wordwh.warehouse.opening import writing

    with open_source(file) as source:
        read = read_norms(source, encoding)
    note(*read.notes)
    with writing(db, create=True) as warehouse:
        if not store_norms(warehouse, read, source, replace=replace):
            return note("These norms are loaded already; nothing changed.")
    skipped = f" skipped_norms_v1 has the {len(read.skipped):,} left out." if read.skipped else ""
    return note(
        f"Loaded the prevalence of {counted(len(read.norms), 'word')}.{skipped}", PREVALENCE
    )


@app.command()
def observations(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Players' files or hand-kept sheets.")
    ],
    study: Annotated[
        str | None,
        typer.Option("--study", metavar="NAME", help="The study, if the files do not name it."),
    ] = None,
    encoding: Encoding = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Correct or take back rounds that are loaded.")
    ] = False,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Load the rounds of a study, checking each word against its board.

    Example: wordwh ingest observations results/*.csv
    """
    from wordwh.sources.source import open_source
    from wordwh.study.observations import store_rounds
    from wordwh.study.sheets import SheetReader
    from wordwh.study.stored import list_guessers
    from wordwh.warehouse.opening import writing

    with writing(db) as warehouse:
        reader, rounds = SheetReader(warehouse, study), []
        for file in files:
            with open_source(file) as source:
                found, notes = reader.read(source, encoding)
            note(*notes)
            rounds += found
        if not rounds:
            raise UserError("no row has any words, so there is nothing to load. Check the file.")
        note(*store_rounds(warehouse, rounds, replace=replace).summary())
        for name in sorted({played.study.study_name for played in rounds}):
            [it] = warehouse.rows("from studies_v1 where study_name = $name", name=name)
            planned = counted(it.round_count, "round")
            note(f'Study "{name}" has {it.played_round_count:,} of its {planned}.')
            if guessers := list_guessers(warehouse, name):
                note(
                    f"Warning: in at least one round, {some_of(guessers)} entered most of their "
                    "taught words that the board lacks. Typing the list without looking overstates "
                    "the effect of teaching."
                )
