"""Finding the answers and legal guesses that a Wordle command means."""

from typing import Annotated, NamedTuple

from wordwh.errors import UserError, chosen
from wordwh.lists.names import list_names
from wordwh.lists.stored import list_words, refuse_if_changed, words_digest
from wordwh.lists.weights import list_weights
from wordwh.options import Option, list_option
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import record_load_from_list
from wordwh.wordle.engine.limits import MAX_LENGTH

DEFAULT_LIST = "wordle"
_REMEDY = (
    "Load the original lists with `wordwh ingest wordle`, or derive a list of one word length "
    "with `wordwh ingest query`."
)

AnswerList = Annotated[str | None, list_option("The list of answers; by default wordle.")]
Hard = Annotated[bool, Option("Hard mode: keep each green in place and use every letter found.")]


class WordleList(NamedTuple):
    name: str
    answers: list[str]
    guesses: list[str]  # Answers included.
    weights: list[float] | None = None  # One for each answer, above 0. None if equally likely.

    @property
    def length(self) -> int:
        return len(self.answers[0])


def find_wordle_list(warehouse: Warehouse, name: str | None) -> WordleList:
    """Any list of one word length will do. One that has no list of guesses is its own."""
    known = list_names(warehouse) if name is not None else _default_choices(warehouse)
    name = chosen("Wordle list", name, known, "--list", _REMEDY)
    if fault := _why_unplayable(warehouse, name):
        raise UserError(f'list "{name}" cannot be played: {fault}. {_REMEDY}')
    guesses = list_words(warehouse, _guesses_name(warehouse, name))
    return WordleList(name, list_words(warehouse, name), guesses, list_weights(warehouse, name))


def _guesses_name(warehouse: Warehouse, name: str) -> str:
    query = "select guesses_list_name from _store.lists where list_name = $name"
    return warehouse.value(query, name=name) or name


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
    """Results are worked out with the file closed, so this first checks that the lists stand."""
    refuse_if_changed(warehouse, words.name, words.answers)
    refuse_if_changed(warehouse, _guesses_name(warehouse, words.name), words.guesses)
    if list_weights(warehouse, words.name) != words.weights:
        raise UserError(
            f'another command changed the weights of "{words.name}" meanwhile, so this result is '
            "not stored. Run the command again."
        )
    return record_load_from_list(
        warehouse,
        command=command,
        target=words.name,
        list_name=words.name,
        parameters={"guesses_sha256": words_digest(words.guesses), **parameters},
    )
