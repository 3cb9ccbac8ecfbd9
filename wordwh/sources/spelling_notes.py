"""What a user should know of how the spelling rule treated a new list."""

from collections.abc import Sequence

from wordwh.mentions import flag
from wordwh.spelling import Spelling
from wordwh.text import counted, listed

# Letters that have a place of their own in an alphabet, so that its word games tell them apart.
_OWN_LETTERS = {
    "az": "çğöşü",
    "bs": "čćđšž",
    "da": "æøå",
    "es": "ñ",
    "et": "šžõäöü",
    "eu": "ñ",
    "fi": "åäö",
    "gl": "ñ",
    "hr": "čćđšž",
    "nb": "æøå",
    "nn": "æøå",
    "no": "æøå",
    "pl": "ąćęłńóśźż",
    "ro": "ăâîșț",
    "sl": "čšž",
    "sv": "åäö",
    "tr": "çğöşü",
    "vi": "ăâđêôơư",
}
# What the word games of a language often take for one letter.
_USUALLY_SAME = {"de": "ß=ss", "ru": "ё=е"}


def folding_notes(spelling: Spelling, entries: Sequence[str]) -> list[str]:
    """Offer --keep if folding took a letter of the alphabet, or made two words one."""
    if spelling.keep or all(map(str.isascii, entries)):
        return []
    words = list(dict.fromkeys(map(spelling.lower, entries)))
    firsts: dict[str, str] = {}
    merged = [
        (first, word)
        for word in words
        if (first := firsts.setdefault(spelling.stored(word), word)) != word
    ]
    notes = []
    if merged:
        examples = listed(merged[0])
        notes.append(f"Folding merged {counted(len(merged), 'word')} with another, as {examples}.")
    used = set("".join(words))
    if own := [it for it in _OWN_LETTERS.get(spelling.primary_language, "") if it in used]:
        keep = flag("--keep", "".join(own))
        notes.append(f"To keep this language's own {listed(own)}, add {keep}.")
    elif merged and (lost := [it for it in "".join(merged[0]) if _is_keepable(spelling, it)]):
        notes.append(f"To leave a letter unfolded, add {flag('--keep', lost[0])}.")
    return [" ".join(notes)] if notes else []


def _is_keepable(spelling: Spelling, letter: str) -> bool:
    return letter.isalpha() and spelling.typed_letters(letter) != spelling.letters(letter)


def same_notes(spelling: Spelling, words: Sequence[str]) -> list[str]:
    """Offer --same if the list has a letter that its language's games often do without."""
    pair = _USUALLY_SAME.get(spelling.primary_language, "")
    form, _, meant = pair.partition("=")
    if not pair or form in spelling.same_pairs or not any(form in word for word in words):
        return []
    return [
        f"{form} is a letter of its own here. To count it as {meant}, add {flag('--same', pair)}."
    ]


def twins_notes(spelling: Spelling, words: Sequence[str]) -> list[str]:
    """Say so if different words have the same letters."""
    if not (twins := spelling.keys(words).twins):
        return []
    first, others = next(iter(twins.items()))
    count = sum(map(len, twins.values()))
    return [
        f"{counted(count, 'word has', 'words have')} the same letters as another, as "
        f"{words[others[0]]} has with {words[first]}. Both are kept: a board that holds one holds "
        "both, and in Wordle they are one word."
    ]
