"""Proofs that no board can meet an order. Finding none does not prove that a board can."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from math import prod
from random import Random

from wordwh.boggle.engine.board import Tiles
from wordwh.boggle.engine.hiding import Layout, avoided_within, clean_tilings, tiles_needed
from wordwh.boggle.engine.order import UNLIMITED, Order
from wordwh.mentions import flag
from wordwh.text import counted, listed

# Together these keep the attempt to rule out every layout of the theme words under a second.
_MOST_TILINGS = 64
_PROOF_STEPS = 40_000


def why_impossible(order: Order) -> str | None:
    checks = (_theme_words, _theme_together, _long_word, _totals, _too_few_words, _useless_dice)
    return next((reason for check in checks for reason in check(order)), None)


def why_not_spread(order: Order, words: Sequence[str]) -> list[str]:
    """Why some of these words can be on no board, alone or else beside the theme."""
    reasons = list(_theme_words(replace(order, theme=words)))
    if reasons or not order.theme:
        return reasons
    together = (replace(order, theme=sorted({*order.theme, word})) for word in words)
    return list(islice((reason for it in together for reason in _theme_together(it)), 1))


def _theme_words(order: Order) -> Iterator[str]:
    for word in order.theme:
        tilings, why_not = order.speller.spell(word)
        if why_not:
            yield f'no board can hold "{word}": {why_not}'
        elif word in order.avoided:
            yield f'"{word}" is both included and avoided'
        elif not clean_tilings(word, order):
            within = avoided_within(tilings[0], order.avoided)
            yield f'every board with "{word}" also has "{within}", which is avoided'


def _theme_together(order: Order) -> Iterator[str]:
    choices = [clean_tilings(word, order) for word in order.theme]
    if len(choices) < 2 or prod(map(len, choices)) > _MOST_TILINGS:
        return
    ways = list(product(*choices))
    words = listed([f'"{word}"' for word in order.theme])
    shortages = [_shortage(way, order) for way in ways]
    if all(shortages):
        yield f"no board can hold {words} together: {shortages[-1]}"
    elif all(Layout(it, order, Random(0), _PROOF_STEPS // len(ways)).is_impossible for it in ways):
        yield f"no board can hold {words} together: every way to lay them out fails"


def _shortage(tilings: tuple[Tiles, ...], order: Order) -> str | None:
    return order.speller.shortage(tuple(sorted(tiles_needed(tilings).elements())))


def _long_word(order: Order) -> Iterator[str]:
    if not order.needs_long_word:
        return
    wanted = f"word of {order.longest} letters or more"
    theme = [clean_tilings(word, order) for word in order.theme]
    # A theme word with several tilings is left out, which can only make the others fit better.
    fixed = tuple(tilings[0] for tilings in theme if len(tilings) == 1)
    tilings = (it for word in _with_room(order) for it in clean_tilings(word, order))
    if not order.long_words:
        yield f"the list has no {wanted}"
    elif all(_shortage((*fixed, it), order) for it in tilings):
        beside = " beside the included words" if fixed else ""
        clean = " without an avoided word" if order.avoided else ""
        yield f"no {wanted} fits these dice and this grid{beside}{clean}"


def _with_room(order: Order) -> Iterator[str]:
    """The long words, less those that a count of letters rules out, which is far quicker."""
    tiles = order.edition.tiles
    # Each of these letters takes a cell of its own, since no longer tile has it.
    alone = set(tiles) - {letter for tile in tiles if len(tile) > 1 for letter in tile}
    theme = {it: max((word.count(it) for word in order.theme), default=0) for it in alone}
    spare, shown = order.edition.cell_count - sum(theme.values()), set("".join(tiles))
    for word in filter(shown.issuperset, order.long_words):
        if sum(max(word.count(it) - theme[it], 0) for it in alone.intersection(word)) <= spare:
            yield word


def _totals(order: Order) -> Iterator[str]:
    """Compare the ranges with each other, and with the words that every board must have."""
    points, words = order.edition.points, order.words
    scores = [points(length) for length in set(map(len, order.playable))] or [0]
    certain = [len(word) for word in order.theme for _ in range(order.listed[word])]
    fewest, certain_points = len(certain), sum(map(points, certain))
    if order.needs_long_word:
        certain_points += min(map(points, set(map(len, order.long_words))))
        fewest += 1
    if order.every_tile:
        fewest = max(fewest, 1)
    if fewest > words.most:
        needed = counted(fewest, "word")
        yield f"the other conditions need {needed}, and {flag('--words')} is {words}"
    fewest = max(fewest, words.least)
    least_points = max(certain_points, fewest * min(scores))
    if least_points > order.points.most:
        yield (
            f"the other conditions give at least {counted(least_points, 'point')}, "
            f"and {flag('--points')} is {order.points}"
        )
    if words.most != UNLIMITED and words.most * max(scores) < order.points.least:
        yield (
            f"{counted(words.most, 'word')} can score at most {words.most * max(scores):,}, "
            f"and {flag('--points')} is {order.points}"
        )


def _too_few_words(order: Order) -> Iterator[str]:
    """Count the words that could be on some board, but only until there are enough."""
    word_count = points = 0
    for word in _possible_words(order):
        word_count += order.listed[word]
        points += order.listed[word] * order.edition.points(len(word))
        if word_count >= order.words.least and points >= order.points.least:
            return
    if word_count == 0:
        allowed = " that is allowed" if order.avoided else ""
        yield f"these dice can spell no word of the list{allowed}"
    else:
        yield (
            f"only {counted(word_count, 'word')} of the list can be on a board at all, "
            f"worth {counted(points, 'point')}"
        )


def _useless_dice(order: Order) -> Iterator[str]:
    if not order.every_tile:
        return
    text = " ".join(order.playable)
    useful = {tile for tile in order.edition.tiles if tile in text}
    count = sum(not useful.isdisjoint(die) for die in order.edition.dice)
    if count < order.cells_to_use:
        yield (
            f"every tile cannot be used: only {counted(count, 'die has', 'dice have')} a face "
            "that is in a word of the list"
        )


def _possible_words(order: Order) -> Iterator[str]:
    """Those that are not avoided, and have no letter that the dice lack."""
    letters = set("".join(order.edition.tiles))
    return (it for it in order.playable if letters.issuperset(it) and it not in order.avoided)
