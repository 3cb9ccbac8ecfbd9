"""Storing word lists."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from wordwh.errors import UserError
from wordwh.lists.names import list_names
from wordwh.warehouse.connection import Warehouse, as_columns
from wordwh.warehouse.dependencies import Stored, delete, refuse_if_depended_on
from wordwh.warehouse.provenance import checked_name, record_load

if TYPE_CHECKING:
    from wordwh.sources.words import WordEntries


@dataclass(frozen=True)
class NewList:
    name: str
    kind: str  # dictionary, query, wordle_answers or wordle_guesses
    entries: WordEntries
    source: str
    sha256: str
    language: str = "en"
    parameters: Mapping[str, Any] = field(default_factory=dict)
    guesses_list_name: str | None = None


def words_digest(words: list[str]) -> str:
    """Of the sorted words, a line feed after each, so that a file's layout does not matter."""
    return sha256(("\n".join(words) + "\n").encode()).hexdigest()


def store_list(warehouse: Warehouse, new: NewList, *, replace: bool = False) -> bool:
    """Store the list, and say whether that changed anything."""
    with warehouse.transaction():
        if _is_stored(warehouse, new):
            return False
        _make_room(warehouse, new.name, replace)
        _insert(warehouse, new)
    return True


def store_wordle(
    warehouse: Warehouse, answers: NewList, guesses: NewList, *, replace: bool = False
) -> bool:
    """Store both lists or neither, and say whether that changed anything."""
    with warehouse.transaction():
        if _is_stored(warehouse, guesses):
            return store_list(warehouse, answers, replace=replace)
        # The old answers depend on the old guesses, so they go first.
        if replace:
            _make_room(warehouse, answers.name, replace)
        store_list(warehouse, guesses, replace=replace)
        store_list(warehouse, answers, replace=replace)
    return True


def list_language(warehouse: Warehouse, list_name: str) -> tuple[str, bool]:
    """A list's language, and whether its accents were folded."""
    row = warehouse.rows(
        "select language, parameters from _store.lists inner join _store.loads using (load_number)"
        " where list_name = $name",
        name=list_name,
    )[0]
    return row.language, json.loads(row.parameters).get("fold_accents", False)


def spelling_in(warehouse: Warehouse, list_name: str, word: str) -> str:
    """A word as the list would store it, which may be without its accents."""
    from wordwh.sources.words import without_accents

    return without_accents(word) if list_language(warehouse, list_name)[1] else word


def stored_spellings(warehouse: Warehouse, word: str) -> list[str]:
    """The spellings that lists hold a word under, or else just the word."""
    held = [
        spelling
        for name in ([] if word.isascii() else list_names(warehouse))
        if warehouse.row(
            "select 1 from words_v1 where list_name = $name and word = $word",
            name=name,
            word=(spelling := spelling_in(warehouse, name, word)),
        )
    ]
    return held or [word]


def list_words(warehouse: Warehouse, list_name: str) -> list[str]:
    """A list's words in code point order: the word at index i has word_id i."""
    words = warehouse.relation(
        "select word from _store.list_words where list_name = $name order by word_id",
        name=list_name,
    )
    return list(words.fetchnumpy()["word"])


def _is_stored(warehouse: Warehouse, new: NewList) -> bool:
    old = warehouse.row(
        "select kind, language, words_sha256 from _store.lists where list_name = $name",
        name=checked_name(new.name),
    )
    return old == (new.kind, new.language, words_digest(new.entries.words))


def _make_room(warehouse: Warehouse, name: str, replace: bool) -> None:
    if not warehouse.row("select 1 from _store.lists where list_name = $name", name=name):
        return
    if not replace:
        raise UserError(
            f'a different list is already named "{name}". Choose another name, or add --replace.'
        )
    refuse_if_depended_on(
        warehouse,
        Stored("list", name),
        f'Choose another name, or first run `wordwh drop --list "{name}" --cascade`.',
    )
    delete(warehouse, Stored("list", name))


def _insert(warehouse: Warehouse, new: NewList) -> None:
    words, skipped = new.entries.words, new.entries.skipped
    load_number = record_load(
        warehouse,
        command="ingest " + new.kind.partition("_")[0],
        target=new.name,
        source=new.source,
        sha256=new.sha256,
        parameters={"language": new.language, **new.parameters},
    )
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
    if skipped:
        warehouse.insert("list_skipped_entries", as_columns(skipped), list_name=new.name)
