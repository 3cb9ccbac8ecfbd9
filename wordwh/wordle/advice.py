"""What to guess next in a game under way."""

from typing import Annotated, Literal

from wordwh.errors import UsageError
from wordwh.lists.names import chosen_list
from wordwh.lists.stored import list_words
from wordwh.mentions import flag
from wordwh.options import Option
from wordwh.output.rows import Rows
from wordwh.text import listed
from wordwh.warehouse.job import Job
from wordwh.wordle.engine.clues import parse_turns
from wordwh.wordle.engine.limits import MAX_TOP_BY_GUESSES
from wordwh.wordle.hints import Hint, hint_rows
from wordwh.wordle.lists import AnswerList, Hard, WordleList
from wordwh.wordle.today.forecast import Today, words_to_play


def next_guess(
    job: Job,
    *clues: Annotated[str, Option("The game so far.", "[GUESS=CLUE...]")],
    list_name: AnswerList = None,
    hard: Hard = False,
    candidates: Annotated[bool, Option("List the words that remain instead.")] = False,
    top: Annotated[int, Option("How many guesses to show.", "N", 1)] = 10,
    by: Annotated[
        Literal["information", "guesses"], Option("Rank by the next clue, or by whole games.")
    ] = "information",
    exclude: Annotated[
        str | None, Option("A list of words that are not the answer, such as past ones.", "LIST")
    ] = None,
    today: Today = False,
    hint: Annotated[
        Hint | None, Option("Name no word: give their number, a useful letter, or the first.")
    ] = None,
) -> Rows:
    """Rank the next guesses by the information that they give, or by the guesses still needed.

    A clue has g, y or b for each green, yellow or grey letter; or 2, 1, 0; or the squares that the
    game shares. If none of the top guesses could win, the best one that could comes last. For
    Dordle or Quordle give a clue for each board, as raise=bybbg,gbbbb, and - for a solved one.

    Example: wordwh wordle next raise=bybbg
    """
    from wordwh.wordle import list_advice, several_boards
    from wordwh.wordle.positions import position_after
    from wordwh.wordle.today.advice import candidate_rows, ranked_rows

    has_boards = any("," in clue.partition("=")[2] for clue in clues)
    if by == "guesses" and top > MAX_TOP_BY_GUESSES:
        most = MAX_TOP_BY_GUESSES
        raise UsageError(f"ranking by guesses takes a {flag('--top')} of at most {most}.")
    if hint and candidates:
        raise UsageError(f"{flag('--hint')} names no word, so leave out {flag('--candidates')}.")
    if has_boards and (hard or hint or by == "guesses"):
        one_board = listed([flag("--hard"), flag("--hint"), flag("--by", "guesses")])
        raise UsageError(f"{one_board} are for one board. Give one clue for each guess.")
    words = words_to_play(job, list_name, "probability" if today else None)
    excluded: set[str] = set()
    if exclude is not None:
        with job.reading() as warehouse:
            stored = list_words(warehouse, chosen_list(warehouse, exclude))
        excluded = set(map(words.spelling.typed_letters, stored))
    if has_boards:
        boards = several_boards.open_boards(words, clues, excluded)
        _note_odd_guesses(job, words, [words.typed(clue.partition("=")[0]) for clue in clues])
        if candidates:
            return several_boards.board_candidates(words, boards)
        return several_boards.board_suggestions(words, boards, top)
    turns = parse_turns(clues, words.length, words.typed)
    _note_odd_guesses(job, words, [turn.guess for turn in turns])
    if not (today or hint):
        left = list_advice.described_words_left(job, words, turns, exclude, excluded)
        if candidates:
            return list_advice.listed_candidates(words, left)
        return list_advice.listed_suggestions(
            job, words, turns, left, top, by_guesses=by == "guesses", hard=hard
        )
    position = position_after(words, turns, excluded, hard=hard)
    if hint:
        return hint_rows(hint, position.chances, turns)
    if candidates:
        return candidate_rows(position)
    is_won = any(turn.is_win for turn in turns)
    return ranked_rows(position, top, by_guesses=by == "guesses", is_won=is_won)


def _note_odd_guesses(job: Job, words: WordleList, guesses: list[str]) -> None:
    for guess in sorted(set(guesses).difference(words.guesses)):
        job.note(words.why_illegal(guess, "Its clue still counts."))
    job.note(*words.unused_letters(guesses))
