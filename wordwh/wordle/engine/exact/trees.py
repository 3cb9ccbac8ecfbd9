"""An opener's best decision tree, as the game that it plays against each answer."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing

from wordwh.wordle.engine.clues import Turn
from wordwh.wordle.engine.exact.arrays import Candidates
from wordwh.wordle.engine.exact.game import EVERY_GUESS, Branch, Game
from wordwh.wordle.engine.limits import NO_TREE, QUICK_WIDTH, TURNS
from wordwh.wordle.engine.strategy import DeadEnd

Played = tuple[Turn, ...]  # Its last guess is the answer.


def best_tree(
    game: Game,
    opener: str,
    *,
    width: int = EVERY_GUESS,
    turns: int = TURNS,
    workers: int | None = 1,
    advance: Callable[[int], object] = int,
) -> list[Played] | DeadEnd:
    """`advance` is called with each further number of answers done."""
    first = game.number_of[opener]

    def solved(group: Candidates) -> list[Played] | DeadEnd:
        search, limit = game.search(), NO_TREE
        if width > QUICK_WIDTH:  # A good tree to beat makes the wide search much shorter.
            limit = search.cost_with(group, first, turns, width=QUICK_WIDTH) + 1
        cost = search.cost_with(group, first, turns, limit, width)
        if cost == NO_TREE:
            return DeadEnd(game.turn(first, group[0]), len(group), width >= len(game.words))
        return list(_games(game, Branch(group, cost, first), turns, width))

    games: list[Played] = [(game.turn(first, first),)] if first < len(game.answers) else []
    advance(len(games))
    with closing(game.results(solved, game.groups(game.answers, first), workers)) as results:
        for result in results:
            if isinstance(result, DeadEnd):
                return result
            games += result
            advance(len(result))
    return sorted(games, key=lambda played: played[-1].guess)


def lower_bound(game: Game, opener: str) -> int:
    """What the opener costs at least, from the bounds of every second guess."""
    return game.search().cost_with(game.answers, game.number_of[opener], TURNS, width=0)


def cost_of(game: Game, games: list[Played]) -> int:
    return sum(len(it) * int(game.weights[game.number_of[it[-1].guess]]) for it in games)


def total_and_mean(game: Game, opener: str, cost: int, width: int) -> tuple[int, float]:
    """Of the tree of this width and cost. Only the mean is weighted."""
    if not game.is_weighted:
        return cost, cost / len(game.answers)
    games = list(_games(game, Branch(game.answers, cost, game.number_of[opener]), TURNS, width))
    mean = math.fsum(len(it) * game.shares[game.number_of[it[-1].guess]] for it in games)
    return sum(map(len, games)), mean


def _games(game: Game, branch: Branch, turns: int, width: int) -> Iterator[Played]:
    """The search keeps no tree, so ask it again at each position. Its memo makes that quick."""
    candidates, cost, guess = branch
    if guess in candidates.tolist():
        yield (game.turn(guess, guess),)
        if len(candidates) == 1:
            return
    search = game.search()
    if search.cost_with(candidates, guess, turns, cost + 1, width) != cost:
        raise AssertionError("the search contradicts itself")  # Its branches would be unfinished.
    for following in search.branches():
        turn = game.turn(guess, following.candidates[0])
        yield from ((turn, *rest) for rest in _games(game, following, turns - 1, width))
