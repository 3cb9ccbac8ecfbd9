"""WordNet's data files, in which a line is one meaning with all the words that have it."""

import re
from collections.abc import Iterable

from wordwh.sources.definitions.senses import Sense

_KINDS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
FILES = [f"{file}.{kind}" for file in ("data", "index") for kind in _KINDS]

_LABELS = {"n": "n.", "v": "v.", "a": "adj.", "s": "adj.", "r": "adv."}
# A meaning's offset, its part of speech, and a count of its words in hexadecimal.
_MEANING = re.compile(r"(\d{8}) \d\d ([nvasr]) ([0-9a-f]{2}) (.*?)\| (.*)")
# A word, its part of speech, some counts and pointers, and its meanings' offsets, commonest first.
_INDEX = re.compile(r"(\S+) ([nvar]) \d+ \d+ .*?((?: \d{8})+)\s*$")
_LAST = 1000  # A place after those of all of a word's meanings.


def is_wordnet(first_lines: Iterable[str]) -> bool:
    return any(_MEANING.match(line) or _INDEX.match(line) for line in first_lines)


def senses(lines: Iterable[str]) -> list[Sense]:
    """Meanings as a name come last. If the index files are there too, the commonest come first."""
    found, places = [], {}
    for number, line in enumerate(lines, 1):
        if meaning := _MEANING.match(line):
            offset, kind, word_count, fields, gloss = meaning.groups()
            definition = re.split(r'[;:]\s*"', gloss)[0].strip("; ")  # Examples follow in quotes.
            for field in fields.split()[: 2 * int(word_count, 16) : 2]:
                word = re.sub(r"\(\w+\)$", "", field)  # Where an adjective may stand, as `(p)`.
                sense = Sense(number, word.replace("_", " "), f"{_LABELS[kind]} {definition}")
                found.append(((word.lower(), kind.replace("s", "a"), offset), sense))
        elif index := _INDEX.match(line):
            for place, offset in enumerate(index[3].split()):
                places[index[1], index[2], offset] = place
    found.sort(key=lambda it: (not it[1].word.islower(), places.get(it[0], _LAST)))
    return [sense for _, sense in found]
