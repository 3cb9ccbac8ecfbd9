"""Storing the information that each opener gives."""

from collections.abc import Callable

from wordwh.warehouse.connection import Warehouse
from wordwh.wordle.engine.information import information
from wordwh.wordle.engine.kernel import letters_of
from wordwh.wordle.lists import WordleList, record_wordle_load


def is_rated(warehouse: Warehouse, list_name: str) -> bool:
    return list_name in warehouse.column("select list_name from _store.wordle_ratings")


def store_ratings(
    warehouse: Warehouse, words: WordleList, advance: Callable[[int], object] = int
) -> None:
    """Rate every legal guess, unless that is done: a rated list cannot change."""
    if is_rated(warehouse, words.name):
        return
    measures = information(letters_of(words.guesses), letters_of(words.answers), advance)
    with warehouse.transaction():
        load_number = record_wordle_load(warehouse, "wordle rate", words)
        warehouse.insert_row("wordle_ratings", list_name=words.name, load_number=load_number)
        warehouse.insert(
            "wordle_rated_words",
            {"word": words.guesses, **measures._asdict()},
            list_name=words.name,
        )
