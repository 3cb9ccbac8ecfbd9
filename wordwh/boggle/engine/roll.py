"""Seeded boards, in blocks that any worker can roll.

Block 0 is what `random.Random(seed)` gives by repeating
`[rng.choice(die) for die in rng.sample(dice, len(dice))]`, as the published study did.
Block k does the same with `random.Random(f"{seed}/{k}")`.
"""

import random
from typing import Any

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from wordwh.boggle.engine.arrays import Boards
from wordwh.boggle.engine.edition import Edition
from wordwh.compiling import compiled, inlined, internal

BLOCK_BOARDS = 25_000
_KEY_SIZE, _ONE = 624, uint64(1)

Draws = NDArray[np.uint32]
Numbers = NDArray[np.uint64]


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
    faces, face_counts = dice_arrays(edition)
    # Python picks a number below n from a draw's top n.bit_length() bits.
    shifts = np.array([32 - it.bit_length() for it in range(max(faces.shape) + 1)], np.uint64)
    key = np.array(random.Random(stream).getstate()[1][:_KEY_SIZE], np.uint32)
    boards = np.empty((count, edition.cell_count), np.uint8)
    space = np.empty((4, edition.cell_count), np.uint64)
    _roll(key, np.empty_like(key), faces, face_counts.view(np.uint64), shifts, space, boards)
    return boards


def dice_arrays(edition: Edition) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    """The tile id on each face of each die, and how many faces each die has."""
    face_counts = np.array([len(die) for die in edition.dice], np.int64)
    faces = np.zeros((len(edition.dice), face_counts.max()), np.uint8)
    for row, die in zip(faces, edition.dice, strict=True):
        row[: len(die)] = [edition.tile_ids[face] for face in die]
    return faces, face_counts


@compiled(_nrt=False)
def _roll(
    key: Draws,
    draws: Draws,
    faces: Boards,
    face_counts: Numbers,
    shifts: Numbers,
    space: Numbers,
    boards: Boards,
) -> None:
    """Python draws again if a pick is too large.

    To do so without a branch, every pick is written, but `cell` moves on only if it is good.
    """
    picks, pool, die_at, bounds = space[0], space[1], space[2], space[3]
    cells, at = uint64(len(faces)), uint64(_KEY_SIZE)
    for board in range(len(boards)):
        for cell in range(cells):  # rng.sample: pick one of the dice left.
            pool[cell], bounds[cell] = cell, cells - cell
        at = _pick(key, draws, at, shifts, bounds, picks)
        for cell in range(cells):  # rng.choice: pick a face of each die.
            die_at[cell] = die = pool[picks[cell]]
            pool[picks[cell]], bounds[cell] = pool[cells - cell - _ONE], face_counts[die]
        at = _pick(key, draws, at, shifts, bounds, picks)
        for cell in range(cells):
            boards[board, cell] = faces[die_at[cell], picks[cell]]


@internal
def _pick(
    key: Draws, draws: Draws, at: Any, shifts: Numbers, bounds: Numbers, picks: Numbers
) -> Any:
    """Pick a number below each bound, with the draws from `at` on. Returns the first one left."""
    count, index = uint64(len(picks)), uint64(0)
    while index < count:
        if at == _KEY_SIZE:
            _next_draws(key, draws)
            at = uint64(0)
        picks[index] = pick = uint64(draws[at]) >> shifts[bounds[index]]
        index += uint64(pick < bounds[index])
        at += _ONE
    return at


@internal
def _next_draws(key: Draws, draws: Draws) -> None:
    """A round of Python's generator, the Mersenne Twister. NumPy's does not use vectors."""
    for at in range(_KEY_SIZE - 397):
        key[at] = _twisted(key[at], key[at + 1], key[at + 397])
    for at in range(_KEY_SIZE - 397, _KEY_SIZE - 1):
        key[at] = _twisted(key[at], key[at + 1], key[at + 397 - _KEY_SIZE])
    key[_KEY_SIZE - 1] = _twisted(key[_KEY_SIZE - 1], key[0], key[396])
    for at in range(_KEY_SIZE):
        bits = key[at] ^ key[at] >> 11
        bits ^= bits << 7 & 0x9D2C5680
        bits ^= bits << 15 & 0xEFC60000
        draws[at] = bits ^ bits >> 18


@inlined
def _twisted(here: int, following: int, far: int) -> int:
    bits = here & 0x80000000 | following & 0x7FFFFFFF
    return far ^ bits >> 1 ^ (bits & 1) * 0x9908B0DF
