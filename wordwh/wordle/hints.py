"""Hints that name no word. Each rests on the clues alone, since the answer is not known."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Literal

from wordwh.output.chances import chance
from wordwh.output.rows import Rows, typed_rows
from wordwh.spelling import spelt_out
from wordwh.text import counted
from wordwh.wordle.engine.clues import Turn

Hint = Literal["count", "letter", "first"]

_COLUMNS = {"hint": str, "value": str, "probability": float}
MOST_OF_THE_CHANCE = 0.95


def hint_rows(hint: Hint, chances: Mapping[str, float], turns: Sequence[Turn]) -> Rows:
    """`chances` has each word that could be the answer, likeliest first."""
    if hint == "count":
        return typed_rows(_COLUMNS, [(hint, str(len(chances)), None)], how_many_fit(chances))
    tried = {letter for turn in turns for letter in turn.guess}
    totals: defaultdict[str, float] = defaultdict(float)
    for word, probability in chances.items():
        for letter in word[0] if hint == "first" else set(word) - tried:
            totals[letter] += probability
    if not totals:
        note = "You have already played every letter of the answer."
        return typed_rows(_COLUMNS, [(hint, None, None)], note)
    letter = max(sorted(totals), key=lambda it: round(totals[it], 12))
    claim = "begins with" if hint == "first" else "has"
    holders = [word for word in chances if letter in (word[0] if hint == "first" else word)]
    shown = spelt_out(letter)
    if len(holders) == len(chances):
        return typed_rows(_COLUMNS, [(hint, shown, 1.0)], f'The answer {claim} "{shown}".')
    likelihood = "over 99.9%" if totals[letter] > 0.999 else chance(totals[letter])
    note = f'Try "{shown}": the chance that the answer {claim} it is {likelihood}.'
    return typed_rows(_COLUMNS, [(hint, shown, totals[letter])], note)


def how_many_fit(chances: Mapping[str, float]) -> str:
    fit = counted(len(chances), "word fits", "words fit")
    likely = 1 + sum(total < MOST_OF_THE_CHANCE for total in accumulate(chances.values()))
    if 2 * likely > len(chances):
        return f"{fit}."
    return f"{fit}, but {counted(likely, 'has', 'have')} {MOST_OF_THE_CHANCE:.0%} of the chance."
