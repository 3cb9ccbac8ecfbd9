"""One meaning of one word, as a file gives it, and what marks one out in any form of file."""

import re
from typing import NamedTuple

WORD_NAMES = ("word", "words", "headword", "term", "lemma", "entry")
DEFINITION_NAMES = (
    *("definition", "definitions", "meaning", "meanings", "gloss", "def"),
    *("glosses", "senses", "defs", "translation", "translations", "description"),
    *("sense", "explanation"),
)
_ABBREVIATION = "n|v|vb|v[it]|v\\.[it]|a|adj|adv|prep|conj|pron|interj|int|abbr|pl"
_FULL_NAME = "noun|verb|adjective|adverb|preposition|conjunction|pronoun|interjection"
_ANY_NAME = f"(?:{_ABBREVIATION}|{_FULL_NAME})"
# In a cell of its own, and at the start of a definition: `n.`, `(noun)`, `[v]`, `—adj.`.
PART_OF_SPEECH = re.compile(rf"{_ANY_NAME}\.?", re.IGNORECASE)
LEADING_PART_OF_SPEECH = rf"—?(?:(?:{_ABBREVIATION})\.|[(\[]{_ANY_NAME}\.?[)\]])"


class Sense(NamedTuple):
    line: int
    word: str
    definition: str
