"""Branch and bound over whole decision trees.

A guess splits the candidates into groups, each with a lower bound on its cost. The bounds are
raised in stages, cheapest first, until their sum reaches the limit or all of them are exact. Most
guesses are refuted before any group is searched.
"""

from wordwh.wordle.engine.exact.arrays import (
    BEST,
    CODE,
    COST,
    GROUP_COUNT,
    GUESS_BITS,
    GUESS_MASK,
    MAX_WORK,
    NO_GUESS,
    SIZE,
    STAMP,
    START,
    WORK,
    Arrays,
    Candidates,
    Integers,
    entry,
    helper,
    signed,
    unsigned,
)
from wordwh.wordle.engine.exact.bounds import bound_from_candidates, bound_from_scan, scan
from wordwh.wordle.engine.exact.guess_queue import enqueue, sink
from wordwh.wordle.engine.exact.memo import key_of, recalled, remember
from wordwh.wordle.engine.limits import NO_TREE

MOST_TRIED_ALONE = 24  # In a larger group, no candidate is likely to tell the rest apart.
SHARE = 2
# The stages: try a group's own words, scan every guess, and then search, as often as it takes.
OWN_WORDS, SCAN, SEARCH = range(3)


@entry()
def cost_with(
    arrays: Arrays,
    candidates: Candidates,
    guess: int,
    turns: int,
    limit: int,
    width: int,
    depth: int,
) -> int:
    """The least cost of playing `guess` with `turns` left, or else a bound of at least `limit`.

    Each later position tries its `width` most promising guesses. A width of 0 searches nothing,
    and gives a lower bound. The result means nothing if the work counter has passed its maximum.
    An exact result leaves each group's best guess in arrays.groups.

    The loop over a group's guesses is here too, since numba cannot cache functions that call each
    other.
    """
    groups, queue, counters = arrays.groups[depth], arrays.queues[depth], arrays.counters
    turns -= 1
    total, open_count = _split(arrays, candidates, guess, turns, depth)
    hinting = guess if len(arrays.letters) else NO_GUESS
    stage = signed(OWN_WORDS)
    while width > 0 or stage < SEARCH:
        open_size = signed(0)
        for number in range(open_count):
            open_size += groups[number, SIZE] * (groups[number, BEST] == NO_GUESS)
        if open_size == 0 or total >= limit:
            break
        for number in range(open_count):
            # Large groups are the likeliest to break a limit. With none, a dead end is all that
            # can stop the search, and it is quickest to find in a small group.
            group = groups[number if limit < NO_TREE else open_count - 1 - number]
            if group[BEST] != NO_GUESS or total >= limit:
                continue
            words = arrays.members[depth, group[START] : group[START] + group[SIZE]]
            floor, best = group[COST], NO_GUESS
            if stage == OWN_WORDS and len(words) <= MOST_TRIED_ALONE:
                floor, best = bound_from_candidates(arrays, words, turns)
            key, known = (0, 0), 0
            if best == NO_GUESS:
                key = key_of(arrays, words, turns, width, guess, group[CODE])
                known, best = recalled(arrays.memo, key)
            cost = floor = max(floor, known)
            to_beat = _group_limit(limit, total, group[COST], len(words), open_size)
            open_size -= len(words)
            if stage == SCAN and known == 0:
                least_loss = scan(arrays, words, hinting, group[CODE], floor)
                cost, best = bound_from_scan(arrays, words, turns, least_loss, floor)
                remember(arrays.memo, key, len(words), cost, best)
            elif stage >= SEARCH and best == NO_GUESS and floor < to_beat:
                scan(arrays, words, hinting, group[CODE], signed(0))
                count, cost = enqueue(arrays.weights, arrays.losses, words, to_beat, queue)
                for _ in range(min(count, width)):
                    found, option = max(queue[0] >> GUESS_BITS, floor), queue[0] & GUESS_MASK
                    if found >= to_beat:  # So are the bounds of all that follow.
                        cost = min(cost, found)
                        break
                    count -= 1
                    sink(queue, count, signed(0), queue[count])
                    found = cost_with(arrays, words, option, turns, to_beat, width, depth + 1)
                    if counters[WORK] > counters[MAX_WORK]:
                        return NO_TREE
                    cost = min(cost, found)
                    if found < to_beat:
                        to_beat, best = found, option
                remember(arrays.memo, key, len(words), cost, best)
            total += cost - group[COST]
            group[COST], group[BEST] = cost, best
            if cost >= NO_TREE:
                return NO_TREE
        stage += 1
    return min(total, NO_TREE)


@helper(error_model="numpy")
def _group_limit(limit: int, total: int, cost: int, size: int, open_size: int) -> int:
    """How far to raise a group's bound: by twice its share of what is missing.

    Raising every bound a little is far cheaper than raising one a lot.
    """
    if limit >= NO_TREE:
        return NO_TREE
    missing = limit - total
    return cost + min(missing, SHARE * missing * size // open_size + 1)


@helper(forceinline=True)
def _split(
    arrays: Arrays, candidates: Candidates, guess: int, turns: int, depth: int
) -> tuple[int, int]:
    """Sort the candidates into groups, and return the sum of their bounds and how many are open.

    A group of three or more is open. Those come first, largest first. The win is left out.
    """
    groups, members = arrays.groups[depth], arrays.members[depth]
    clues, weights, stamps, counters = arrays.clues, arrays.weights, arrays.stamps, arrays.counters
    column = unsigned(guess)
    # A clue's stamp is this plus the number of its group.
    first = counters[STAMP] + 2
    count = total = 0
    for at in range(len(candidates)):
        answer = candidates[at]
        total += weights[answer]
        if answer != column:
            code = clues[answer, column]
            if stamps[code] < first:
                stamps[code] = first + count
                groups[count, SIZE], groups[count, CODE], groups[count, BEST] = 0, code, answer
                groups[count, COST] = -signed(weights[answer])
                count += 1
            own = unsigned(stamps[code] - first)
            groups[own, SIZE] += 1
            groups[own, COST] += 2 * weights[answer]
    counters[STAMP] = first + count
    if depth == 0:
        counters[GROUP_COUNT] = count
    counters[WORK] += 4 * len(candidates)
    end = 0
    for number in range(count):
        end += groups[number, SIZE]
        groups[number, START] = end
        total += groups[number, COST] if min(groups[number, SIZE], 2) <= turns else NO_TREE
    for at in range(len(candidates) - 1, -1, -1):
        answer = candidates[at]
        if answer != column:
            own = unsigned(stamps[clues[answer, column]] - first)
            groups[own, START] -= 1
            members[groups[own, START]] = answer
    open_count = signed(0)
    for number in range(count):
        if groups[number, SIZE] > 2:
            groups[number, BEST] = NO_GUESS
            _swap(groups, number, open_count)
            at = open_count
            while at > 0 and groups[at - 1, SIZE] < groups[at, SIZE]:
                _swap(groups, at - 1, at)
                at -= 1
            open_count += 1
    return total, open_count


@helper()
def _swap(rows: Integers, a: int, b: int) -> None:
    for column in range(BEST + 1):
        rows[a, column], rows[b, column] = rows[b, column], rows[a, column]
