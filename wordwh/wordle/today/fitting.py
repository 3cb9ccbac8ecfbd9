"""Storing the forecast of today's answer: its words, its prior, and its fit to each history."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from wordwh.digests import file_sha256
from wordwh.mentions import command
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse, as_columns
from wordwh.warehouse.lending import table_statements
from wordwh.warehouse.provenance import record_load
from wordwh.warehouse.sql_objects import in_order
from wordwh.wordle.daily_histories import Puzzle, daily_histories
from wordwh.wordle.real_words import GUESSES_FILE
from wordwh.wordle.today.words import daily_words


class Prior(NamedTuple):
    feature: str
    prior: float
    prior_std_dev: float
    description: str


# docs/wordle-today.md gives their source. _store.forecast_features has all but the last two.
PRIORS = (
    Prior("original", 4.5, 1.5, "One of the original 2,315 answers"),
    Prior("zipf", 0.45, 0.3, "Each Zipf above 3"),
    Prior("offensive", -1.5, 0.7, "On the list of offensive words"),
    Prior("repeated_letter", -0.25, 0.3, "Has a letter twice"),
    Prior("takes_ending", 0.55, 0.3, "SCOWL has it with an ending, such as -s or -ly"),
    Prior("other_zipf", 1.0, 0.5, "Not an original answer: each Zipf above 3, up to 4"),
    Prior("other_in_scowl", 3.0, 1.0, "Not an original answer, and in SCOWL"),
    Prior("other_plural", -5.0, 1.0, "Not an original answer, and a plain plural"),
    Prior("other_past", -3.5, 1.0, "Not an original answer, and a past tense in -ed"),
    Prior("used", -6.0, 1.5, "Has been the answer"),
    Prior("years_since_use", 0.5, 0.5, "Has been the answer: each year since, from 2 up to 5"),
)


def has_forecast(warehouse: Warehouse) -> bool:
    return warehouse.row("select 1 from _store.daily_words limit 1") is not None


def store_forecast(warehouse: Warehouse) -> bool:
    """Store the words, and fit the histories that came before them. False if that is done."""
    if has_forecast(warehouse):
        return False
    with warehouse.transaction():
        warehouse.execute("delete from _store.forecast_fits")  # Those of a forecast since dropped.
        record_load(
            warehouse,
            command="wordle forecast",
            target="today",
            source="bundled:today-guesses",
            sha256=file_sha256(GUESSES_FILE),
            parameters={"zipf": f"wordfreq {version('wordfreq')}"},
        )
        _insert_words(warehouse)
        for name, puzzles in daily_histories(warehouse).items():
            store_fit(warehouse, name, puzzles)
    return True


def refit(warehouse: Warehouse, history_name: str) -> str:
    """Call it when a history has been loaded. It says what became of the forecast."""
    warehouse.execute(
        "delete from _store.forecast_fits where history_name = $name", name=history_name
    )
    puzzles = daily_histories(warehouse).get(history_name)
    if not puzzles:
        return (
            f'"{history_name}" is not a history of today\'s Wordle, whose answers are English '
            "words of five letters, so the forecast takes no account of it."
        )
    if not store_forecast(warehouse):
        store_fit(warehouse, history_name, puzzles)
    return basis_of_forecast(warehouse)


def store_fit(warehouse: Warehouse, history_name: str, puzzles: Sequence[Puzzle]) -> None:
    from wordwh.wordle.today.model import past_of, stored_model

    model = stored_model(warehouse)
    coefficients, std_errors = model.fit(past_of(puzzles))
    columns = {"feature": model.names, "coefficient": coefficients, "std_error": std_errors}
    warehouse.insert("forecast_fits", columns, history_name=history_name)


def basis_of_forecast(warehouse: Warehouse) -> str:
    """Which history the forecast rests on, and how old that is."""
    basis = warehouse.row("select history_name, last_puzzle_date from forecast_coefficients_v1")
    if basis.history_name is None:
        return (
            "The forecast is a prior: it does not know which answers have been used. Load them "
            f"with {command('ingest history', 'FILE')}."
        )
    name, last = basis
    age = (date.today() - last).days
    fit = f'The forecast is fitted to "{name}", which ends on {last}'
    if age <= 0:
        return f"{fit}. Advice takes the answers from today on as not yet used."
    missing = " It does not know the answers since." if age > 1 else ""
    return f"{fit}, {counted(age, 'day')} ago.{missing}"


@contextmanager
def forecast_in_memory() -> Iterator[Warehouse]:
    """Just the forecast's tables and views, with its prior and no history."""
    import duckdb

    with closing(duckdb.connect()) as driver:
        scratch = Warehouse(Path(), driver)
        scratch.execute("create schema _store")
        for table in ("daily_words", "forecast_priors", "forecast_fits", "wordle_puzzles"):
            scratch.execute(table_statements()[table])
        for sql_object in in_order(["answer_forecast_v1"]):
            scratch.execute(sql_object.statement)
        _insert_words(scratch)
        yield scratch


def _insert_words(warehouse: Warehouse) -> None:
    warehouse.insert("daily_words", as_columns(daily_words()))
    warehouse.insert("forecast_priors", as_columns(PRIORS))
