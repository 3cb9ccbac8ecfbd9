"""Picking, from many boards, those that hold most of some words."""

from collections.abc import Iterator, Mapping

import numpy as np

from wordwh.boggle.engine.arrays import Boards
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.solver import Solver


def richest_in(
    worths: Mapping[str, float], boards: Boards, edition: Edition
) -> Iterator[tuple[int, set[str]]]:
    """The place and words of each board that has any, the best first.

    A word is worth a quarter as much each time it is used, so that all the words get their turn.
    """
    words = sorted(worths)
    if not words:
        return
    solved = Solver(words, edition).solve(boards)
    places, word_ids = np.repeat(np.arange(len(boards)), solved.word_counts), solved.row_word_ids
    weights = np.array([worths[word] for word in words])
    while len(places):
        best = int(np.bincount(places, weights[word_ids]).argmax())
        is_its = places == best
        if not is_its.any():  # The weights have all run down to zero.
            return
        yield best, {words[it] for it in word_ids[is_its]}
        weights[word_ids[is_its]] /= 4
        places, word_ids = places[~is_its], word_ids[~is_its]
