"""A word list as a trie over an edition's tiles, in flat arrays.

Nodes are in breadth-first order, so the short prefixes that most searches stop at lie together.
A node's children lie side by side in tile order: the child for a tile is found by counting the
lower bits of the node's mask. Two tilings of one prefix, [in] and i-n, share their children.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from wordwh.boggle.engine.edition import Edition
from wordwh.limits import MAX_WORD_LENGTH

Indexes = NDArray[np.int64]


class Trie(NamedTuple):
    # Two numbers for each node: the mask of its children's tiles, with the top bit set if it ends a
    # word, and its first child. 32 bits where tiles and cells fit, so more stays in cache.
    nodes: NDArray[Any]
    # Words are counted in slots, numbered as the trie first reaches them, for the same reason.
    slot_of_node: NDArray[np.uint32]
    word_of_slot: NDArray[np.int32]
    points_of_slot: NDArray[np.uint16]
    word_count: int


def build_trie(words: Sequence[str], edition: Edition) -> Trie:
    """`words` are distinct and in code point order. A word's id is its index."""
    letters, starts = _packed(words)
    lengths = np.diff(starts) - 1
    masks, firsts, slot_of_node, word_of_slot = _build(
        letters, starts, *_packed(edition.tiles), edition.min_length
    )
    width = 32 if len(edition.tiles) < 32 and edition.cell_count <= 32 else 64
    masks |= (slot_of_node >= 0).astype(np.uint64) << np.uint64(width - 1)
    nodes = np.empty((len(masks), 2), f"uint{width}")
    nodes[:, 0], nodes[:, 1] = masks, firsts
    points = np.array([edition.points(n) for n in range(MAX_WORD_LENGTH + 1)], np.uint16)
    return Trie(
        nodes=nodes.ravel(),
        slot_of_node=slot_of_node.astype(np.uint32),
        word_of_slot=word_of_slot.astype(np.int32),
        points_of_slot=points[lengths[word_of_slot]],
        word_count=len(words),
    )


def _packed(texts: Sequence[str]) -> tuple[NDArray[np.uint32], Indexes]:
    """Code points with a 0 after each text, and where each text starts."""
    letters = np.frombuffer("\0".join([*texts, ""]).encode("utf-32-le"), np.uint32)
    return letters, np.concatenate(([0], np.flatnonzero(letters == 0) + 1))


@njit(cache=True, nogil=True)
def _build(
    letters: NDArray[np.uint32],
    starts: Indexes,
    tile_letters: NDArray[np.uint32],
    tile_starts: Indexes,
    min_length: int,
) -> tuple[NDArray[np.uint64], Indexes, Indexes, Indexes]:
    """A node is the range of words that share a prefix, which sorting keeps together."""
    word_count = len(starts) - 1
    # A prefix is named by where it ends in its first word. One node per tile length can end there.
    node_of_prefix = np.full(len(letters) + 1, -1, np.int32)
    longest_tile = 1
    for tile in range(len(tile_starts) - 1):
        longest_tile = max(longest_tile, tile_starts[tile + 1] - tile_starts[tile] - 1)
    capacity = len(letters) * longest_tile + 1
    ranges = np.empty((capacity, 3), np.int32)
    masks = np.empty(capacity, np.uint64)
    firsts = np.empty(capacity, np.int64)
    slot_of_node = np.empty(capacity, np.int64)
    word_of_slot = np.empty(word_count, np.int64)
    ranges[0, 0], ranges[0, 1], ranges[0, 2] = 0, word_count, 0
    node, node_count, slot_count = -1, 1, 0
    while (node := node + 1) < node_count:
        low, high, depth = ranges[node, 0], ranges[node, 1], ranges[node, 2]
        twin = node_of_prefix[starts[low] + depth]
        if twin >= 0:
            masks[node], firsts[node] = masks[twin], firsts[twin]
            slot_of_node[node] = slot_of_node[twin]
            continue
        node_of_prefix[starts[low] + depth] = node
        masks[node], firsts[node], slot_of_node[node] = 0, node_count, -1
        if depth >= min_length and letters[starts[low] + depth] == 0:
            slot_of_node[node], word_of_slot[slot_count] = slot_count, low
            slot_count += 1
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
    return (
        masks[:node_count],
        firsts[:node_count],
        slot_of_node[:node_count],
        word_of_slot[:slot_count],
    )


@njit(inline="always")
def _compare(
    letters: NDArray[np.uint32], at: int, tile_letters: NDArray[np.uint32], tile: int
) -> int:
    """0 if the text at `at` starts with the tile, else negative or positive as it sorts."""
    while tile_letters[tile] != 0 and letters[at] == tile_letters[tile]:
        at, tile = at + 1, tile + 1
    return 0 if tile_letters[tile] == 0 else -1 if letters[at] < tile_letters[tile] else 1
