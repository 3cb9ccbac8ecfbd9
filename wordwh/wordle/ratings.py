"""The information that each opener gives."""

from wordwh.bundled import sql_file
from wordwh.output.rows import Rows, rows_of
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.wordle.engine.outcomes import Advance, ignore_progress
from wordwh.wordle.lists import (
    AnswerList,
    WordleList,
    find_wordle_list,
    is_outdated,
    record_wordle_load,
)

SLOW_PAIR_COUNT = 100_000_000  # Below this a progress bar would only flash.


def rate(job: Job, *, list_name: AnswerList = None) -> Rows:
    """Rate every legal first guess, into opener_information_v1, and show the best ten.

    Example: wordwh wordle rate
    """
    with job.writing() as warehouse:
        words = find_wordle_list(warehouse, list_name)
        if _is_rated(warehouse, words.name):
            job.note(f'The openers of "{words.name}" are already rated. Nothing changed.')
            return _best_rated(warehouse, words.name)
    measures = measured(words, rating_progress(job, len(words.stored_guesses), len(words.answers)))
    with job.resuming() as warehouse:
        store_ratings(warehouse, words, measures)
        job.note(
            f"Rated {counted(len(words.stored_guesses), 'opener')} against the "
            f'{counted(len(words.answers), "answer")} of "{words.name}", '
            "into opener_information_v1."
        )
        return _best_rated(warehouse, words.name)


def rating_progress(job: Job, guess_count: int, answer_count: int) -> Advance:
    is_slow = guess_count * answer_count >= SLOW_PAIR_COUNT
    return job.progress("Guesses", guess_count) if is_slow else ignore_progress


def measured(words: WordleList, advance: Advance = ignore_progress) -> dict[str, object]:
    from wordwh.wordle.engine.information import information
    from wordwh.wordle.engine.kernel import letters_of

    guesses = [words.spelling.letters(word) for word in words.stored_guesses]
    return information(letters_of(guesses), letters_of(words.answers), advance)._asdict()


def store_ratings(warehouse: Warehouse, words: WordleList, measures: dict[str, object]) -> None:
    """Ratings that are stored already stay, since a rated list cannot change."""
    if _is_rated(warehouse, words.name):
        return
    with warehouse.transaction():
        for table in ("wordle_ratings", "wordle_rated_words"):
            query = f"delete from _store.{table} where list_name = $name"
            warehouse.execute(query, name=words.name)
        load_number = record_wordle_load(warehouse, "wordle rate", words)
        warehouse.insert_row("wordle_ratings", list_name=words.name, load_number=load_number)
        columns = {"word": words.stored_guesses, **measures}
        warehouse.insert("wordle_rated_words", columns, list_name=words.name)


def _is_rated(warehouse: Warehouse, list_name: str) -> bool:
    rated = warehouse.column("select list_name from _store.wordle_ratings")
    return list_name in rated and not is_outdated(warehouse, list_name)


def _best_rated(warehouse: Warehouse, list_name: str) -> Rows:
    return rows_of(warehouse.relation(sql_file("wordle/best_rated"), name=list_name))
