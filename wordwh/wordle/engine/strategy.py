"""The decision tree with the fewest total guesses that can be found for an opener."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.kernel import Codes, Letters, clue_blocks, clue_of, letters_of
from wordwh.wordle.engine.limits import MAX_PAIRS_HELD, MAX_PAIRS_RATED, TURNS, check_pair_count
from wordwh.wordle.engine.search import Game, Lexicon, Search

ANSWERS_PER_BATCH = 500


class DeadEnd(NamedTuple):
    """A first clue after which the search found no way to win every game in time."""

    turn: Turn
    answer_count: int
    was_exhaustive: bool  # If so there is no way, at any width.

    def __str__(self) -> str:
        remedy = (
            "Every legal way on was tried, so choose another opener."
            if self.was_exhaustive
            else "A larger --width may find one."
        )
        return (
            f"no tree within six turns was found for {self.turn.guess}: its clue {self.turn.clue} "
            f"leaves {self.answer_count:,} answers that are too much alike. {remedy}"
        )


def best_strategy(
    opener: str,
    answers: Sequence[str],
    guesses: Sequence[str],
    *,
    width: int,
    hard: bool = False,
    turns: int = TURNS,
    advance: Callable[[int], object] = int,
    add_to_bound: Callable[[int], object] = int,
) -> list[Game] | DeadEnd:
    """Every answer's game in the best tree found. `guesses` includes the answers.

    `advance` is called with each further number of answers done, to show progress.
    `add_to_bound` is called with numbers whose sum is a lower bound on every tree's total.
    """
    check_pair_count(len(guesses), len(answers), MAX_PAIRS_RATED)
    groups = _first_groups(opener, answers)
    check_pair_count(len(guesses), max(map(len, groups.values())), MAX_PAIRS_HELD)
    lexicon = Lexicon(guesses, hard)
    matrices = _clue_matrices(list(groups.values()), lexicon.letters)
    games: list[Game] = []
    for (first, group), clues in zip(groups.items(), matrices, strict=True):
        search = Search(group, clues, lexicon, width)
        if first.is_win:
            games.append((first,))
        elif endings := search.games_after(first, turns - 1):
            games += [(first, *ending) for ending in endings]
        else:
            return DeadEnd(first, len(group), search.was_exhaustive)
        add_to_bound(len(group) + (0 if first.is_win else search.lower_bound))
        advance(len(group))
    return sorted(games, key=lambda game: game[-1].guess)


def _first_groups(opener: str, answers: Sequence[str]) -> dict[Turn, list[str]]:
    """The answers by first clue. Small groups lead, so that a dead end in one is found early."""
    (codes,) = clue_blocks(letters_of([opener]), letters_of(answers))
    groups = defaultdict(list)
    for answer, code in zip(answers, codes[0].tolist(), strict=True):
        groups[Turn(opener, clue_of(code, len(opener)))].append(answer)
    return dict(sorted(groups.items(), key=lambda item: len(item[1])))


def _clue_matrices(groups: Sequence[Sequence[str]], guesses: Letters) -> Iterator[Codes]:
    """For each group, the clue codes with a row per answer and a column per guess."""
    for batch in _batches(groups):
        answers = letters_of([answer for group in batch for answer in group])
        clues = np.empty((len(answers), len(guesses)), dtype=np.uint16)
        done = 0
        for codes in clue_blocks(guesses, answers):
            clues[:, done : done + len(codes)] = codes.T
            done += len(codes)
        yield from np.split(clues, np.cumsum([len(group) for group in batch[:-1]], dtype=np.intp))


def _batches(groups: Sequence[Sequence[str]]) -> Iterator[list[Sequence[str]]]:
    """Join small groups, since clue_blocks is slow with few answers at a time."""
    batch: list[Sequence[str]] = []
    for group in groups:
        if batch and sum(map(len, batch)) + len(group) > ANSWERS_PER_BATCH:
            yield batch
            batch = []
        batch.append(group)
    yield batch
