"""Loading prevalence norms and players' rounds."""

from typing import Annotated

from wordwh.bundled import sql_file
from wordwh.errors import UserError, some_of
from wordwh.options import Encoding, File, Option, Replace
from wordwh.output.credits import PREVALENCE
from wordwh.output.rows import Receipt, rows_of
from wordwh.text import counted
from wordwh.warehouse.job import Job


def prevalence(
    job: Job,
    file: Annotated[File, Option("The norms, as CSV or a workbook.", "FILE")],
    *,
    encoding: Encoding = None,
    replace: Replace = False,
) -> Receipt:
    """Load your copy of the word prevalence norms of Brysbaert and colleagues (2019).

    Example: wordwh ingest prevalence English_Word_Prevalences.xlsx
    """
    from wordwh.sources.source import open_source
    from wordwh.study.prevalence import read_norms, store_norms

    with open_source(file) as source:
        read = read_norms(source, encoding)
    job.note(*read.notes)
    skipped = f" skipped_norms_v1 has the {len(read.skipped):,} left out." if read.skipped else ""
    notes = [f"Loaded the prevalence of {counted(len(read.norms), 'word')}.{skipped}", PREVALENCE]
    with job.writing(create=True) as warehouse:
        if not store_norms(warehouse, read, source, replace=replace):
            notes = ["These norms are loaded already; nothing changed."]
        return rows_of(warehouse.relation(sql_file("study/norms_load")), *notes)


def observations(
    job: Job,
    *files: Annotated[File, Option("Players' files or hand-kept sheets.", "FILE...")],
    study: Annotated[str | None, Option("The study, if the files do not name it.", "NAME")] = None,
    encoding: Encoding = None,
    replace: Annotated[bool, Option("Correct or take back rounds that are loaded.")] = False,
    skip_replays: Annotated[
        bool, Option("Pass over rounds that were played a second time, and load the rest.")
    ] = False,
) -> Receipt:
    """Load the rounds of a study, checking each word against its board.

    Example: wordwh ingest observations results/*.csv
    """
    from wordwh.sources.source import open_source
    from wordwh.study.observations import store_rounds
    from wordwh.study.sheets import SheetReader
    from wordwh.study.stored import list_guessers

    with job.writing() as warehouse:
        reader, rounds = SheetReader(warehouse, study), []
        for file in files:
            with open_source(file) as source:
                found, notes = reader.read(source, encoding)
            job.note(*notes)
            rounds += found
        if not rounds:
            raise UserError("no row has any words, so there is nothing to load. Check the file.")
        outcome = store_rounds(warehouse, rounds, replace=replace, skip_replays=skip_replays)
        job.note(*outcome.summary())
        query = "from studies_v1 where study_name in $names order by study_name"
        names = list({played.study.study_name for played in rounds})
        for it in warehouse.rows(query, names=names):
            planned = counted(it.round_count, "round")
            job.note(f'Study "{it.study_name}" has {it.played_round_count:,} of its {planned}.')
            if guessers := list_guessers(warehouse, it.study_name):
                job.note(
                    f"Warning: in at least one round, {some_of(guessers)} entered most of their "
                    "taught words that the board lacks. Typing the list without looking overstates "
                    "the effect of teaching."
                )
            if early := warehouse.column(sql_file("study/early_players"), name=it.study_name):
                job.note(
                    f"Warning: {some_of(early)} played the second sitting before the delay of "
                    f"{counted(it.delay_days, 'day')} was over. study_compliance_v1 says when."
                )
        return rows_of(warehouse.relation(query, names=names))
