"""An opener's best decision tree, as the game that it plays against each answer."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing

from wordwh.wordle.engine.exact.arrays import Candidates
from wordwh.wordle.engine.exact.table import EVERY_GUESS, Branch, ClueTable
from wordwh.wordle.engine.kernel import clue_blocks, letters_of
from wordwh.wordle.engine.limits import (
    DEFAULT_WIDTH,
    MAX_PAIRS_HELD,
    MAX_PAIRS_RATED,
    NO_TREE,
    TURNS,
    check_pair_count,
)
from wordwh.wordle.engine.outcomes import Advance, DeadEnd, Game, ignore_progress

ANSWERS_PER_PART = 1000


def best_tree(
    table: ClueTable,
    opener: str,
    *,
    width: int = EVERY_GUESS,
    turns: int = TURNS,
    workers: int | None = 1,
    advance: Advance = ignore_progress,
) -> list[Game] | DeadEnd:
    """`advance` is called with each further number of answers done."""
    first = table.number_of[opener]

    def solved(group: Candidates) -> list[Game] | DeadEnd:
        search, limit = table.search(), NO_TREE
        if width > DEFAULT_WIDTH:  # A good tree to beat makes the wide search much shorter.
            limit = search.cost_with(group, first, turns, width=DEFAULT_WIDTH) + 1
        cost = search.cost_with(group, first, turns, limit, width)
        if cost == NO_TREE:
            return DeadEnd(table.turn(first, group[0]).clue, len(group))
        return list(_games(table, Branch(group, cost, first), turns, width))

    games: list[Game] = [(table.turn(first, first),)] if first < len(table.answers) else []
    advance(len(games))
    with closing(table.results(solved, table.groups(table.answers, first), workers)) as results:
        for result in results:
            if isinstance(result, DeadEnd):
                return result
            games += result
            advance(len(result))
    return sorted(games, key=lambda game: game[-1].guess)


def tables_by_first_clue(
    opener: str, answers: Sequence[str], guesses: Sequence[str], *, hard: bool
) -> Iterator[ClueTable]:
    """A list that is too large for one table, in parts. Each first clue's tree stands alone."""
    check_pair_count(len(guesses), len(answers), MAX_PAIRS_RATED)
    (codes,) = clue_blocks(letters_of([opener]), letters_of(answers))
    groups = defaultdict(list)
    for answer, code in zip(answers, codes[0].tolist(), strict=True):
        groups[code].append(answer)
    check_pair_count(len(guesses), max(map(len, groups.values())), MAX_PAIRS_HELD)
    parts: list[list[str]] = []
    for group in sorted(groups.values(), key=len):
        if parts and len(parts[-1]) + len(group) <= ANSWERS_PER_PART:
            parts[-1] += group
        else:
            parts.append(group)
    return (ClueTable(part, guesses, hard=hard) for part in parts)


def lower_bound(table: ClueTable, opener: str) -> int:
    """What the opener costs at least, from the bounds of every second guess."""
    return table.search().cost_with(table.answers, table.number_of[opener], TURNS, width=0)


def cost_of(table: ClueTable, games: list[Game]) -> int:
    return sum(len(it) * int(table.weights[table.number_of[it[-1].guess]]) for it in games)


def total_and_mean(table: ClueTable, opener: str, cost: int) -> tuple[int, float]:
    """Of the tree of the default width that has this cost. Only the mean is weighted."""
    if not table.is_weighted:
        return cost, cost / len(table.answers)
    root = Branch(table.answers, cost, table.number_of[opener])
    games = list(_games(table, root, TURNS, DEFAULT_WIDTH))
    mean = math.fsum(len(it) * table.shares[table.number_of[it[-1].guess]] for it in games)
    return sum(map(len, games)), mean


def branches_of(
    table: ClueTable, branch: Branch, turns: int, width: int, least_size: int = 1
) -> list[Branch]:
    """The search keeps no tree, so ask it again at each position. Its memo makes that quick."""
    search, (candidates, cost, guess) = table.search(), branch
    if search.cost_with(candidates, guess, turns, cost + 1, width) != cost:
        raise AssertionError("the search contradicts itself")  # Its branches would be unfinished.
    return search.branches(least_size)


def _games(table: ClueTable, branch: Branch, turns: int, width: int) -> Iterator[Game]:
    candidates, _, guess = branch
    if guess in candidates.tolist():
        yield (table.turn(guess, guess),)
        if len(candidates) == 1:
            return
    for following in branches_of(table, branch, turns, width):
        turn = table.turn(guess, following.candidates[0])
        yield from ((turn, *rest) for rest in _games(table, following, turns - 1, width))
