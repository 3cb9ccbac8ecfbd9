"""Loading and scoring the rounds that people played."""

from os import fspath
from typing import Annotated, Literal

from wordwh.boggle.editions import EDITION_HELP
from wordwh.boggle.played.rounds import MAX_ROUND_SECONDS
from wordwh.bundled import sql_file
from wordwh.errors import UsageError, UserError
from wordwh.limits import MAX_ENTRIES_PER_LOAD, MAX_ROUNDS_PER_LOAD
from wordwh.mentions import flag
from wordwh.options import Encoding, File, ListName, Option, Sha256
from wordwh.output.rows import Rows, rows_of
from wordwh.players.names import player_name
from wordwh.warehouse.job import Job


def rounds(
    job: Job,
    *files: Annotated[File, Option("Score sheets, with a word or a round to a row.", "FILE...")],
    player: Annotated[str | None, Option("Who played, where a file does not say.", "NAME")] = None,
    board: Annotated[str | None, Option("The board, where a file does not say.", "BOARD")] = None,
    list_name: ListName = None,
    edition: Annotated[File | None, Option(EDITION_HELP, "NAME|FILE")] = None,
    seconds: Annotated[
        int | None,
        Option("A round's length; by default the file's, or 180.", "N", 1, MAX_ROUND_SECONDS),
    ] = None,
    column: Annotated[str | int | None, Option("The words' column: name or number.", "C")] = None,
    date_order: Annotated[
        Literal["dmy", "mdy", "ymd"] | None, Option("How to read 01/02/03, if no row settles it.")
    ] = None,
    encoding: Encoding = None,
    sha256: Sha256 = None,
    replace: Annotated[bool, Option("Correct rounds that are loaded, or judge them anew.")] = False,
) -> Rows:
    """Score and store rounds of Boggle that people played.

    Players of one board on one occasion cancel each other's words. The official score is
    uncancelled_points, which is what they have left. Loading a round again adds nothing.

    Example: wordwh ingest rounds club-night.csv
    """
    from wordwh.boggle.played.judging import judge_rounds
    from wordwh.boggle.played.load_notes import notes_on_changes, notes_on_scores
    from wordwh.boggle.played.sheets import SheetOptions, read_rounds
    from wordwh.boggle.played.storing import Origin, store_rounds
    from wordwh.sources.source import open_source

    if sha256 is not None and len(files) > 1:
        raise UsageError(f"{flag('--sha256')} is the digest of one file. Load each by itself.")
    options = SheetOptions(
        player=None if player is None else player_name(player),
        board=board,
        list_name=list_name,
        edition=None if edition is None else fspath(edition),
        round_seconds=seconds,
        column=column,
        date_order=date_order,
        encoding=encoding,
    )
    played, origins = [], []
    for file in files:
        with open_source(file, sha256) as source:
            read, notes = read_rounds(source, options)
        job.note(*notes)
        played += read
        origins += [Origin(source.origin, source.sha256)] * len(read)
        _check_size(len(played), sum(len(it.typed) for it in played))
    if not played:
        raise UserError("no row has any words, so there is nothing to load. Check the file.")
    judged, referees = judge_rounds(job, played)
    with job.resuming() as warehouse:
        given = list(zip(judged, origins, strict=True))
        changes = store_rounds(warehouse, given, referees, replace=replace)
        job.note(*notes_on_changes(changes))
        scores = warehouse.relation(sql_file("rounds/scores"), ids=changes.round_ids)
        return rows_of(scores, *notes_on_scores(warehouse, changes.round_ids))


def _check_size(round_count: int, entry_count: int) -> None:
    if round_count > MAX_ROUNDS_PER_LOAD or entry_count > MAX_ENTRIES_PER_LOAD:
        raise UserError(
            f"one load has at most {MAX_ROUNDS_PER_LOAD:,} rounds and {MAX_ENTRIES_PER_LOAD:,} "
            "words. Load them in parts."
        )
