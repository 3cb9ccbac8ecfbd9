"""A batch of solved boards, in the form that a run stores."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from wordwh.boggle.engine.arrays import Boards, board_texts, vowel_counts
from wordwh.boggle.engine.roll import roll
from wordwh.boggle.engine.solver import Solved, Solver

# Beyond this, a batch's sum of squares could overflow 64 bits.
_SAFE_TO_SQUARE = 1 << 22


@dataclass(frozen=True)
class Batch:
    board_count: int
    hit_word_ids: NDArray[np.int32]
    hit_counts: NDArray[np.uint32]
    # (vowel count, target, power): the sum of the boards' values to the power 0, 1 or 2.
    moments: Counter[tuple[int, str, int]]
    boards: dict[str, pa.Array | NDArray[np.integer]] = field(default_factory=dict)
    board_words: dict[str, pa.Array | NDArray[np.integer]] = field(default_factory=dict)

    def byte_count(self) -> int:
        rows = (*self.boards.values(), *self.board_words.values())
        return sum(it.nbytes for it in (self.hit_word_ids, self.hit_counts, *rows))


def simulated_batch(solver: Solver, seed: int, start: int, stop: int, keep_rows: bool) -> Batch:
    return solved_batch(solver, roll(solver.edition, seed, start, stop), start, keep_rows)


def solved_batch(solver: Solver, boards: Boards, start: int, keep_rows: bool = True) -> Batch:
    """`start` is the number of boards that come before these in their run."""
    solved = solver.solve(boards, keep_rows=keep_rows)
    vowels = vowel_counts(boards, solver.edition)
    batch = Batch(len(boards), solved.hit_word_ids, solved.hit_counts, _moments(vowels, solved))
    if keep_rows:
        numbers = np.arange(start + 1, start + len(boards) + 1)
        batch.boards.update(
            board_number=numbers,
            board=board_texts(boards, solver.edition),
            vowel_count=vowels,
            word_count=solved.word_counts,
            path_count=solved.path_counts,
            points=solved.points,
        )
        batch.board_words.update(
            board_number=_repeated(numbers, solved.word_counts),
            word_id=solved.row_word_ids,
            path_count=solved.row_path_counts,
        )
    return batch


def _repeated(values: NDArray[np.int64], counts: NDArray[np.int64]) -> pa.Array:
    """As `np.repeat`, but left for DuckDB to expand, which halves a batch's memory."""
    kept = np.flatnonzero(counts)
    return pa.RunEndEncodedArray.from_arrays(np.cumsum(counts[kept]), values[kept])


def _moments(vowels: NDArray[np.uint8], solved: Solved) -> Counter[tuple[int, str, int]]:
    targets = {"words": solved.word_counts, "paths": solved.path_counts, "points": solved.points}
    moments: Counter[tuple[int, str, int]] = Counter()
    for vowel_count in np.flatnonzero(np.bincount(vowels)).tolist():
        in_bin = np.flatnonzero(vowels == vowel_count)
        for target, all_values in targets.items():
            values = all_values[in_bin]
            values = values.astype(object) if values.max() > _SAFE_TO_SQUARE else values
            for power, total in enumerate((len(values), values.sum(), values @ values)):
                moments[vowel_count, target, power] = int(total)
    return moments
