"""Seeded boards, in blocks that any worker can roll.

Block 0 is what `random.Random(seed)` gives by repeating
`[rng.choice(die) for die in rng.sample(dice, len(dice))]`, as the published study did.
Block k does the same with `random.Random(f"{seed}/{k}")`.
"""

import random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordwh.boggle.engine.arrays import Boards
from wordwh.boggle.engine.edition import Edition
from wordwh.compiling import compiled

BLOCK_BOARDS = 25_000
_DRAWS_AT_ONCE = 1 << 16


def roll(edition: Edition, seed: int, start: int, stop: int) -> Boards:
    """The seed's boards from `start` up to `stop`, counting from 0."""
    blocks = []
    for block in range(start // BLOCK_BOARDS, (stop - 1) // BLOCK_BOARDS + 1):
        first = block * BLOCK_BOARDS
        count = min(BLOCK_BOARDS, stop - first)
        boards = roll_stream(edition, f"{seed}/{block}" if block else seed, count)
        blocks.append(boards[max(0, start - first) :])
    return np.concatenate(blocks)


def roll_stream(edition: Edition, stream: int | str, count: int) -> Boards:
    """The first boards of `random.Random(stream)`."""
    generator = _numpy_copy(random.Random(stream))
    faces, face_counts = dice_arrays(edition)
    boards = np.empty((count, edition.cell_count), np.uint8)
    draws = np.empty(0, np.uint64)
    done = 0
    while done < count:
        draws = np.concatenate((draws, generator.random_raw(_DRAWS_AT_ONCE)))
        rolled, used = _roll(draws, faces, face_counts, boards[done:])
        done, draws = done + rolled, draws[used:]
    return boards


def dice_arrays(edition: Edition) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    """The tile id on each face of each die, and how many faces each die has."""
    face_counts = np.array([len(die) for die in edition.dice], np.int64)
    faces = np.zeros((len(edition.dice), face_counts.max()), np.uint8)
    for row, die in zip(faces, edition.dice, strict=True):
        row[: len(die)] = [edition.tile_ids[face] for face in die]
    return faces, face_counts


def _numpy_copy(rng: random.Random) -> np.random.MT19937:
    """Gives the same draws as `rng`, but in bulk."""
    *key, position = rng.getstate()[1]
    generator = np.random.MT19937()
    state: Any = {"key": np.array(key, np.uint32), "pos": position}
    generator.state = {"bit_generator": "MT19937", "state": state}
    return generator


@compiled()
def _roll(
    draws: NDArray[np.uint64], faces: Boards, face_counts: NDArray[np.int64], boards: Boards
) -> tuple[int, int]:
    """Fill boards from 32-bit draws. Returns how many were finished, and the draws they used.

    Python picks a number below n from a draw's top n.bit_length() bits, and redraws if it is too
    large. To do so without a branch, every pick is written, but `cell` moves on only if it is good.
    """
    cells = len(faces)
    shifts = np.empty(max(cells, faces.shape[1]) + 1, np.int64)
    for bound in range(1, len(shifts)):
        shifts[bound] = 31 if bound == 1 else shifts[bound // 2] - 1  # 32 - bit_length
    picks, pool = np.empty(cells, np.int64), np.empty(cells, np.int64)
    die_at = np.empty(cells, np.int64)
    used = 0
    for board in range(len(boards)):
        at, cell = used, 0
        while cell < cells and at < len(draws):  # rng.sample: pick one of the dice left.
            picks[cell] = pick = np.int64(draws[at]) >> shifts[cells - cell]
            cell += pick < cells - cell
            at += 1
        if cell < cells:
            return board, used
        for cell in range(cells):
            pool[cell] = cell
        for cell in range(cells):
            die_at[cell] = pool[picks[cell]]
            pool[picks[cell]] = pool[cells - cell - 1]
        cell = 0
        while cell < cells and at < len(draws):  # rng.choice: pick a face of each die.
            bound = face_counts[die_at[cell]]
            picks[cell] = pick = np.int64(draws[at]) >> shifts[bound]
            cell += pick < bound
            at += 1
        if cell < cells:
            return board, used
        for cell in range(cells):
            boards[board, cell] = faces[die_at[cell], picks[cell]]
        used = at
    return len(boards), used
