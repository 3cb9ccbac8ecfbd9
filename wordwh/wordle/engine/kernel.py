"""Clues in bulk: every guess against every answer.

A clue's code is its colours as a number in base 3, first letter first: b is 0, y is 1, g is 2.
The kernel is whole-array numpy, so that `wordle next` waits for no compiler.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from wordwh.wordle.engine.clues import COLOURS, HardRule, Turn

Letters = NDArray[np.uint32]  # A row per word and a code point per letter.
Codes = NDArray[np.uint16]  # 3 ** 10 codes fit in 16 bits.
Mask = NDArray[np.bool_]

PAIRS_PER_BLOCK = 250_000  # Small enough for the processor's cache.


def letters_of(words: Sequence[str]) -> Letters:
    """Words of one length as an array."""
    text = "".join(words).encode("utf-32-le")
    return np.frombuffer(text, dtype="<u4").reshape(len(words), -1)


def code_of(clue: str) -> int:
    return sum(COLOURS.index(colour) * 3**power for power, colour in enumerate(reversed(clue)))


def clue_of(code: int, length: int) -> str:
    return "".join(COLOURS[code // 3**power % 3] for power in reversed(range(length)))


def clue_blocks(guesses: Letters, answers: Letters) -> Iterator[Codes]:
    """The codes of all pairs, a row per guess and a column per answer, some rows at a time."""
    alphabet, numbers = np.unique(guesses, return_inverse=True)
    numbers = numbers.reshape(guesses.shape)
    has_at = answers.T[:, None, :] == alphabet[None, :, None]  # position, letter, answer
    copies = has_at.sum(axis=0, dtype=np.uint8)  # letter, answer
    step = max(1, PAIRS_PER_BLOCK // len(answers))
    for start in range(0, len(guesses), step):
        yield _block(numbers[start : start + step], has_at, copies)


def _block(guesses: NDArray[np.intp], has_at: Mask, copies: NDArray[np.uint8]) -> Codes:
    """A letter that is not green is yellow if the answer has a copy of it left unclaimed.

    Copies are claimed first by the same letter further left in the guess, or green further right.
    """
    length = guesses.shape[1]
    greens = [has_at[at, guesses[:, at]] for at in range(length)]
    codes = np.zeros(greens[0].shape, dtype=np.uint16)
    for at in range(length):
        is_same = guesses == guesses[:, at, None]
        unclaimed = copies[guesses[:, at]].view(np.int8)
        unclaimed -= is_same[:, :at].sum(axis=1, dtype=np.int8)[:, None]
        for later in range(at + 1, length):
            rows = np.flatnonzero(is_same[:, later])
            unclaimed[rows] -= greens[later][rows]
        codes *= 3
        codes += ((unclaimed > 0) | greens[at]).view(np.uint8) + greens[at]
    return codes


def paired_codes(guesses: Letters, answers: Letters) -> Codes:
    """The code of each guess against the answer in the same row."""
    by_guess, by_answer = guesses.T, answers.T
    is_green = by_guess == by_answer
    codes = np.zeros(len(guesses), np.uint16)
    for at, letter in enumerate(by_guess):
        unclaimed = ((by_answer == letter) & ~is_green).sum(axis=0, dtype=np.int8)
        unclaimed -= ((by_guess[:at] == letter) & ~is_green[:at]).sum(axis=0, dtype=np.int8)
        codes = 3 * codes + is_green[at] + (is_green[at] | (unclaimed > 0))
    return codes


def turns_of(guesses: Sequence[str], answer: str) -> list[Turn]:
    codes = paired_codes(letters_of(guesses), letters_of([answer] * len(guesses))).tolist()
    return [Turn(word, clue_of(code, len(word))) for word, code in zip(guesses, codes, strict=True)]


def fits(words: Letters, turns: Sequence[Turn]) -> Mask:
    """Which words, as the answer, would have given every one of these clues."""
    fitting = np.ones(len(words), dtype=np.bool_)
    for turn in turns:
        (codes,) = clue_blocks(letters_of([turn.guess]), words)
        fitting &= codes[0] == code_of(turn.clue)
    return fitting


def obeys(words: Letters, rule: HardRule) -> Mask:
    """Which words hard mode accepts as the next guess."""
    legal = np.ones(len(words), dtype=np.bool_)
    for at, letter in rule.greens:
        legal &= words[:, at] == ord(letter)
    for letter, least in rule.least_counts:
        legal &= (words == ord(letter)).sum(axis=1) >= least
    return legal
