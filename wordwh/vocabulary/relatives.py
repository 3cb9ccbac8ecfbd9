"""What `word` says of a word's hooks, anagrams and definition, and of text that is no word."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from wordwh.bundled import sql_file
from wordwh.errors import some_of
from wordwh.limits import MAX_WORD_LENGTH
from wordwh.lists.stored import list_spelling
from wordwh.warehouse.connection import Warehouse

# For near_spellings.sql: a different byte for each letter of a word, and never a space.
_CODES = "".join(chr(code) for code in range(1, MAX_WORD_LENGTH + 2) if code != ord(" "))


class Fact(NamedTuple):
    source: str
    fact: str
    value: float | None
    low: None
    high: None
    note: str


class Similar(NamedTuple):
    anagrams: list[str]
    near: list[str]  # Those that are the fewest slips away.


def relatives(warehouse: Warehouse, list_name: str, word: str) -> Iterator[Fact]:
    """For a word of the list: how many hooks and anagrams it has, and which."""
    row = warehouse.row(
        sql_file("vocabulary/word_relatives"), word=word, **_asked(warehouse, list_name, word)
    )
    source = f"among the words of {list_name}"
    for fact, found in zip(("front hooks", "back hooks", "anagrams"), row, strict=True):
        yield Fact(source, fact, float(len(found or [])), None, None, " ".join(found or ["none"]))


def definitions(warehouse: Warehouse, list_names: Sequence[str], word: str) -> Iterator[Fact]:
    """By the spelling of the lists that hold the word, or by the word itself if none does."""
    if not warehouse.row("select 1 from _store.definitions limit 1"):
        return
    query = "select definition from _store.list_definitions where list_name = $list and word = $w"
    found = [it for name in list_names for it in warehouse.column(query, list=name, w=word)]
    if not list_names:
        found = warehouse.column("select definition from definitions_v1 where word = $w", w=word)
    for definition in dict.fromkeys(found):
        yield Fact("your definitions", "definition", None, None, None, definition)


def suggestions(warehouse: Warehouse, list_names: Sequence[str], text: str) -> list[str]:
    """Notes that offer the words that are like text that these lists lack."""
    similar = similar_words(warehouse, list_names, text)
    labelled = {"Its anagrams": similar.anagrams, "Near spellings": similar.near}
    return [f"{label}: {some_of(words, 15)}." for label, words in labelled.items() if words]


def similar_words(warehouse: Warehouse, list_names: Sequence[str], text: str) -> Similar:
    anagrams: list[str] = []
    slips: dict[str, int] = {}
    for list_name in list_names:
        asked = _asked(warehouse, list_name, text)
        related = warehouse.row(sql_file("vocabulary/word_relatives"), word=text, **asked)
        anagrams += related.anagrams or []
        codes = _CODES[: len(asked["letters"])]
        slips.update(warehouse.rows(sql_file("vocabulary/near_spellings"), codes=codes, **asked))
    fewest = min(slips.values(), default=0)
    near = [word for word, count in slips.items() if count == fewest]
    return Similar(list(dict.fromkeys(anagrams)), near)


def _asked(warehouse: Warehouse, list_name: str, text: str) -> dict[str, Any]:
    spelling = list_spelling(warehouse, list_name)
    return {"list": list_name, "letters": spelling.typed_letters(text), "spelling": spelling.in_sql}
