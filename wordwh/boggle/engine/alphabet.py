"""The tiles that a list's words call for."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import chain

# A letter matters if one word in so many has it. ENABLE's rarest, j and q, are in one in 70.
WORDS_PER_RAREST_LETTER = 1000
# A letter that mostly comes as part of one of these goes on the dice as the whole of it.
_GROUPS = {"q": "qu", "·": "l·l"}


def letters_that_matter(words: Sequence[str]) -> list[str]:
    """Those in most words first. A word wholly in another script than the list's is ignored."""
    counts, scripts = Counter(chain.from_iterable(map(set, words))), Counter[str]()
    for letter, count in counts.items():
        scripts[_script(letter)] += count
    usual = max(sorted(scripts), key=scripts.__getitem__)
    native = {letter for letter in counts if _script(letter) == usual}
    foreign = [word for word in words if native.isdisjoint(word)]
    counts -= Counter(chain.from_iterable(map(set, foreign)))
    word_count = len(words) - len(foreign)
    letters = [it for it in counts if counts[it] * WORDS_PER_RAREST_LETTER >= word_count]
    return sorted(letters, key=lambda it: (-counts[it], it))


def tiles_for(letters: Sequence[str], words: Sequence[str]) -> list[str]:
    """A tile for each letter: [qu] for English, and a plain q for Albanian."""
    text = " ".join(words)
    groups = {it: group for it, group in _GROUPS.items() if 2 * text.count(group) > text.count(it)}
    return [groups.get(letter, letter) for letter in letters]


def _script(letter: str) -> str:
    """LATIN, CYRILLIC and so on: the first word of the letter's name in Unicode."""
    return unicodedata.name(letter, "").partition(" ")[0]
