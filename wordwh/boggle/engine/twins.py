"""Words with the same letters. A board that holds one of them holds them all.

`twins` is that of `spelling.Keys`: for the first such word's id, the ids of the others.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ids = NDArray[np.integer[Any]]
Twins = dict[int, list[int]]


def copy_counts(word_ids: Ids, twins: Twins) -> NDArray[np.int64]:
    """How many words each of these stands for."""
    counts = np.ones(max(int(word_ids.max(initial=0)), *twins) + 1, np.int64)
    counts[list(twins)] += [len(others) for others in twins.values()]
    return counts[word_ids]


def with_twins(word_ids: Ids, twins: Twins) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """These ids with each one's twins after it, and the index that each came from."""
    counts = copy_counts(word_ids, twins)
    sources = np.repeat(np.arange(len(word_ids)), counts)
    all_ids = word_ids[sources].astype(np.int32)
    is_twin = np.diff(sources, prepend=-1) == 0
    all_ids[is_twin] = [twin for first in word_ids[counts > 1].tolist() for twin in twins[first]]
    return all_ids, sources
