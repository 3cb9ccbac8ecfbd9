"""Reading --same, with which the user says that a letter counts as another, or as several."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.spelling import Spelling
from wordwh.text import is_letters

MAX_PAIRS = 100
MAX_MEANT_LETTERS = 4  # As many as a tile holds, since a tile with the letter becomes these.


def with_same(spelling: Spelling, typed: Sequence[str]) -> Spelling:
    """The rule with these pairs, in one order, so that equal rules compare equal."""
    texts = re.sub(r"\s*=\s*", "=", " ".join(typed)).replace(",", " ").split()
    if len(texts) > MAX_PAIRS:
        raise UserError(f"{flag('--same')} takes at most {MAX_PAIRS} pairs. Give fewer.")
    unfolded = replace(spelling, fold_accents=False)
    pairs = [_pair(text, unfolded) for text in texts]
    if spelling.fold_accents:  # Folding comes first, and would make ä an a before it could be ae.
        folded = {form for form, _ in pairs if spelling.stored(form) != form}
        spelling = replace(spelling, keep="".join(sorted({*spelling.keep, *folded})))
    meanings: dict[str, str] = {}
    for form, meant in pairs:
        meant = spelling.typed_letters(meant) or meant
        if form != meant and meanings.setdefault(form, meant) != meant:
            raise UserError(
                f"{flag('--same')} makes {form} both {meanings[form]} and {meant}. Keep one."
            )
    for form, meant in meanings.items():
        if again := next((it for it in meant if it in meanings), None):
            raise UserError(
                f"{flag('--same')} makes {form} count as {meant}, and {again} as "
                f"{meanings[again]}. A letter that is left of one = cannot be right of any."
            )
    added = sorted(f"{form}={meant}" for form, meant in meanings.items())
    return replace(spelling, same=" ".join([*spelling.same.split(), *added]))


def _pair(text: str, spelling: Spelling) -> tuple[str, str]:
    form, _, meant = map(spelling.typed_letters, text.partition("="))
    if len(form) > 1 and len(meant) == 1 and is_letters(form + meant):
        swapped = flag("--same", f"{meant}={form}")
        raise UserError(f"the single letter comes first: {swapped} counts {meant} as {form}.")
    if len(form) != 1 or not 1 <= len(meant) <= MAX_MEANT_LETTERS or not is_letters(form + meant):
        raise UserError(
            f"{flag('--same')} takes one letter, =, and the 1 to {MAX_MEANT_LETTERS} letters that "
            f'it counts as, such as ё=е or ß=ss, not "{text[:40]}".'
        )
    return form, meant
