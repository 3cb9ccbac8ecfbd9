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
        turns = parse_turns(clues, words.length)
        query = sql_file("wordle/stored_suggestions")
        stored = [] if turns or candidates else warehouse.rows(query, name=words.name)
    for guess in sorted({turn.guess for turn in turns}.difference(words.guesses)):
        job.note(f'"{guess}" is not a legal guess for this list. Its clue still counts.')
    left = advice.remaining(turns, words.answers, words.guesses)
    job.note(_what_remains(left, turns, words))
    if candidates:
        return typed_rows({"word": str}, [(word,) for word in left.candidates])
    legal = advice.legal_in_hard_mode(words.guesses, turns) if hard else words.guesses
    suggestions = stored or advice.rated(
        legal, left.candidates, rating_progress(job, len(legal), len(left.candidates))
    )
    best = advice.best_of(suggestions, top, words.answers)
    return typed_rows(get_type_hints(advice.Suggestion), best)


def _what_remains(left: "Remaining", turns: list[Turn], words: WordleList) -> str:
    if any(turn.is_win for turn in turns):
        return f"Solved: the answer is {left.candidates[0]}."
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
