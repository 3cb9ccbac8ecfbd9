"""`next` for a stored list: the guesses that tell most, or that need the fewest more."""

from collections.abc import Sequence
from typing import get_type_hints

from wordwh.bundled import sql_file
from wordwh.mentions import flag
from wordwh.output.rows import Rows, typed_rows
from wordwh.text import counted
from wordwh.warehouse.job import Job
from wordwh.wordle.engine import advice
from wordwh.wordle.engine.advice import Remaining, Suggestion, by_information
from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.limits import MAX_PAIRS_HELD, TURNS, check_pair_count
from wordwh.wordle.lists import WordleList
from wordwh.wordle.positions import weights_of, words_left
from wordwh.wordle.ratings import rating_progress


def described_words_left(
    job: Job, words: WordleList, turns: list[Turn], exclude: str | None, excluded: set[str]
) -> Remaining:
    left = words_left(words, turns)
    if exclude is not None and not any(turn.is_win for turn in turns):
        return _after_excluding(job, left, turns, words, exclude, excluded)
    job.note(_what_remains(left, turns, words))
    return left


def listed_candidates(words: WordleList, left: Remaining) -> Rows:
    listed = words.stored_answers if left.answers else words.stored_guesses
    fitting = set(left.candidates)
    return typed_rows(
        {"word": str}, [(it,) for it in listed if words.spelling.letters(it) in fitting]
    )


def listed_suggestions(
    job: Job,
    words: WordleList,
    turns: list[Turn],
    left: Remaining,
    top: int,
    *,
    by_guesses: bool,
    hard: bool,
) -> Rows:
    legal = advice.legal_in_hard_mode(words.guesses, turns) if hard else words.guesses
    if by_guesses:
        check_pair_count(len(legal), len(left.candidates), MAX_PAIRS_HELD)
    weights, stored = weights_of(left, words), []
    # The stored ratings are of the first turn, with every answer counted once.
    is_start = not turns and len(left.answers) == len(words.answers)
    if is_start and not weights and words.guesses == words.stored_guesses:
        with job.reading() as warehouse:
            stored = warehouse.rows(sql_file("wordle/stored_suggestions"), name=words.name)
    suggestions = stored or advice.rated(
        legal, left.candidates, rating_progress(job, len(legal), len(left.candidates)), weights
    )
    job.note(*_on_turns_left(turns, left, words))
    if by_guesses:
        return _by_guesses(job, words, left, suggestions, top, hard=hard)
    best = advice.best_of(suggestions, top, words.answers)
    return typed_rows(
        get_type_hints(Suggestion), [(words.spelled(it.word), *it[1:]) for it in best]
    )


def _on_turns_left(turns: list[Turn], left: Remaining, words: WordleList) -> list[str]:
    """The ranking does not count turns, since other games allow more than six."""
    if len(turns) < TURNS - 1 or any(turn.is_win for turn in turns):
        return []
    if len(turns) >= TURNS:
        return [f"Warning: {len(turns)} guesses are played, so a game of six turns is lost."]
    weights = weights_of(left, words)
    likeliest = left.candidates[weights.index(max(weights)) if weights else 0]
    return [
        "Warning: the sixth guess is the last, so play a word that could win, such as "
        f"{words.spelled(likeliest)}."
    ]


def _by_guesses(
    job: Job,
    words: WordleList,
    left: Remaining,
    suggestions: Sequence[Suggestion],
    top: int,
    *,
    hard: bool,
) -> Rows:
    from wordwh.wordle.engine.exact.ranking import STEPS, best_in_seconds
    from wordwh.wordle.engine.exact.table import ClueTable

    # A tie goes to a guess that could win, and then to the more informative.
    ranked = sorted(by_information(suggestions, words.answers), key=lambda it: not it.could_win)
    measures = {it.word: it[1:] for it in ranked}
    # A guess that tells nothing now can tell nothing later, so the search does without it.
    table = ClueTable(left.candidates, list(measures), weights_of(left, words), hard=hard)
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
    left: Remaining,
    turns: list[Turn],
    words: WordleList,
    name: str,
    excluded: set[str],
) -> Remaining:
    """Say what is left out, and what remains. If no word would remain, none is left out."""
    kept = left.without(excluded)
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


def _what_remains(left: Remaining, turns: list[Turn], words: WordleList) -> str:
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
