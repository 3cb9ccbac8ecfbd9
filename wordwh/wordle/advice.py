"""What to guess next in a game under way."""

from typing import TYPE_CHECKING, Annotated, get_type_hints

from wordwh.files import sql_file
from wordwh.options import Option
from wordwh.output.rows import Rows, typed_rows
from wordwh.text import counted
from wordwh.warehouse.job import Job
from wordwh.wordle.engine.clues import Turn, parse_turns
from wordwh.wordle.lists import AnswerList, Hard, WordleList, find_wordle_list
from wordwh.wordle.ratings import rating_progress

if TYPE_CHECKING:
    from wordwh.wordle.engine.advice import Remaining


def next_guess(
    job: Job,
    *clues: Annotated[str, Option("The game so far.", "[GUESS=CLUE...]")],
    list_name: AnswerList = None,
    hard: Hard = False,
    candidates: Annotated[bool, Option("List the words that remain instead.")] = False,
    top: Annotated[int, Option("How many guesses to show.", "N", 1)] = 10,
) -> Rows:
    """Rank the next guesses by the information that they give.

    A clue has g, y or b for each green, yellow or grey letter; or 2, 1, 0; or the squares that the
    game shares. If none of the top guesses could win, the best one that could comes last.

    Example: wordwh wordle next raise=bybbg
    """
    from wordwh.wordle.engine import advice

    with job.reading() as warehouse:
        words = find_wordle_list(warehouse, list_name)
        turns = parse_turns(clues, words.length, words.typed)
        query = sql_file("wordle/stored_suggestions")
        can_reuse = words.is_stored_as_compared and not turns and not candidates
        stored = warehouse.rows(query, name=words.name) if can_reuse else []
    for guess in sorted({turn.guess for turn in turns}.difference(words.guesses)):
        job.note(f'"{guess}" is not a legal guess for this list. Its clue still counts.')
    job.note(*words.unused_letters([turn.guess for turn in turns]))
    left = advice.remaining(turns, words.answers, words.guesses, words.spelled)
    job.note(_what_remains(left, turns, words))
    if candidates:
        listed = words.stored_answers if left.answers else words.stored_guesses
        fitting = set(left.candidates)
        rows = [(word,) for word in listed if words.spelling.letters(word) in fitting]
        return typed_rows({"word": str}, rows)
    legal = advice.legal_in_hard_mode(words.guesses, turns) if hard else words.guesses
    suggestions = stored or advice.rated(
        legal, left.candidates, rating_progress(job, len(legal), len(left.candidates))
    )
    best = advice.best_of(suggestions, top, words.answers)
    return typed_rows(
        get_type_hints(advice.Suggestion), [(words.spelled(it.word), *it[1:]) for it in best]
    )


def _what_remains(left: "Remaining", turns: list[Turn], words: WordleList) -> str:
    if any(turn.is_win for turn in turns):
        return f"Solved: the answer is {words.spelled(left.candidates[0])}."
    others = len(left.other_guesses)
    if not left.answers:
        return (
            f'No answer in "{words.name}" fits, so the legal guesses were searched: '
            f"{counted(others, 'word remains', 'words remain')}."
        )
    sentence = (
        f"{counted(len(left.answers), 'answer remains', 'answers remain')}"
        f" of {len(words.answers):,}."
    )
    if turns and others:
        sentence += f" {counted(others, 'other legal guess fits', 'other legal guesses fit')} too."
    return sentence
