"""The real game's words, then and now, straight from the bundled files."""

from functools import cache

from wordwh.bundled import DATA_FOLDER

GUESSES_FILE = DATA_FOLDER / "today_guesses.txt"


@cache
def legal_today() -> list[str]:
    """In alphabetical order."""
    return bundled_words("today_guesses")


def original_lists() -> tuple[list[str], list[str]]:
    """The answers of the original game, and all its legal guesses, in alphabetical order."""
    answers = bundled_words("wordle_answers")
    return answers, sorted(answers + bundled_words("wordle_other_guesses"))


@cache
def legal_only_today() -> set[str]:
    return set(legal_today()).difference(original_lists()[1])


def bundled_words(name: str) -> list[str]:
    return (DATA_FOLDER / f"{name}.txt").read_text(encoding="utf-8").split()
