"""How much of a game's length was the player's doing, and how much was luck."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wordwh.errors import UserError
from wordwh.wordle.engine.exact.arrays import Candidates
from wordwh.wordle.engine.exact.ranking import (
    MOST_CANDIDATES_PROVEN,
    TOO_ALIKE,
    best_in_seconds,
    widen,
)
from wordwh.wordle.engine.exact.table import EVERY_GUESS, Budget, ClueTable
from wordwh.wordle.engine.limits import MAX_TURNS, NO_TREE
from wordwh.wordle.engine.outcomes import Advance, ignore_progress

MOST_ROUNDING = 1e-6  # Of a word's share of a position.
STEPS = 6  # Of progress: three searches for the best opener, and three for the rest.


class ReviewedTurn(NamedTuple):
    turn: int
    guess: str
    clue: str
    candidate_count: int
    remaining_count: int
    expected_guesses: float
    best_guess: str
    best_expected_guesses: float
    cost: float
    luck: float
    is_proven: bool


class _Value(NamedTuple):
    """The least cost known for some candidates, and the guess that has it."""

    cost: int
    guess: int
    is_proven: bool


class _Group(NamedTuple):
    """Candidates that one of the game's guesses could have left."""

    turn_index: int
    guess: int
    candidates: Candidates


def reviewed(
    table: ClueTable, guesses: Sequence[str], answer: str, advance: Advance = ignore_progress
) -> list[ReviewedTurn]:
    """Only the last guess may be the answer, and in hard mode all must keep their hints."""
    hidden = table.number_of[answer]
    played = [table.number_of[word] for word in guesses]
    positions = [table.answers]
    for guess in played:
        before = positions[-1]
        positions.append(before[table.clues[before, guess] == table.clues[hidden, guess]])
    rows = _reviewed(table, played, hidden, positions, advance)
    for index, position in enumerate(positions[1:-1], 1):
        if table.rounding_error(position) > MOST_ROUNDING:
            # Only light words remain, so review the rest with their weights rounded afresh.
            turns = [table.turn(guess, hidden) for guess in played[:index]]
            later = reviewed(table.narrowed(position, turns), guesses[index:], answer)
            return joined([*rows[:index], *later])
    return rows


def joined(rows: Sequence[ReviewedTurn]) -> list[ReviewedTurn]:
    """Number turns that were reviewed apart, and make each one's luck lead to the next."""
    lucky = [
        row._replace(luck=row.expected_guesses - 1 - following.best_expected_guesses)
        for row, following in pairwise(rows)
    ]
    return [row._replace(turn=number) for number, row in enumerate([*lucky, rows[-1]], 1)]


def _reviewed(
    table: ClueTable, played: list[int], hidden: int, positions: list[Candidates], advance: Advance
) -> list[ReviewedTurn]:
    costs, is_proven = best_in_seconds(table, 1, table.words, advance)
    [opening] = (_Value(cost, table.number_of[word], is_proven) for word, cost in costs.items())
    groups = [
        _Group(index, guess, candidates)
        for index, guess in enumerate(played)
        for candidates in table.groups(positions[index], guess)
    ]
    groups.sort(key=lambda group: len(group.candidates))
    # By turn, and then by the clue's code.
    values: list[dict[int, _Value]] = [{} for _ in played]
    for group, value in zip(groups, _values(table, groups, advance), strict=True):
        values[group.turn_index][int(table.clues[group.candidates[0], group.guess])] = value
    if any(it.cost >= NO_TREE for some in values for it in some.values()):
        raise UserError(TOO_ALIKE)

    # Last turn first: a player may beat the best found, and the earlier turns must count that.
    rows = []
    for index, guess in reversed(list(enumerate(played))):
        weight, after = table.weight(positions[index]), positions[index + 1]
        outcomes = values[index]
        own = weight + sum(value.cost for value in outcomes.values())
        code_before = int(table.clues[hidden, played[index - 1]])
        best = values[index - 1][code_before] if index else opening
        if own <= best.cost:
            best = _Value(own, guess, best.is_proven)
            if index:
                values[index - 1][code_before] = best
        left = 0 if guess == hidden else outcomes[int(table.clues[hidden, guess])].cost
        left_weight = table.weight(after)
        rows.append(
            ReviewedTurn(
                index + 1,
                *table.turn(guess, hidden),
                candidate_count=len(positions[index]),
                remaining_count=0 if guess == hidden else len(after),
                expected_guesses=own / weight,
                best_guess=table.words[best.guess],
                best_expected_guesses=best.cost / weight,
                cost=(own - best.cost) / weight,
                # In integers until the end, so that no luck is exactly 0.
                luck=((own - weight) * left_weight - left * weight) / (weight * left_weight),
                is_proven=best.is_proven and all(it.is_proven for it in outcomes.values()),
            )
        )
    return rows[::-1]


def _values(table: ClueTable, groups: Sequence[_Group], advance: Advance) -> list[_Value]:
    """What each group costs after its clue."""
    values = [_Value(NO_TREE, 0, is_proven=False)] * len(groups)

    def improve(number: int, width: int, budget: Budget | None) -> None:
        _, guess, candidates = groups[number]
        if width == EVERY_GUESS and len(candidates) > MOST_CANDIDATES_PROVEN:
            return
        # The guess that led here leaves these candidates in one group, with its hints to keep.
        search, limit = table.search(), values[number].cost + table.weight(candidates) + 1
        cost = search.cost_with(candidates, guess, MAX_TURNS, limit, width, budget)
        if cost < min(limit, NO_TREE):
            [branch] = search.branches()
            values[number] = _Value(branch.cost, branch.guess, width == EVERY_GUESS)

    def improve_all(width: int, budget: Budget | None) -> None:
        list(table.results(lambda number: improve(number, width, budget), range(len(groups))))

    widen(improve_all, advance)
    return values
