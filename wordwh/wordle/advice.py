"""What to guess next in a game under way."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal, get_type_hints

from wordwh.bundled import sql_file
from wordwh.errors import UsageError
from wordwh.lists.names import chosen_list
from wordwh.lists.stored import list_words
from wordwh.mentions import flag
from wordwh.options import Option
from wordwh.output.rows import Rows, typed_rows
from wordwh.text import counted
from wordwh.warehouse.job import Job
from wordwh.wordle.engine.clues import Turn, parse_turns
from wordwh.wordle.engine.limits import MAX_PAIRS_HELD, MAX_TOP_BY_GUESSES, TURNS, check_pair_count
from wordwh.wordle.lists import AnswerList, Hard, WordleList, find_wordle_list
from wordwh.wordle.ratings import rating_progress

if TYPE_CHECKING:
    from wordwh.wordle.engine.advice import Remaining, Suggestion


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
) -> Rows:
    """Rank the next guesses by the information that they give, or by the guesses still needed.

    A clue has g, y or b for each green, yellow or grey letter; or 2, 1, 0; or the squares that the
    game shares. If none of the top guesses could win, the best one that could comes last.

    Example: wordwh wordle next raise=bybbg
    """
    from wordwh.wordle.engine import advice

    if by == "guesses" and top > MAX_TOP_BY_GUESSES:
        most = MAX_TOP_BY_GUESSES
        raise UsageError(f"ranking by guesses takes a {flag('--top')} of at most {most}.")
    with job.reading() as warehouse:
        words = find_wordle_list(warehouse, list_name)
        turns = parse_turns(clues, words.length, words.typed)
        excluded = [] if exclude is None else list_words(warehouse, chosen_list(warehouse, exclude))
        # The stored ratings are of the first turn, with every answer counted once.
        is_rated = words.guesses == words.stored_guesses and not (
            turns or excluded or words.weights
        )
        query = sql_file("wordle/stored_suggestions")
        stored = warehouse.rows(query, name=words.name) if is_rated and not candidates else []
    for guess in sorted({turn.guess for turn in turns}.difference(words.guesses)):
        job.note(f'"{guess}" is not a legal guess for this list. Its clue still counts.')
    job.note(*words.unused_letters([turn.guess for turn in turns]))
    left = advice.remaining(turns, words.answers, words.guesses, words.spelled)
    if exclude is None or any(turn.is_win for turn in turns):
        job.note(_what_remains(left, turns, words))
    else:
        left = _after_excluding(job, left, turns, words, exclude, excluded)
    if candidates:
        listed = words.stored_answers if left.answers else words.stored_guesses
        fitting = set(left.candidates)
        rows = [(word,) for word in listed if words.spelling.letters(word) in fitting]
        return typed_rows({"word": str}, rows)
    legal = advice.legal_in_hard_mode(words.guesses, turns) if hard else words.guesses
    if by == "guesses":
        check_pair_count(len(legal), len(left.candidates), MAX_PAIRS_HELD)
    weights = _weights_of(left, words)
    suggestions = stored or advice.rated(
        legal, left.candidates, rating_progress(job, len(legal), len(left.candidates)), weights
    )
    job.note(*_on_turns_left(turns, left, words))
    if by == "guesses":
        return _by_guesses(job, words, left, suggestions, top, hard=hard)
    best = advice.best_of(suggestions, top, words.answers)
    return typed_rows(
        get_type_hints(advice.Suggestion), [(words.spelled(it.word), *it[1:]) for it in best]
    )


def _on_turns_left(turns: list[Turn], left: "Remaining", words: WordleList) -> list[str]:
    """The ranking does not count turns, since other games allow more than six."""
    if len(turns) < TURNS - 1 or any(turn.is_win for turn in turns):
        return []
    if len(turns) >= TURNS:
        return [f"Warning: {len(turns)} guesses are played, so a game of six turns is lost."]
    weights = _weights_of(left, words)
    likeliest = left.candidates[weights.index(max(weights)) if weights else 0]
    return [
        "Warning: the sixth guess is the last, so play a word that could win, such as "
        f"{words.spelled(likeliest)}."
    ]


def _weights_of(left: "Remaining", words: WordleList) -> list[float] | None:
    """Words from outside the answers have no weights, and count as equally likely."""
    if not (words.weights and left.answers):
        return None
    weight_of = dict(zip(words.answers, words.weights, strict=True))
    return [weight_of[word] for word in left.answers]


def _by_guesses(
    job: Job,
    words: WordleList,
    left: "Remaining",
    suggestions: Sequence["Suggestion"],
    top: int,
    *,
    hard: bool,
) -> Rows:
    from wordwh.wordle.engine.advice import Suggestion, by_information
    from wordwh.wordle.engine.exact.ranking import STEPS, best_in_seconds
    from wordwh.wordle.engine.exact.table import ClueTable

    # A tie goes to a guess that could win, and then to the more informative.
    ranked = sorted(by_information(suggestions, words.answers), key=lambda it: not it.could_win)
    measures = {it.word: it[1:] for it in ranked}
    # A guess that tells nothing now can tell nothing later, so the search does without it.
    table = ClueTable(left.candidates, list(measures), _weights_of(left, words), hard=hard)
    advance = job.progress("Searching", 2 * STEPS)
    costs, is_proven = best_in_seconds(table, top, list(measures), advance)
    proven = dict.fromkeys(costs, is_proven)
    if costs.keys().isdisjoint(left.candidates):
        winners = [it.word for it in ranked if it.could_win]
        winner, is_proven = best_in_seconds(table, 1, winners, advance)
        costs, proven = costs | winner, proven | dict.fromkeys(winner, is_proven)
    else:
        advance(STEPS)
    weight = table.weight(table.answers)
    rows = [(words.spelled(it), *measures[it], costs[it] / weight, proven[it]) for it in costs]
    columns = get_type_hints(Suggestion) | {"expected_guesses": float, "is_proven": bool}
    caveat = "These rest on the best play found: a proof would take too long."
    return typed_rows(columns, rows, *([] if all(proven.values()) else [caveat]))


def _after_excluding(
    job: Job,
    left: "Remaining",
    turns: list[Turn],
    words: WordleList,
    name: str,
    excluded: Sequence[str],
) -> "Remaining":
    """Say what is left out, and what remains. If no word would remain, none is left out."""
    kept = left.without(set(map(words.spelling.typed_letters, excluded)))
    gone = len(left.answers) - len(kept.answers)
    if not kept.candidates:
        job.note(f'Every word that fits is in "{name}", so none is left out.')
        job.note(_what_remains(left, turns, words))
        return left
    job.note(f'"{name}" rules out {counted(gone, "answer")} that would fit.')
    if gone and not kept.answers:
        job.note(
            f"No other answer fits, so the legal guesses were searched: "
            f"{counted(len(kept.candidates), 'word remains', 'words remain')}. If the game can "
            f"repeat an answer, leave out {flag('--exclude')}."
        )
    else:
        job.note(_what_remains(kept, turns, words))
    return kept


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
