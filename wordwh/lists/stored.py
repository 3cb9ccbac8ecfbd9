"""Storing word lists."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.lists.weights import list_weights
from wordwh.mentions import command, flag
from wordwh.spelling import Spelling, unused_letters_notes
from wordwh.text import typed_word
from wordwh.warehouse.connection import Warehouse, as_columns
from wordwh.warehouse.dependencies import Stored, delete, refuse_if_depended_on
from wordwh.warehouse.provenance import checked_name, record_load

if TYPE_CHECKING:
    from wordwh.sources.words import WordEntries


@dataclass(frozen=True)
class NewList:
    name: str
    kind: str  # dictionary, query, history, wordle_answers or wordle_guesses
    entries: WordEntries
    source: str
    sha256: str
    language: str = "en"
    parameters: Mapping[str, Any] = field(default_factory=dict)
    guesses_list_name: str | None = None
    weights: list[float] | None = None  # One for each word.

    @property
    def spelling(self) -> Spelling:
        return Spelling.recorded(self.language, self.parameters)


def words_digest(words: list[str]) -> str:
    """Of the sorted words, a line feed after each, so that a file's layout does not matter."""
    return sha256(("\n".join(words) + "\n").encode()).hexdigest()


def store_list(warehouse: Warehouse, new: NewList, *, replace: bool = False) -> bool:
    """Store the list, and say whether that changed anything."""
    with warehouse.transaction():
        if is_stored(warehouse, new):
            return False
        make_room(warehouse, new.name, replace)
        _insert(warehouse, new)
    return True


def list_spelling(warehouse: Warehouse, list_name: str) -> Spelling:
    """The rule for everything that meets this list: typed words, patterns, dice, other lists."""
    row = warehouse.row(sql_file("lists/language"), name=list_name)
    return Spelling.recorded(row.language, json.loads(row.parameters))


def unused_letters(warehouse: Warehouse, list_name: str, typed: Iterable[str]) -> list[str]:
    """A note for `job.note(*…)` if the list never uses one of these letters, or else none.

    `typed` is words, tiles or patterns from `Spelling.typed_letters`. Other signs are ignored.
    """
    query = "select string_agg(word, '') from _store.list_words where list_name = $name"
    used = list_spelling(warehouse, list_name).letters(warehouse.value(query, name=list_name))
    return unused_letters_notes(list_name, used, typed)


def words_with_letters_of(
    warehouse: Warehouse, list_name: str, texts: Iterable[str]
) -> dict[str, list[str]]:
    """For each typed word, the list's words that have its letters: none, one, or rarely more."""
    spelling = list_spelling(warehouse, list_name)
    readings = {text: spelling.readings(text) for text in texts}
    wanted = sorted({letters for each in readings.values() for letters in each})
    query = sql_file("lists/words_with_letters")
    held: dict[str, list[str]] = {}
    for word in warehouse.column(query, name=list_name, letters=wanted, spelling=spelling.in_sql):
        held.setdefault(spelling.letters(word), []).append(word)
    return {text: next(filter(None, map(held.get, each)), []) for text, each in readings.items()}


def words_typed_as(warehouse: Warehouse, list_name: str, text: str) -> list[str]:
    """The list's words that a typed word means: itself, or else any with the same letters."""
    words = words_with_letters_of(warehouse, list_name, [text])[text]
    word = list_spelling(warehouse, list_name).stored(text.strip())
    return [word] if word in words else words


def as_listed(warehouse: Warehouse, list_name: str, text: str) -> list[str]:
    """As `words_typed_as`, but a word that the list lacks comes back as it would be stored."""
    spelling = list_spelling(warehouse, list_name)
    word = spelling.word(text)
    if word.isascii() and "SS" not in text and not spelling.same:  # No other word has its letters.
        return [word]
    return words_typed_as(warehouse, list_name, text) or [word]


def stored_spellings(warehouse: Warehouse, text: str, names: Sequence[str]) -> list[str]:
    """The spellings under which these lists hold a typed word, or else just the word."""
    is_plain = re.fullmatch("[a-zA-HJ-Z]+", text) and "SS" not in text
    if is_plain and not warehouse.row("from _store.spellings where spelling['same'] != ''"):
        return [typed_word(text)]  # Every list reads it alike.
    if held := [word for name in names for word in words_typed_as(warehouse, name, text)]:
        return held
    ways = {list_spelling(warehouse, name).lower(text) for name in names}
    return [typed_word(ways.pop() if len(ways) == 1 else text)]


def list_words(warehouse: Warehouse, list_name: str) -> list[str]:
    """A list's words in code point order: the word at index i has word_id i."""
    query = "select word from _store.list_words where list_name = $name order by word_id"
    return list(warehouse.relation(query, name=list_name).fetchnumpy()["word"])


def refuse_if_changed(warehouse: Warehouse, list_name: str, words: list[str]) -> None:
    """For work that was done from a list's words while other commands could write."""
    query = "select words_sha256 from _store.lists where list_name = $name"
    if warehouse.value(query, name=list_name) != words_digest(words):
        raise UserError(
            f'another command dropped or replaced the list "{list_name}" meanwhile, so this '
            "result is not stored. Run the command again."
        )


def is_stored(warehouse: Warehouse, new: NewList) -> bool:
    old = warehouse.row(
        "select kind, language, words_sha256 from _store.lists where list_name = $name",
        name=checked_name(new.name),
    )
    has_same_words = old == (new.kind, new.language, words_digest(new.entries.words))
    return (
        has_same_words
        and list_spelling(warehouse, new.name) == new.spelling
        and list_weights(warehouse, new.name) == new.weights
    )


def make_room(warehouse: Warehouse, name: str, replace: bool) -> None:
    if not warehouse.row("select 1 from _store.lists where list_name = $name", name=name):
        return
    if not replace:
        raise UserError(
            f'a different list is already named "{name}". Choose another name, or add '
            f"{flag('--replace')}."
        )
    refuse_if_depended_on(
        warehouse,
        Stored("list", name),
        f"Choose another name, or first run {command('drop', list=name, cascade=True)}.",
    )
    delete(warehouse, Stored("list", name))


def renew_load(warehouse: Warehouse, new: NewList) -> None:
    """Record a new source for a list that keeps its words, and so any results made from it."""
    query = "update _store.lists set load_number = $number where list_name = $name"
    warehouse.execute(query, number=_record_load(warehouse, new), name=new.name)
    query = "delete from _store.list_skipped_entries where list_name = $name"
    warehouse.execute(query, name=new.name)
    _insert_skipped(warehouse, new)


def _record_load(warehouse: Warehouse, new: NewList) -> int:
    return record_load(
        warehouse,
        command="ingest " + new.kind.partition("_")[0],
        target=new.name,
        source=new.source,
        sha256=new.sha256,
        parameters={"language": new.language, **new.parameters},
    )


def _insert(warehouse: Warehouse, new: NewList) -> None:
    words = new.entries.words
    load_number = _record_load(warehouse, new)
    warehouse.insert_row(
        "lists",
        list_name=new.name,
        kind=new.kind,
        language=new.language,
        word_count=len(words),
        words_sha256=words_digest(words),
        guesses_list_name=new.guesses_list_name,
        load_number=load_number,
    )
    warehouse.insert(
        "list_words", {"word_id": range(len(words)), "word": words}, list_name=new.name
    )
    if new.weights:
        weights = {"word_id": range(len(words)), "weight": new.weights}
        warehouse.insert("list_weights", weights, list_name=new.name)
    _insert_skipped(warehouse, new)


def _insert_skipped(warehouse: Warehouse, new: NewList) -> None:
    if skipped := new.entries.skipped:
        warehouse.insert("list_skipped_entries", as_columns(skipped), list_name=new.name)
