"""The legal guesses of today's Wordle, and what is known of each that an editor might weigh."""

from datetime import date
from functools import cache
from typing import NamedTuple

from wordwh.bundled import DATA_FOLDER
from wordwh.spelling import PLAIN

GUESSES_FILE = DATA_FOLDER / "today_guesses.txt"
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


class Puzzle(NamedTuple):
    puzzle_date: date
    word: str


@cache
def legal_today() -> list[str]:
    """In alphabetical order."""
    return _bundled("today_guesses")


def original_lists() -> tuple[list[str], list[str]]:
    """The answers of the original game, and all its legal guesses, in alphabetical order."""
    answers = _bundled("wordle_answers")
    return answers, sorted(answers + _bundled("wordle_other_guesses"))


@cache
def legal_only_today() -> set[str]:
    return set(legal_today()).difference(original_lists()[1])


def _bundled(name: str) -> list[str]:
    return (DATA_FOLDER / f"{name}.txt").read_text(encoding="utf-8").split()


@cache
def daily_words() -> tuple[DailyWord, ...]:
    from wordwh.lists.frequencies import word_zipfs

    original, scowl, offensive = (
        set(_bundled(name)) for name in ("wordle_answers", "scowl", "offensive")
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
