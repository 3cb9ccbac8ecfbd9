"""The command that gives every word a probability."""

from pathlib import Path
from typing import Annotated

import typer

from wordwh.boggle.defaults import DEFAULT_EDITION, DEFAULT_SEED
from wordwh.cli.options import (
    Database,
    EditionName,
    Format,
    ListName,
    Output,
    Replace,
    RowFormat,
    Scheduler,
    Seed,
    Workers,
)
from wordwh.cli.output import ALL_ROWS, note, progress, write_rows
from wordwh.files import DEFAULT_WAREHOUSE
from wordwh.text import typed_word

app = typer.Typer()


@app.command()
def estimate(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORD...]", help="Answer for these alone, and store nothing."),
    ] = None,
    list_name: ListName = None,
    edition: EditionName = DEFAULT_EDITION,
    precision: Annotated[
        float,
        typer.Option(metavar="SHARE", help="The relative standard error wanted, 0.0001 to 0.5."),
    ] = 0.01,
    seed: Seed = DEFAULT_SEED,
    workers: Workers = None,
    scheduler: Scheduler = None,
    replace: Replace = False,
    format: RowFormat = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Estimate how likely a word is to be on a board, however rare it is.

    With no words, it fills planted_probability_v1 for the whole list.

    Example: wordwh estimate toea inconsequentially fork
    """
    from wordwh.boggle import estimates
    from wordwh.boggle.editions import find_edition
    from wordwh.lists.names import chosen_dictionary, list_size, only_dictionary
    from wordwh.lists.stored import spelling_in
    from wordwh.overview.summaries import estimate_sentences
    from wordwh.parallel.workers import open_workers
    from wordwh.warehouse.opening import reading, writing

    if not 0.0001 <= precision <= 0.5:
        raise typer.BadParameter("it is a share from 0.0001 to 0.5.", param_hint="--precision")
    _check_output(words, format, output)
    with (reading if words else writing)(db) as warehouse:
        chosen = (only_dictionary if words else chosen_dictionary)(warehouse, list_name)
        request = estimates.Request(chosen, find_edition(warehouse, edition), seed, precision)
        if words:
            typed = [typed_word(text) for text in words]
            typed = [spelling_in(warehouse, chosen, word) for word in typed] if chosen else typed
            with open_workers(workers, scheduler) as pool:
                rows = estimates.estimate_rows(warehouse, request, typed, pool)
            write_rows(rows, format, output, max_rows=ALL_ROWS)
            impossible = rows.filter("not is_possible").project("word, why_impossible").fetchall()
            note(*(f"{word} is impossible: {why}." for word, why in impossible))
            return
        assert chosen is not None
        if estimates.is_stored(warehouse, request, replace=replace):
            note("That estimate is already stored. Nothing changed.")
        else:
            with (
                open_workers(workers, scheduler) as pool,
                progress("Words", list_size(warehouse, chosen)) as advance,
            ):
                estimates.store_estimates(warehouse, request, pool, advance)
        note(*estimate_sentences(warehouse, chosen, request.edition.edition.name))


def _check_output(words: list[str] | None, format: Format | None, output: Path | None) -> None:
    if not words and (format or output):
        raise typer.BadParameter(
            "a whole list's estimate is stored, not printed. Leave out --format and --output, "
            "then run `wordwh export planted_probability_v1`."
        )
