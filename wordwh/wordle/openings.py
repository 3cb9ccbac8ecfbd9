"""The best words to play first, whatever their clues."""

from collections.abc import Sequence
from typing import Annotated

from wordwh.errors import UsageError, UserError
from wordwh.mentions import flag
from wordwh.options import Option, WorkerCount
from wordwh.output.rows import Rows, typed_rows
from wordwh.parallel.workers import open_workers
from wordwh.text import counted
from wordwh.warehouse.job import Job
from wordwh.wordle.lists import AnswerList, WordleList, find_wordle_list

COLUMNS = {
    "words": str,
    "entropy_bits": float,
    "is_proven": bool,
    "expected_remaining": float,
    "largest_group": int,
    "group_count": int,
}


def openings(
    job: Job,
    *,
    words: Annotated[int, Option("Words in an opening.", "N", 1, 4)] = 2,
    with_words: Annotated[
        Sequence[str], Option("Keep this word. Repeat it for more.", "WORD", flag="--with")
    ] = (),
    top: Annotated[int, Option("How many openings to show.", "N", 1, 1000)] = 10,
    list_name: AnswerList = None,
    workers: WorkerCount = None,
) -> Rows:
    """Find the words that tell most if you always play them first, whatever their clues.

    A pair is proven best, and so is one word added to your own. More words are the best found.

    Example: wordwh wordle openings --with crane
    """
    with job.reading() as warehouse:
        listed = find_wordle_list(warehouse, list_name)
    kept = list(dict.fromkeys(map(listed.typed, with_words)))
    _check(listed, words, kept)
    listed.legal(with_words)
    from wordwh.wordle.engine.openings import Splits, best_openings

    splits = Splits(listed.answers, listed.guesses)
    with open_workers(workers, None) as pool:
        indexes = [splits.guesses.index(word) for word in kept]
        found = best_openings(splits, words, indexes, top, pool.results, job.progress)
    rows = []
    for opening in found.openings:
        added = [splits.guesses[at] for at in opening.guesses if at not in indexes]
        _, sizes = splits.groups(opening.guesses)
        is_proven = found.is_complete or opening.cost == 0  # Nothing beats telling all apart.
        measures = (int(sizes @ sizes) / len(listed.answers), int(sizes.max()), len(sizes))
        opening_words = " ".join(map(listed.spelled, kept + added))
        rows.append((opening_words, splits.entropy_bits(opening), is_proven, *measures))
    return typed_rows(COLUMNS, rows, _summary(listed, is_proven=all(row[2] for row in rows)))


def _check(listed: WordleList, word_count: int, kept: list[str]) -> None:
    if len(kept) > word_count:
        raise UsageError(
            f"{flag('--with')} gives {len(kept)} words, and an opening has {word_count}. "
            f"Raise {flag('--words')}."
        )
    if len(listed.guesses) < word_count:
        raise UserError(
            f'"{listed.name}" has too few legal guesses for {word_count} words. '
            f"Lower {flag('--words')}."
        )


def _summary(listed: WordleList, *, is_proven: bool) -> str:
    verdict = "Proven best" if is_proven else "The best found, not proven,"
    sentence = (
        f"{verdict} among {counted(len(listed.guesses), 'legal guess', 'legal guesses')}, for the "
        f'{counted(len(listed.answers), "answer")} of "{listed.name}".'
    )
    if listed.weights:
        return f"{sentence} Each counts once: the list's weights are not used."
    return sentence
