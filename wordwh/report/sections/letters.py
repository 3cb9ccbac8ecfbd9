"""How a list uses its letters."""

from functools import partial

from wordwh.report.figures import letters as figures
from wordwh.report.findings import Ask, Export, Finding, Picture, Scope, Section, ask, bold
from wordwh.text import counted, listed
from wordwh.warehouse.connection import Warehouse

VIEWS = (
    "letter_frequency_v1",
    "letter_vs_language_v1",
    "letter_position_v1",
    "letter_multiplicity_v1",
    "distinct_letters_v1",
    "word_endings_v1",
    "letter_pairs_v1",
    "letter_given_letter_v1",
    "vowel_patterns_v1",
    "vowel_given_position_v1",
    "opener_rating_v1",
)
# A figure has room for this many letters, which is every letter of most alphabets.
MOST_LETTERS = 40


def section(warehouse: Warehouse, scope: Scope) -> Section:
    if scope.list_name is None:
        return Section("Letters", missing=["No word list is loaded: `wordwh ingest dictionary`."])
    query = partial(ask, warehouse, list=scope.list_name, most_letters=MOST_LETTERS)
    parts = (
        _frequency,
        _positions,
        _repeats,
        _endings_and_pairs,
        _vowel_given_letter,
        _vowels,
        _openers,
    )
    findings = [finding for part in parts if (finding := part(query))]
    is_scored = any(row.language_share for row in findings[0].queries[0].rows)
    return Section(
        f"Letters of {scope.list_name}",
        findings,
        [Export(view, list_name=scope.list_name) for view in VIEWS],
        [] if is_scored else ["The letters of running text need `wordwh ingest wordfreq`."],
    )


def _frequency(query: Ask) -> Finding:
    shares = query("letter_frequency")
    top = [f"{bold(it.letter)} ({it.list_share:.1%})" for it in shares.rows[:3]]
    text = f"Of all the letters in the list, the largest shares go to {listed(top)}."
    if known := [it for it in shares.rows if it.language_share]:
        most = max(known, key=lambda it: it.gain)
        least = min(known, key=lambda it: it.gain)
        text += (
            f" Against running text, {bold(most.letter)} gains most ({most.list_share:.1%} here, "
            f"{most.language_share:.1%} there) and {bold(least.letter)} fares worst "
            f"({least.list_share:.1%} here, {least.language_share:.1%} there)."
        )
    caption = "Each word of the list counts once; running text weights words by their frequency."
    picture = Picture("letter_frequency", figures.letter_frequency(shares.rows), caption)
    return Finding("Letter frequency", text, [shares], picture)


def _positions(query: Ask) -> Finding:
    cells = query("letter_positions")
    leaders = query("position_leaders")
    places = [
        f"{bold(it.letters)} in position {it.position} "
        f"({counted(it.word_count, 'word')}, {it.share:.1%})"
        for it in leaders.rows
    ]
    caption = "Percent of the words that have each letter in each position, up to the twelfth. "
    caption += "A dot is under half a percent, and a blank is none."
    picture = Picture("letter_position", figures.letter_positions(cells.rows), caption)
    text = f"The commonest letter is {listed(places)}."
    return Finding("Letters by position", text, [leaders, cells], picture)


def _repeats(query: Ask) -> Finding:
    letters = query("letter_repeats")
    distinct = query("distinct_letters")
    usual, top = distinct.rows[0], letters.rows[0]
    text = (
        f"{counted(usual.word_count, 'word')} ({usual.word_share:.1%}) have "
        f"{counted(usual.distinct_count, 'different letter')}, the commonest number."
    )
    if top.repeat_share:
        text += (
            f" No letter repeats more readily than {bold(top.letter)}: "
            f"{top.repeat_share:.1%} of the {counted(top.word_count, 'word')} with it have it "
            "again."
        )
    if single := [bold(it.letter) for it in letters.rows if not it.repeat_share]:
        text += f" No word repeats {listed(single, 'or')}."
    caption = "Of the words that contain each letter, the share that contain it more than once."
    picture = Picture("letter_multiplicity", figures.multiplicity(letters.rows), caption)
    return Finding("Repeated letters", text, [distinct, letters], picture)


def _endings_and_pairs(query: Ask) -> Finding | None:
    endings = query("top_endings")
    pairs = query("top_letter_pairs")
    if not endings.rows:
        return None
    top = [
        f"{bold('-' + it.ending)} ({it.word_count:,}, {it.word_share:.1%})" for it in endings.rows
    ]
    text = f"Words end most often in {listed(top)}."
    for is_doubled, kind in ((False, "neighbours"), (True, "doubled letters")):
        if some := [it for it in pairs.rows if it.is_doubled == is_doubled]:
            counts = [f"{bold(it.pair)} ({counted(it.occurrence_count, 'time')})" for it in some]
            text += f" The commonest {kind}: {listed(counts)}."
    return Finding("Endings and neighbours", text, [endings, pairs])


def _vowel_given_letter(query: Ask) -> Finding | None:
    vowels = query("vowels_given_letter")
    if not vowels.rows or not vowels.rows[0].word_count:
        return None
    top = vowels.rows[0]
    text = (
        f"Of the {counted(top.given_word_count, 'word')} with {bold(top.given_letter)}, the "
        f"letter in most words, {top.word_count:,} ({top.probability:.1%}) also have "
        f"{bold(top.letter)}, {top.lift:.2f} times its share of all words. No other vowel is "
        "likelier."
    )
    return Finding("Given one letter, which vowel?", text, [vowels], table=vowels)


def _vowels(query: Ask) -> Finding | None:
    patterns = query("top_vowel_patterns")
    given = query("third_letter_vowel")
    if not patterns.rows:
        return None
    top = [f"{it.pattern} ({it.word_count:,}, {it.word_share:.1%})" for it in patterns.rows]
    text = f"The commonest shapes of consonants and vowels: {listed(top)}."
    for row in given.rows:
        text += (
            f" The third letter is a vowel in {row.probability_given_vowel:.1%} of the "
            f"{counted(row.given_vowel_count, 'word')} with a vowel second, and in "
            f"{row.probability_given_consonant:.1%} of the other {row.given_consonant_count:,}."
        )
    return Finding("Vowel patterns", text, [patterns, given])


def _openers(query: Ask) -> Finding | None:
    best = query("top_rated_openers")
    if not best.rows:
        return None
    leaders = [bold(it.word) for it in best.rows if it.rank == 1]
    verb = "rates" if len(leaders) == 1 else "tie for"
    text = (
        f"Among the list's {len(best.rows[0].word)}-letter words with no repeated letter, "
        f"{listed(leaders)} {verb} best, at {best.rows[0].rating:.1f}. The rating is the mean "
        "worth of a word's letters: the commonest in a position is worth 26 (more in a larger "
        "alphabet), and each rank below is worth one less."
    )
    return Finding("First guesses by letter position", text, [best], table=best)
