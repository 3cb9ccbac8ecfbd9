"""Designing dice that show a player many different words.

Each round plays the dice so far, and looks at the words that came up only once in 100 games: more
chance for such words is what adds different ones. Tiles get faces in proportion to their use in
those words. A die shows one face at a time, so tiles that seldom meet in them then share a die.

Every choice is made in whole numbers or fractions, so a seed gives the same dice on any machine.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random

import numpy as np

from wordwh.boggle.engine.edition import Die, Edition
from wordwh.boggle.engine.series import Integers, played
from wordwh.boggle.engine.solver import Solver
from wordwh.parallel.workers import Workers

FACES = 6
ROUNDS = 10
ROUND_BOARDS = 20_000
# The first round has no games to look at, and takes the words of up to so many letters.
_FIRST_LONGEST = 8


def designed_dice(
    words: Sequence[str],
    tiles: Sequence[str],
    rules: Edition,
    seed: int,
    workers: Workers,
    advance: Callable[[int], None],
) -> tuple[Die, ...]:
    """The best round's dice for the grid of `rules`. Every tile has a face."""
    solver = Solver(words, replace(rules, dice=(tuple(tiles),)))
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    word_ids = np.flatnonzero(lengths <= max(_FIRST_LONGEST, lengths.min()))
    totals: dict[tuple[Die, ...], int] = {}
    for number in range(ROUNDS):
        uses, meetings = _tile_use(words, word_ids, solver.edition)
        face_counts = _shared_out(uses, rules.cell_count * FACES)
        dealt = _dealt(face_counts, meetings, Random(f"{seed}/deal/{number}"))
        dice = tuple(sorted(_die([solver.edition.tiles[it] for it in ids]) for ids in dealt))
        games = played(solver, replace(rules, dice=dice), f"{seed}/design", ROUND_BOARDS, workers)
        totals[dice] = int(games.different_counts.sum())
        if len(games.single_word_ids):  # A tiny list may have none.
            word_ids = games.single_word_ids
        advance(ROUND_BOARDS)
    return max(totals, key=totals.__getitem__)


def _tile_use(
    words: Sequence[str], word_ids: Integers, edition: Edition
) -> tuple[Integers, Integers]:
    """How often these words use each tile, and each pair of tiles. A word may come repeatedly."""
    different_ids, repeats = np.unique(word_ids, return_counts=True)
    texts = np.array([edition.spelling.letters(words[it]) for it in different_ids])
    counts = np.stack([np.strings.count(texts, tile) for tile in edition.tiles])
    uses = counts @ repeats
    return uses, (counts * repeats) @ counts.T - np.diag(uses)


def _shared_out(uses: Integers, face_count: int) -> list[int]:
    """Each tile's number of faces: one, and the rest by Sainte-Laguë's rule for seats."""
    counts = [1] * len(uses)
    while sum(counts) < face_count:
        claims = [Fraction(use, 2 * it + 1) for use, it in zip(uses.tolist(), counts, strict=True)]
        counts[claims.index(max(claims))] += 1
    return counts


def _dealt(face_counts: list[int], meetings: Integers, rng: Random) -> list[list[int]]:
    """Each die's tile ids. After a random deal, it makes the best swap while any saves cost."""
    tile_of_face = np.repeat(np.arange(len(face_counts)), face_counts)
    costs = _sharing_costs(tile_of_face, face_counts, meetings)
    faces = np.array(sorted(range(len(tile_of_face)), key=lambda _: rng.random()))
    die_at = np.arange(len(faces)) // FACES
    while True:
        between = costs[np.ix_(faces, faces)]
        # At [a, b], what the face at a would cost on the die of the face at b.
        on_die = between.reshape(len(faces), -1, FACES).sum(axis=2)[:, die_at]
        saved = on_die.diagonal()[:, None] - (on_die - between)
        saved = (saved + saved.T) * (die_at[:, None] != die_at)
        if saved.max() <= 0:
            return tile_of_face[faces].reshape(-1, FACES).tolist()  # type: ignore[no-any-return]
        a, b = divmod(saved.argmax(), len(faces))
        faces[[a, b]] = faces[[b, a]]


def _sharing_costs(tile_of_face: Integers, face_counts: list[int], meetings: Integers) -> Integers:
    """For two faces on one die, the meetings of their tiles that are lost, in thousandths."""
    of_tiles = meetings * 1000 // np.outer(face_counts, face_counts)
    costs: Integers = of_tiles[np.ix_(tile_of_face, tile_of_face)]
    # With every t on one die, no board could have "letter". So one t must stay off the others' die.
    barred = costs.sum() + 1
    for tile, count in enumerate(face_counts):
        if count <= FACES:
            first, *others = np.flatnonzero(tile_of_face == tile)
            costs[first, others] = costs[others, first] = barred
    np.fill_diagonal(costs, 0)
    return costs


def _die(tiles: list[str]) -> Die:
    """Vowel signs and other marks come first, or a file's reader would join them to a letter."""
    return tuple(sorted(tiles, key=lambda tile: (tile[0].isalpha(), tile)))
