"""The plainest solver, and the plainest dice: the independent answers for the kernels."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import factorial, prod

from wordwh.boggle.engine.edition import Edition


def edition_of(dice, columns, min_length=1):
    """`dice` is a list of lists of faces."""
    return Edition(
        "test",
        len(dice) // columns,
        columns,
        min_length,
        ("a",),
        tuple(map(tuple, dice)),
        ((1, 1),),
    )


def count_paths(tiles, columns, words):
    prefixes = {word[:end] for word in words for end in range(len(word) + 1)}
    found = Counter()

    def visit(path, text):
        if text in words:
            found[text] += 1
        for cell, tile in enumerate(tiles):
            is_near = not path or (
                abs(cell // columns - path[-1] // columns) <= 1
                and abs(cell % columns - path[-1] % columns) <= 1
            )
            if is_near and cell not in path and text + tile in prefixes:
                visit([*path, cell], text + tile)

    visit([], "")
    return found


def enumerate_exactly(edition, words):
    """Each word's probability and expected paths, over every way in which the dice can fall."""
    boards = Counter(tiles for order in permutations(edition.dice) for tiles in product(*order))
    ways = factorial(len(edition.dice)) * prod(map(len, edition.dice))
    hits, paths = Counter(), Counter()
    for tiles, count in boards.items():
        for word, path_count in count_paths(tiles, edition.columns, set(words)).items():
            hits[word] += count
            paths[word] += count * path_count
    return {word: (Fraction(hits[word], ways), Fraction(paths[word], ways)) for word in words}
