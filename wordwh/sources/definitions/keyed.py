"""Definitions in JSON: an object keyed by word, or records that name their word."""

from collections.abc import Iterator
from typing import Any

from wordwh.sources.arrays import MOST_FIELDS
from wordwh.sources.definitions.senses import DEFINITION_NAMES, PART_OF_SPEECH, WORD_NAMES, Sense
from wordwh.sources.raw_table import name_key

MOST_DEPTH = 10
_MEANING_FIELDS = (*DEFINITION_NAMES, "text", "desc", "d")
_WRAPPERS = ("words", "entries", "definitions", "dictionary", "data", "results")


def senses(document: Any) -> list[Sense]:
    """Empty if the document has neither form. A word with no meaning gets one empty sense."""
    found = [
        Sense(number, word, text)
        for number, (word, entry) in enumerate(_entries(document), 1)
        for text in list(_texts(entry, MOST_DEPTH)) or [""]
    ]
    return found if any(it.definition for it in found) else []


def _entries(document: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(document, list):
        for record in (it for it in document if isinstance(it, dict)):
            if len(record) == 1:
                yield from record.items()
            elif word := _word_of(record):
                yield word, record
    elif isinstance(document, dict):
        wrapped = [
            inner
            for key, inner in document.items()
            if key.lower() in _WRAPPERS and len(document) < 10 and _is_many(inner)
        ]
        # A dictionary has entries for `word` and `meaning` too, but the first is then a phrase.
        word = _word_of(document) if len(document) < MOST_FIELDS else None
        if word and " " not in word and _field(document, DEFINITION_NAMES):
            yield word, document
        elif wrapped:
            yield from _entries(wrapped[0])
        elif all(len(key) == 1 and _is_many(inner) for key, inner in document.items()):
            for words_of_initial in document.values():
                yield from _entries(words_of_initial)
        else:
            for key, entry in document.items():
                is_numbered = key.isdigit() and isinstance(entry, dict)
                yield (_word_of(entry) or key) if is_numbered else key, entry


def _field(record: dict[str, Any], names: tuple[str, ...]) -> Any:
    """The first of these fields that the record has and fills."""
    fields = {name_key(key): value for key, value in record.items() if value}
    return next((fields[name] for name in names if name in fields), None)


def _word_of(record: dict[str, Any]) -> str | None:
    word = _field(record, WORD_NAMES)
    return word if isinstance(word, str) else None


def _is_many(value: Any) -> bool:
    """Whether it holds many words' entries, as against the meanings of one."""
    if isinstance(value, list):
        return any(isinstance(it, dict) and _word_of(it) for it in value)
    return isinstance(value, dict) and not any(_texts(value, MOST_DEPTH))


def _texts(value: Any, depth: int) -> Iterator[str]:
    """The meanings in one word's entry, without its examples, synonyms and parts of speech."""
    if isinstance(value, str):
        if not PART_OF_SPEECH.fullmatch(value):
            yield value
    elif isinstance(value, list) and depth:
        # As in ["Noun", "a drink", ["beverage"]], lists beside a meaning are about it.
        for item in [it for it in value if isinstance(it, str)] or value:
            yield from _texts(item, depth - 1)
    elif isinstance(value, dict) and depth:
        grouped = [
            it for key, it in value.items() if key.isdigit() or PART_OF_SPEECH.fullmatch(key)
        ]
        yield from _texts(_field(value, _MEANING_FIELDS) or grouped, depth - 1)
