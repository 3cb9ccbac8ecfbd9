"""Finding the answers and legal guesses that a Wordle command means."""

from typing import NamedTuple

from wordwh.errors import UserError
from wordwh.lists.names import chosen, list_names
from wordwh.lists.stored import list_words, words_digest
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import record_load_from_list
from wordwh.wordle.engine.limits import MAX_LENGTH

DEFAULT_LIST = "wordle"
_REMEDY = (
    "Load the original lists with `wordwh ingest wordle`, or derive a list of one word length "
    "with `wordwh ingest query`."
)


class WordleList(NamedTuple):
    name: str
    answers: list[str]
    guesses: list[str]  # Answers included.

    @property
    def length(self) -> int:
        return len(self.answers[0])


def find_wordle_list(warehouse: Warehouse, name: str | None) -> WordleList:
    """Any list of one word length will do. One that has no list of guesses is its own."""
    known = list_names(warehouse) if name is not None else _default_choices(warehouse)
    name = chosen("Wordle list", name, known, "--list", _REMEDY)
    if fault := _why_unplayable(warehouse, name):
        raise UserError(f'list "{name}" cannot be played: {fault}. {_REMEDY}')
    guesses_name = warehouse.value(
        "select coalesce(guesses_list_name, list_name) from _store.lists where list_name = $name",
        name=name,
    )
    return WordleList(name, list_words(warehouse, name), list_words(warehouse, guesses_name))


def _default_choices(warehouse: Warehouse) -> list[str]:
    answer_lists = list_names(warehouse, ("wordle_answers",))
    if DEFAULT_LIST in answer_lists:
        return [DEFAULT_LIST]
    return answer_lists or [
        name for name in list_names(warehouse) if not _why_unplayable(warehouse, name)
    ]


def _why_unplayable(warehouse: Warehouse, name: str) -> str | None:
    lengths = warehouse.column(
        "select distinct length(word) from _store.list_words where list_name = $name", name=name
    )
    shortest, longest = min(lengths), max(lengths)
    if shortest != longest:
        return f"its words have from {shortest} to {longest} letters, and Wordle needs one length"
    if longest > MAX_LENGTH:
        return f"its words have {longest} letters, and the limit is {MAX_LENGTH}"
    return None


def record_wordle_load(
    warehouse: Warehouse, command: str, words: WordleList, **parameters: object
) -> int:
    return record_load_from_list(
        warehouse,
        command=command,
        target=words.name,
        list_name=words.name,
        parameters={"guesses_sha256": words_digest(words.guesses), **parameters},
    )
