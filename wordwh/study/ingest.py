"""Loading prevalence norms and players' rounds."""

from typing import Annotated

from wordwh.bundled import sql_file
from wordwh.errors import UsageError, UserError
from wordwh.mentions import flag
from wordwh.options import Encoding, File, Option, Replace, Sha256
from wordwh.output.credits import PREVALENCE
from wordwh.output.rows import Receipt, rows_of
from wordwh.text import counted
from wordwh.warehouse.job import Job

WordColumn = Annotated[str | int | None, Option("The words' column: name or number.", "C")]


def prevalence(
    job: Job,
    file: Annotated[File, Option("The norms, as CSV or a workbook.", "FILE")],
    *,
    column: WordColumn = None,
    encoding: Encoding = None,
    sha256: Sha256 = None,
    replace: Replace = False,
) -> Receipt:
    """Load your copy of the word prevalence norms of Brysbaert and colleagues (2019).

    Example: wordwh ingest prevalence English_Word_Prevalences.xlsx
    """
    from wordwh.sources.source import open_source
    from wordwh.study.prevalence import read_norms, store_norms

    with open_source(file, sha256) as source:
        read = read_norms(source, encoding, column)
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
    column: WordColumn = None,
    encoding: Encoding = None,
    sha256: Sha256 = None,
    replace: Annotated[bool, Option("Correct or take back rounds that are loaded.")] = False,
    skip_replays: Annotated[
        bool, Option("Pass over rounds that were played a second time, and load the rest.")
    ] = False,
) -> Receipt:
    """Load the rounds of a study, checking each word against its board.

    Example: wordwh ingest observations results/*.csv
    """
    from wordwh.sources.source import open_source
    from wordwh.study.load_notes import notes_on_changes, notes_on_study
    from wordwh.study.observations import store_rounds
    from wordwh.study.sheets import SheetReader

    if sha256 is not None and len(files) > 1:
        raise UsageError(f"{flag('--sha256')} is the digest of one file. Load each by itself.")
    with job.writing() as warehouse:
        reader, rounds = SheetReader(warehouse, study), []
        for file in files:
            with open_source(file, sha256) as source:
                rounds += reader.read(source, encoding, column)
        if not rounds:
            raise UserError("no row has any words, so there is nothing to load. Check the file.")
        stored = store_rounds(warehouse, rounds, replace=replace, skip_replays=skip_replays)
        job.note(*notes_on_changes(*stored))
        query = "from studies_v1 where study_name in $names order by study_name"
        names = list({played.study.study_name for played in rounds})
        for it in warehouse.rows(query, names=names):
            job.note(*notes_on_study(warehouse, it))
        return rows_of(warehouse.relation(query, names=names))
