"""Wordle written the obvious way, for the fast code to be held against."""

from collections import Counter, defaultdict
from math import inf, log2

from hypothesis import strategies as st

from wordwh.bundled import DATA_FOLDER

PUBLISHED_CLUES = [
    ("error", "elder", "gbbbg"),
    ("added", "dread", "yybyg"),
    ("sease", "essay", "yyyyb"),
]


def original_lists():
    """The 2,315 answers and the 12,972 legal guesses."""
    answers, others = (
        (DATA_FOLDER / name).read_text(encoding="utf-8").split()
        for name in ("wordle_answers.txt", "wordle_other_guesses.txt")
    )
    return sorted(answers), sorted(answers + others)


def clue(guess, answer):
    unmatched = [a for g, a in zip(guess, answer, strict=True) if g != a]
    colours = ""
    for g, a in zip(guess, answer, strict=True):
        if g == a:
            colours += "g"
        elif g in unmatched:
            unmatched.remove(g)
            colours += "y"
        else:
            colours += "b"
    return colours


def measures(guess, answers):
    sizes = Counter(clue(guess, answer) for answer in answers).values()
    count = len(answers)
    bits = sum(size / count * log2(count / size) for size in sizes)
    return bits, sum(size * size for size in sizes) / count, max(sizes), len(sizes)


def is_legal_in_hard_mode(word, history):
    for guess, colours in history:
        found = [letter for letter, colour in zip(guess, colours, strict=True) if colour != "b"]
        if any(word.count(letter) < found.count(letter) for letter in found):
            return False
        if any(c == "g" and w != g for w, g, c in zip(word, guess, colours, strict=True)):
            return False
    return True


def fewest_guesses(guess, answers, guesses, turns, hard, history=()):
    """The least total over every tree that starts with `guess`, with no memo and no bound."""
    groups = defaultdict(list)
    for answer in answers:
        if answer != guess:
            groups[clue(guess, answer)].append(answer)
    if groups and (turns == 1 or (history and answers in groups.values())):
        return inf
    total = len(answers)
    for colours, group in groups.items():
        path = (*history, (guess, colours))
        legal = [word for word in guesses if not hard or is_legal_in_hard_mode(word, path)]
        total += min(fewest_guesses(word, group, guesses, turns - 1, hard, path) for word in legal)
    return total


@st.composite
def word_lists(draw, most=8):
    """Words of one length from few letters, so that repeats abound."""
    length = draw(st.integers(1, 10))
    # The last has a combining mark and a letter beyond 16 bits.
    letters = draw(st.sampled_from(["ab", "abc", "abcdef", "äßaя", "कि𐐨"]))
    word = st.text(letters, min_size=length, max_size=length)
    return draw(st.lists(word, min_size=1, max_size=most, unique=True))


def groups_of(guess, chances):
    """The words that the guess leaves, with their chances, for each clue but the win."""
    groups = defaultdict(dict)
    for word, chance in chances.items():
        if word != guess:
            groups[clue(guess, word)][word] = chance
    return groups


def legal_after(guesses, guess, colours, hard):
    return [it for it in guesses if not hard or is_legal_in_hard_mode(it, [(guess, colours)])]


def weighted_guesses(guess, chances, guesses, hard=False):
    """The least sum of each word's chance times its game's length, with no turn limit."""
    total = sum(chances.values())
    for colours, group in groups_of(guess, chances).items():
        legal = legal_after(guesses, guess, colours, hard)
        useful = [it for it in legal if group not in groups_of(it, group).values()]
        total += min(weighted_guesses(it, group, legal, hard) for it in useful)
    return total


def chance_won(guess, chances, guesses, turns, hard=False):
    """The most chance that can be won in so many turns, of which this guess is the first."""
    won = chances.get(guess, 0)
    if turns > 1:
        for colours, group in groups_of(guess, chances).items():
            legal = legal_after(guesses, guess, colours, hard)
            won += max(chance_won(it, group, legal, turns - 1, hard) for it in legal)
    return won


def weighted_bits(guess, chances):
    shares = Counter()
    for word, chance in chances.items():
        shares[clue(guess, word)] += chance / sum(chances.values())
    return -sum(share * log2(share) for share in shares.values())
