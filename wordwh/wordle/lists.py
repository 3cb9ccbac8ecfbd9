"""Finding the answers and legal guesses that a Wordle command means."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from wordwh.errors import UserError, chosen
from wordwh.lists.names import default_list, list_names
from wordwh.lists.stored import list_spelling, list_words, refuse_if_changed, words_digest
from wordwh.lists.weights import list_weights
from wordwh.mentions import command, flag
from wordwh.options import Option, list_option
from wordwh.spelling import PLAIN, RULE_PARAMETER, Spelling, spelt_out, unused_letters_notes
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import record_load_from_list
from wordwh.wordle.engine.clues import GuessError
from wordwh.wordle.engine.limits import MAX_LENGTH
from wordwh.wordle.engine.weights import count_too_light, whole_units
from wordwh.wordle.real_words import legal_only_today

if TYPE_CHECKING:
    from wordwh.wordle.engine.exact.table import ClueTable

DEFAULT_LIST = "wordle"
TODAY = "today"
_REMEDY = (
    f"Load the original lists with {command('ingest wordle')}, or derive a list of one word length "
    f"with {command('ingest query')}."
)

AnswerList = Annotated[str | None, list_option("The list of answers; by default wordle.")]
Hard = Annotated[bool, Option("Hard mode: keep each green in place and use every letter found.")]


@dataclass(frozen=True)
class WordleList:
    """The engines see only compared letters: `answers`, `guesses` and what `typed` returns.

    Pass those through `spelled` to show or store them. Words with the same letters are one word to
    the game, so `answers` can be shorter than `stored_answers`. Most lists have no such difference.
    """

    name: str
    stored_answers: list[str]
    stored_guesses: list[str]  # Answers included.
    stored_weights: list[float] | None = None
    spelling: Spelling = PLAIN
    is_today: bool = False  # Then it is no stored list, and its weights are the forecast.

    @cached_property
    def answers(self) -> list[str]:
        return list(self.spelling.keys(self.stored_answers).keys)

    @cached_property
    def guesses(self) -> list[str]:
        return list(self.spelling.keys(self.stored_guesses).keys)

    @cached_property
    def weights(self) -> list[float] | None:
        """One for each of `answers`, above 0. None if they are equally likely."""
        if self.stored_weights is None:
            return None
        if self.answers == self.stored_answers:
            return self.stored_weights
        totals = dict.fromkeys(self.answers, 0.0)
        for word, weight in zip(self.stored_answers, self.stored_weights, strict=True):
            totals[self.spelling.letters(word)] += weight
        return list(totals.values())

    @cached_property
    def total_units(self) -> int:
        """What the search takes all the answers to weigh."""
        return sum(whole_units(self.weights)) if self.weights else len(self.answers)

    @property
    def length(self) -> int:
        return self.spelling.length(self.stored_answers[0])

    def typed(self, text: str) -> str:
        """The letters of a typed word, which need not be a legal guess."""
        self.spelling.word(text)  # Refuses what is not a word.
        readings = self.spelling.readings(text)
        return max(readings, key=lambda it: (it in self.guesses, len(it) == self.length))

    def legal(self, typed: Sequence[str], remedy: str = "") -> list[str]:
        """The letters of each typed guess. Commas separate words as well as spaces do."""
        other_list = "" if self.is_today else f", or pick another list with {flag('--list')}"
        remedy = remedy or f"Check its spelling{other_list}."
        guesses = list(map(self.typed, " ".join(typed).replace(",", " ").split()))
        for guess in guesses:
            if guess not in self.guesses:
                remedy = " ".join([*self.unused_letters([guess]), remedy])
                raise GuessError(self.why_illegal(guess, remedy), guess)
        return guesses

    def why_illegal(self, guess: str, remedy: str) -> str:
        if self.is_today:
            return f'"{guess}" is not a legal guess in today\'s game. {remedy}'
        if guess in legal_only_today():
            remedy = (
                f"Only today's game allows it. For that game, add {flag('--today')} to next, "
                f"review or best. {remedy}"
            )
        return f'"{spelt_out(guess)}" is not a legal guess for list "{self.name}". {remedy}'

    def rounding_notes(self) -> list[str]:
        count = count_too_light(self.weights) if self.weights else 0
        note = (
            f"Answers with under a billionth of the weight, of which there are {count:,}, are "
            "rounded up to that, so the search cannot tell which of them is likelier."
        )
        return [note] if count else []

    def table(self, *, hard: bool, is_long: bool = False) -> "ClueTable":
        from wordwh.wordle.engine.exact.table import LARGE_MEMO, SMALL_MEMO, ClueTable

        rows = LARGE_MEMO if is_long else SMALL_MEMO
        return ClueTable(self.answers, self.guesses, self.weights, hard=hard, memo_rows=rows)

    def spelled(self, letters: str) -> str:
        """The word that stands for these letters: the first such answer, or else guess."""
        return self.spellings(letters)[0]

    def spellings(self, letters: str) -> Sequence[str]:
        """Every stored word with these letters, answers first, or else the letters themselves."""
        if letters.isascii() and not self.spelling.same:
            return [letters]
        return self._spellings.get(letters, [spelt_out(letters)])

    def unused_letters(self, typed: Sequence[str]) -> list[str]:
        """A note if no legal guess has one of these letters, or else none."""
        return unused_letters_notes(self.name, "".join(self.guesses), typed)

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        spellings: dict[str, list[str]] = {}
        for word in dict.fromkeys([*self.stored_answers, *self.stored_guesses]):
            spellings.setdefault(self.spelling.letters(word), []).append(word)
        return spellings


def find_wordle_list(warehouse: Warehouse, name: str | None) -> WordleList:
    """Any list of one word length will do. One that has no list of guesses is its own."""
    known = list_names(warehouse)
    if name is None and (name := default_list(warehouse, "wordle")) is None:
        known = [it for it in known if not _why_unplayable(warehouse, it)]
    name = chosen("Wordle list", name, known, "--list", _REMEDY)
    if fault := _why_unplayable(warehouse, name):
        raise UserError(f'list "{name}" cannot be played: {fault}. {_REMEDY}')
    guesses = list_words(warehouse, guesses_name(warehouse, name))
    weights, spelling = list_weights(warehouse, name), list_spelling(warehouse, name)
    return WordleList(name, list_words(warehouse, name), guesses, weights, spelling)


def guesses_name(warehouse: Warehouse, name: str) -> str:
    query = "select guesses_list_name from _store.lists where list_name = $name"
    return warehouse.value(query, name=name) or name


def _why_unplayable(warehouse: Warehouse, name: str) -> str | None:
    lengths = warehouse.column(
        "select distinct length from _store.measured_words where list_name = $name", name=name
    )
    shortest, longest = min(lengths), max(lengths)
    if shortest != longest:
        return f"its words have from {shortest} to {longest} letters, and Wordle needs one length"
    if longest > MAX_LENGTH:
        return f"its words have {longest} letters, and the limit is {MAX_LENGTH}"
    return None


def is_outdated(warehouse: Warehouse, name: str, opener: str = "", mode: str = "") -> bool:
    """Whether a strategy (with no opener, the ratings) was stored when σ and ς were two letters."""
    query = "from _store.outdated_wordle where [list_name, opener, mode] = $key"
    return warehouse.row(query, key=[name, opener, mode]) is not None


def record_wordle_load(
    warehouse: Warehouse, command_name: str, words: WordleList, **parameters: object
) -> int:
    """Results are worked out with the file closed, so this first checks that the lists stand."""
    refuse_if_changed(warehouse, words.name, words.stored_answers)
    refuse_if_changed(warehouse, guesses_name(warehouse, words.name), words.stored_guesses)
    if list_weights(warehouse, words.name) != words.stored_weights:
        raise UserError(
            f'another command changed the weights of "{words.name}" meanwhile, so this result is '
            "not stored. Run the command again."
        )
    return record_load_from_list(
        warehouse,
        command=command_name,
        target=words.name,
        list_name=words.name,
        parameters={
            "guesses_sha256": words_digest(words.stored_guesses),
            **RULE_PARAMETER,
            **parameters,
        },
    )
