"""Why no word fits: the fewest clues that are to blame."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, combinations

from wordwh.text import listed
from wordwh.wordle.engine.clues import HardRule, Turn
from wordwh.wordle.engine.kernel import Letters, fits, letters_of

_UNGUESSED_LETTER = "?"


def why_nothing_fits(turns: Sequence[Turn], words: Letters, spelled: Callable[[str], str]) -> str:
    """The cause and the next step, given that none of `words` fits `turns`."""

    def shown(turn: Turn) -> str:
        return str(Turn(spelled(turn.guess), turn.clue))

    if not are_consistent(turns):
        clash = list(map(shown, _fewest_failing(turns, are_consistent)))
        if len(clash) == 1:
            return (
                f"the game never gives the clue {clash[0]}. Check its colours: a yellow letter"
                " needs another place to go, and a repeated one is yellow before it is grey."
            )
        return f"the clues {listed(clash)} contradict each other. Check their colours."
    clash = list(map(shown, _fewest_failing(turns, lambda some: bool(fits(words, some).any()))))
    blamed = clash[0] if len(clash) == 1 else f"{listed(clash)} together"
    return (
        f"no answer or legal guess fits {blamed}."
        " Check the colours. If they are right, the answer is missing from this list."
    )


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
