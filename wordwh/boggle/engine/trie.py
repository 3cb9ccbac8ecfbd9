"""A word list as a trie over an edition's tiles, in flat arrays.

Nodes are in breadth-first order, so the short prefixes that most searches stop at share the cache.
A node's children lie side by side in tile order. The child for tile t is the first child plus the
number of bits below t in the node's mask. Two tilings of one prefix, [in] and i-n, share children.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.twins import copy_counts
from wordwh.compiling import compiled, inlined
from wordwh.limits import MAX_WORD_LENGTH

Indexes = NDArray[np.int64]


class Trie(NamedTuple):
    # Two numbers a node: a mask of its children's tiles, whose top bit says that the node ends a
    # word, and the index of its first child. They have 32 bits if that is enough, to save cache.
    nodes: NDArray[Any]
    # The solver keeps a tally per word. Tallies are in node order, so short words' lie together.
    tally_of_node: NDArray[np.uint32]
    word_of_tally: NDArray[np.int32]
    points_of_tally: NDArray[np.uint32]
    # Words with the same letters share the first one's tally, whose points are for all of them.
    twins: dict[int, list[int]]


def build_trie(words: Sequence[str], edition: Edition) -> Trie:
    """`words` are distinct and in code point order. A word's id is its index."""
    keys = edition.spelling.keys(words)
    letters, starts = _code_points(keys.keys)
    longest_tile = max(map(len, edition.tiles), default=1)
    masks, firsts, tally_of_node, key_of_tally = _build(
        letters, starts, *_code_points(edition.tiles), longest_tile, edition.min_length
    )
    width = 32 if len(edition.tiles) < 32 and edition.cell_count <= 32 else 64
    masks |= (tally_of_node >= 0).astype(np.uint64) << np.uint64(width - 1)
    nodes = np.empty((len(masks), 2), f"uint{width}")
    nodes[:, 0], nodes[:, 1] = masks, firsts
    points = np.array([edition.points(n) for n in range(MAX_WORD_LENGTH + 1)], np.uint32)
    points_of_tally = points[np.diff(starts)[key_of_tally] - 1]
    word_of_tally = key_of_tally if keys.keys is words else np.array(keys.word_ids)[key_of_tally]
    if keys.twins:
        points_of_tally *= copy_counts(word_of_tally, keys.twins).astype(np.uint32)
    return Trie(
        nodes=nodes.ravel(),
        tally_of_node=tally_of_node.astype(np.uint32),
        word_of_tally=word_of_tally.astype(np.int32),
        points_of_tally=points_of_tally,
        twins=keys.twins,
    )


def _code_points(texts: Sequence[str]) -> tuple[NDArray[np.uint32], Indexes]:
    """Code points with a 0 after each text, and where each text starts."""
    letters = np.frombuffer("\0".join([*texts, ""]).encode("utf-32-le"), np.uint32)
    return letters, np.concatenate(([0], np.flatnonzero(letters == 0) + 1))


@compiled()
def _build(
    letters: NDArray[np.uint32],
    starts: Indexes,
    tile_letters: NDArray[np.uint32],
    tile_starts: Indexes,
    longest_tile: int,
    min_length: int,
) -> tuple[NDArray[np.uint64], Indexes, Indexes, Indexes]:
    """Each node's mask, first child and tally (-1 if it ends no word), and each tally's word.

    The words are sorted, so those that start with a node's prefix are a range, `low` to `high`.
    """
    word_count = len(starts) - 1
    # A prefix's key is the index in `letters` at which it ends in the first word that has it.
    node_of_prefix = np.full(len(letters) + 1, -1, np.int32)
    # At most one node for each length of tile ends at any one letter.
    capacity = len(letters) * longest_tile + 1
    ranges = np.empty((capacity, 3), np.int32)  # low, high, and the length of the prefix
    masks = np.empty(capacity, np.uint64)
    firsts = np.empty(capacity, np.int64)
    tally_of_node = np.empty(capacity, np.int64)
    word_of_tally = np.empty(word_count, np.int64)
    ranges[0, 0], ranges[0, 1], ranges[0, 2] = 0, word_count, 0
    node, node_count, tally_count = -1, 1, 0
    while (node := node + 1) < node_count:
        low, high, depth = ranges[node, 0], ranges[node, 1], ranges[node, 2]
        earlier = node_of_prefix[starts[low] + depth]
        if earlier >= 0:  # Another tiling reached this prefix first.
            masks[node], firsts[node] = masks[earlier], firsts[earlier]
            tally_of_node[node] = tally_of_node[earlier]
            continue
        node_of_prefix[starts[low] + depth] = node
        masks[node], firsts[node], tally_of_node[node] = 0, node_count, -1
        if depth >= min_length and letters[starts[low] + depth] == 0:
            tally_of_node[node], word_of_tally[tally_count] = tally_count, low
            tally_count += 1
        for tile in range(len(tile_starts) - 1):
            at = tile_starts[tile]
            while low < high and _compare(letters, starts[low] + depth, tile_letters, at) < 0:
                low += 1
            if low == high:
                break
            end = low
            while end < high and _compare(letters, starts[end] + depth, tile_letters, at) == 0:
                end += 1
            if end > low:
                masks[node] |= np.uint64(1) << np.uint64(tile)
                ranges[node_count, 0], ranges[node_count, 1] = low, end
                ranges[node_count, 2] = depth + tile_starts[tile + 1] - at - 1
                node_count += 1
    used = slice(node_count)
    return masks[used], firsts[used], tally_of_node[used], word_of_tally[:tally_count]


@inlined
def _compare(
    letters: NDArray[np.uint32], at: int, tile_letters: NDArray[np.uint32], tile: int
) -> int:
    """0 if the text at `at` starts with the tile, else negative or positive as it sorts."""
    while tile_letters[tile] != 0 and letters[at] == tile_letters[tile]:
        at, tile = at + 1, tile + 1
    return 0 if tile_letters[tile] == 0 else -1 if letters[at] < tile_letters[tile] else 1
