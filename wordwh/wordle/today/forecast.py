"""How likely each word is to be today's answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Annotated, Literal

from wordwh.bundled import sql_file
from wordwh.errors import UsageError
from wordwh.mentions import command, flag
from wordwh.options import Option
from wordwh.output.rows import Rows, rows_of
from wordwh.warehouse.connection import Warehouse, as_columns
from wordwh.warehouse.job import Job
from wordwh.wordle.daily_histories import daily_histories
from wordwh.wordle.lists import TODAY, WordleList, find_wordle_list
from wordwh.wordle.real_words import legal_today
from wordwh.wordle.today.fitting import (
    basis_of_forecast,
    forecast_in_memory,
    has_forecast,
    store_fit,
    store_forecast,
)

Today = Annotated[bool, Option("The game as it is now, with the forecast, in place of --list.")]
Weighting = Literal["probability", "probability_ignoring_past"]


def forecast(
    job: Job, *, top: Annotated[int, Option("How many words to show.", "N", 1, 100_000)] = 10
) -> Rows:
    """Store today's legal guesses and the forecast, answer_forecast_v1, and show the likeliest.

    Example: wordwh wordle forecast
    """
    with job.writing(create=True) as warehouse:
        if store_forecast(warehouse):
            job.note("Stored today's legal guesses, with their chances in answer_forecast_v1.")
        job.note(basis_of_forecast(warehouse))
        query = "from answer_forecast_v1 order by probability desc, word limit $top"
        return rows_of(warehouse.relation(query, top=top))


def words_to_play(job: Job, list_name: str | None, weighting: Weighting | None) -> WordleList:
    """Today's words with this weighting, or with none a stored list."""
    if weighting is None:
        with job.reading() as warehouse:
            return find_wordle_list(warehouse, list_name)
    if list_name is not None:
        raise UsageError(f"{flag('--today')} has its own words, so leave out {flag('--list')}.")
    with reading_forecast(job) as warehouse:
        job.note(basis_of_forecast(warehouse))
        return weighted_words(warehouse, weighting)


@contextmanager
def reading_forecast(job: Job) -> Iterator[Warehouse]:
    """A file that has no forecast is left as it is, and gets the same one from memory."""
    with job.reading() as warehouse:
        if has_forecast(warehouse):
            yield warehouse
            return
        histories = daily_histories(warehouse)
    job.note(f"This is quicker once {command('wordle forecast')} has stored the forecast.")
    with forecast_in_memory() as scratch:
        for name, puzzles in histories.items():
            scratch.insert("wordle_puzzles", as_columns(puzzles), history_name=name)
            store_fit(scratch, name, puzzles)
        yield scratch


def weighted_words(warehouse: Warehouse, weighting: Weighting) -> WordleList:
    """Every legal guess is an answer, with its chance as its weight."""
    chances = warehouse.row(sql_file("wordle/todays_chances"), today=date.today())
    return todays_words(getattr(chances, weighting))


def todays_words(weights: list[float] | None = None) -> WordleList:
    return WordleList(TODAY, legal_today(), legal_today(), weights, is_today=True)
