"""Why no word fits: the fewest clues that are to blame."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, combinations

from wordwh.text import listed
from wordwh.wordle.engine.clues import HardRule, Turn, TurnError
from wordwh.wordle.engine.kernel import Letters, fits, letters_of

_UNGUESSED_LETTER = "?"


def why_nothing_fits(
    turns: Sequence[Turn], words: Letters, spelled: Callable[[str], str]
) -> TurnError:
    """The cause and the next step, given that none of `words` fits `turns`."""

    def any_fits(some: Sequence[Turn]) -> bool:
        return bool(fits(words, some).any())

    is_possible = are_consistent(turns)
    clash = _fewest_failing(turns, any_fits if is_possible else are_consistent)
    shown = listed([f"{spelled(turn.guess)}={turn.clue}" for turn in clash])
    if is_possible:
        message = (
            f"no answer or legal guess fits {shown}{' together' if len(clash) > 1 else ''}."
            " Check the colours. If they are right, the answer is missing from this list."
        )
        return TurnError(message, clash, "no_word")
    if len(clash) == 1:
        message = (
            f"the game never gives the clue {shown}. Check its colours: a yellow letter"
            " needs another place to go, and a repeated one is yellow before it is grey."
        )
        return TurnError(message, clash, "impossible")
    message = f"the clues {shown} contradict each other. Check their colours."
    return TurnError(message, clash, "contradiction")


def are_consistent(turns: Sequence[Turn]) -> bool:
    """Whether any string of letters, word or not, gives these clues.

    If one does, so does the plainest: the greens, the other found letters wherever they have not
    been tried, and a letter that was never guessed everywhere else.
    """
    rule = HardRule.after(turns)
    greens = dict(rule.greens)
    free = [at for at in range(len(turns[0].guess)) if at not in greens]
    placed: dict[int, str] = {}

    def place(letter: str, visited: set[int]) -> bool:
        """Find the letter a position, moving those already placed if need be."""
        for at in free:
            if at not in visited and all(turn.guess[at] != letter for turn in turns):
                visited.add(at)
                if at not in placed or place(placed[at], visited):
                    placed[at] = letter
                    return True
        return False

    for letter in (Counter(dict(rule.least_counts)) - Counter(greens.values())).elements():
        place(letter, set())
    letters = dict.fromkeys(free, _UNGUESSED_LETTER) | placed | greens
    plainest = "".join(letters[at] for at in sorted(letters))
    return bool(fits(letters_of([plainest]), turns)[0])


def _fewest_failing(
    turns: Sequence[Turn], passes: Callable[[Sequence[Turn]], bool]
) -> Sequence[Turn]:
    """One turn or two that fail by themselves, or else a failing set with no needless turn."""
    for some in chain(combinations(turns, 1), combinations(turns, 2)):
        if not passes(some):
            return some
    for turn in list(turns):
        if not passes(others := [other for other in turns if other != turn]):
            turns = others
    return turns
