"""How a list uses its letters."""

from wordwh.mentions import command
from wordwh.output.chances import percent
from wordwh.output.charts.plan import Plan
from wordwh.output.credits import WORDFREQ, short_credits
from wordwh.report.findings import Ask, Export, Finding, Section, Table, bold, charted
from wordwh.report.material import Material
from wordwh.text import counted, listed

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


def section(material: Material) -> Section:
    name = material.scope.list_name
    if name is None:
        why = f"No word list is loaded: {command('ingest dictionary')}."
        return Section("Letters", [why])
    query = material.asking(list=name, most_letters=MOST_LETTERS)
    source = f"{material.list_source(name)}. Every word is counted once, so there is no sample"
    questions = (_frequency, _positions, _repeats, _endings, _given_letter, _patterns, _openers)
    parts: list[Finding | str | None] = [question(query, source) for question in questions]
    if not any(row.language_share for row in query("letter_frequency").rows):
        parts.append(
            f"Comparing its letters with ordinary text needs {command('ingest wordfreq')}."
        )
    exports = [Export(view, list_name=name) for view in VIEWS]
    return Section(f'The letters of the list "{name}"', parts, exports)


def _frequency(query: Ask, source: str) -> Finding:
    shares, drawn = query("letter_frequency"), query("letter_shares_to_draw")
    top = [f"{bold(it.letter)} ({percent(it.list_share)})" for it in shares.rows[:3]]
    text = f"Of all the letters in the list, the largest shares go to {listed(top)}."
    if known := [it for it in shares.rows if it.language_share]:
        most = max(known, key=lambda it: it.gain)
        least = min(known, key=lambda it: it.gain)
        text += (
            f" Compared with ordinary text, {bold(most.letter)} gains most "
            f"({percent(most.list_share)} here, {percent(most.language_share)} there) and "
            f"{bold(least.letter)} loses most ({percent(least.list_share)} here, "
            f"{percent(least.language_share)} there)."
        )
    plan = Plan(
        "letter", "share", "counted_in", labels={"letter": "", "share": "Share of all letters"}
    )
    caption = "The list counts each word once. Ordinary text counts it as often as it is used."
    return Finding(
        "letter_frequency",
        "Which letters are commonest?",
        [text],
        [shares, drawn],
        source,
        ["letter_frequency_v1", "letter_vs_language_v1"],
        picture=charted(drawn.rows, plan, caption, short_credits([WORDFREQ] if known else [])),
    )


def _positions(query: Ask, source: str) -> Finding:
    cells, leaders = query("letter_positions"), query("position_leaders")
    places = [
        f"{bold(it.letters)} in place {it.position} ({percent(it.share)} of words)"
        for it in leaders.rows
    ]
    labels = {"letter": "Letter", "position": "Place", "share_of_position": "Share of words"}
    plan = Plan("letter", "position", "share_of_position", kind="heatmap", labels=labels)
    caption = "The percentage of words with each letter in each place, up to the twelfth."
    return Finding(
        "letter_position",
        "Where does each letter stand?",
        [f"The commonest letter is {listed(places)}."],
        [cells, leaders],
        source,
        ["letter_position_v1"],
        "Each share is of the words that are long enough to have that place.",
        picture=charted(cells.rows, plan, caption),
    )


def _repeats(query: Ask, source: str) -> Finding:
    letters, distinct = query("letter_repeats"), query("distinct_letters")
    usual, top = distinct.rows[0], letters.rows[0]
    text = (
        f"{counted(usual.word_count, 'word')} ({percent(usual.word_share)}) have "
        f"{counted(usual.distinct_count, 'different letter')}, the commonest number."
    )
    if top.repeat_share:
        text += (
            f" No letter repeats more readily than {bold(top.letter)}: "
            f"{percent(top.repeat_share)} of the {counted(top.word_count, 'word')} with it have "
            "it again."
        )
    if single := [bold(it.letter) for it in letters.rows if not it.repeat_share]:
        text += f" No word repeats {listed(single, 'or')}."
    labels = {"letter": "", "repeat_share": "Share of its words that repeat it"}
    caption = "Of the words that contain each letter, the share that contain it more than once."
    return Finding(
        "letter_multiplicity",
        "Which letters repeat?",
        [text],
        [letters, distinct],
        source,
        ["letter_multiplicity_v1", "distinct_letters_v1"],
        picture=charted(letters.rows, Plan("letter", "repeat_share", labels=labels), caption),
    )


def _endings(query: Ask, source: str) -> Finding | None:
    endings, pairs = query("top_endings"), query("top_letter_pairs")
    if not endings.rows:
        return None
    top = [f"{bold('-' + it.ending)} ({percent(it.word_share)})" for it in endings.rows]
    text = f"Words end most often in {listed(top)}."
    for is_doubled, kind in ((False, "neighbours"), (True, "doubled letters")):
        if some := [it for it in pairs.rows if it.is_doubled == is_doubled]:
            counts = [f"{bold(it.pair)} ({counted(it.occurrence_count, 'time')})" for it in some]
            text += f" The commonest {kind}: {listed(counts)}."
    title, views = (
        "How do words end, and which letters go together?",
        ["word_endings_v1", "letter_pairs_v1"],
    )
    return Finding("word_endings", title, [text], [endings, pairs], source, views)


def _given_letter(query: Ask, source: str) -> Finding | None:
    vowels = query("vowels_given_letter")
    if not vowels.rows or not vowels.rows[0].word_count:
        return None
    top = vowels.rows[0]
    text = (
        f"Of the {counted(top.given_word_count, 'word')} with {bold(top.given_letter)}, the "
        f"letter in most words, {percent(top.probability)} also have {bold(top.letter)}. No other "
        "vowel is likelier. The lift compares such a share with the vowel's share of all words: "
        f"below 1, {bold(top.given_letter)} makes the vowel less likely."
    )
    cells = {
        "Vowel": lambda it: bold(it.letter),
        "Words": lambda it: f"{it.word_count:,}",
        "Share": lambda it: percent(it.probability),
        "Lift": lambda it: f"{it.lift:.2f}",
    }
    return Finding(
        "vowel_given_letter",
        "Given one letter, which vowel?",
        [text],
        [vowels],
        source,
        ["letter_given_letter_v1"],
        table=Table(vowels, cells),
    )


def _patterns(query: Ask, source: str) -> Finding | None:
    patterns, given = query("top_vowel_patterns"), query("third_letter_vowel")
    if not patterns.rows:
        return None
    top = [f"{it.pattern} ({percent(it.word_share)})" for it in patterns.rows]
    text = f"With C for a consonant and V for a vowel, the commonest shapes are {listed(top)}."
    for row in given.rows:
        text += (
            f" The third letter is a vowel in {percent(row.probability_given_vowel)} of the "
            f"{counted(row.given_vowel_count, 'word')} with a vowel second, and in "
            f"{percent(row.probability_given_consonant)} of the other "
            f"{row.given_consonant_count:,}."
        )
    title, views = "Where do the vowels go?", ["vowel_patterns_v1", "vowel_given_position_v1"]
    return Finding("vowel_patterns", title, [text], [patterns, given], source, views)


def _openers(query: Ask, source: str) -> Finding | None:
    best = query("top_rated_openers")
    if not best.rows:
        return None
    leaders = [bold(it.word) for it in best.rows if it.rank == 1]
    verb = "rates" if len(leaders) == 1 else "tie for"
    text = (
        f"Among the list's {len(best.rows[0].word)}-letter words with no repeated letter, "
        f"{listed(leaders)} {verb} best, at {best.rows[0].rating:.1f}. The rating is the average "
        "worth of a word's letters: the commonest in a place is worth 26 (more in a larger "
        "alphabet), and each rank below is worth one less."
    )
    cells = {
        "Word": lambda it: bold(it.word),
        "Rating": lambda it: f"{it.rating:.1f}",
        "Rank": lambda it: f"{it.rank:,}",
    }
    title, views = "Which words have their letters in the likeliest places?", ["opener_rating_v1"]
    return Finding("rated_words", title, [text], [best], source, views, table=Table(best, cells))
