"""What is known of each legal guess of today's Wordle that an editor might weigh."""

from functools import cache
from typing import NamedTuple

from wordwh.spelling import PLAIN
from wordwh.wordle.real_words import bundled_words, legal_today

_ENDINGS = ("s", "es", "er", "r", "ness", "ly")


class DailyWord(NamedTuple):
    word: str
    is_original: bool  # One of the original game's 2,315 answers.
    zipf: float | None  # None if wordfreq does not list it.
    is_in_scowl: bool
    is_plural: bool  # A SCOWL word with the ending of a plural, or of a verb's third person.
    is_past: bool  # A SCOWL word with the ending of a past tense.
    is_offensive: bool
    takes_ending: bool  # SCOWL has a form of it, as it has for "begin" and not for "began".


@cache
def daily_words() -> tuple[DailyWord, ...]:
    from wordwh.lists.frequencies import word_zipfs

    original, scowl, offensive = (
        set(bundled_words(name)) for name in ("wordle_answers", "scowl", "offensive")
    )
    zipfs = word_zipfs("today", PLAIN, legal_today())

    def has_stem(word: str, stem_endings: dict[str, str]) -> bool:
        return any(
            word.endswith(ending) and word.removesuffix(ending) + stem_ending in scowl
            for ending, stem_ending in stem_endings.items()
        )

    def takes_ending(word: str) -> bool:
        stems = [word, word[:-1] + "i"] if word.endswith("y") else [word]
        return any(stem + ending in scowl for stem in stems for ending in _ENDINGS)

    return tuple(
        DailyWord(
            word,
            is_original=word in original,
            zipf=zipfs.get(place),
            is_in_scowl=word in scowl,
            is_plural=not word.endswith("ss") and has_stem(word, {"s": "", "es": "", "ies": "y"}),
            is_past=word.endswith("ed") and has_stem(word, {"d": "", "ed": "", "ied": "y"}),
            is_offensive=word in offensive,
            takes_ending=takes_ending(word),
        )
        for place, word in enumerate(legal_today())
    )
