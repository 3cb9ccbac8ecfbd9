"""One spelling rule for each list: what counts as the same letter.

Text goes through two steps, which `lists.stored.list_spelling` gives for any stored list:

    typed     "ΛΌΓΟΣ"   "KIZAK"   "Limão"
    stored    "λόγος"   "kızak"   "limao"    lower case, NFC, and folded if the list is
    letters   "λογοσ"   "kızak"   "limao"    one form for each letter

Compare letters, and show stored words. Two words of a list can have the same letters, as πότε and
ποτέ have. A word's length is that of its letters, so straße has 7 in a list where ß is ss. The
macros `_store.letters` and `_store.typed_letters` are the same rule in SQL.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from itertools import islice, product
from typing import Any, NamedTuple

from wordwh.mentions import flag
from wordwh.text import is_letters, listed, normalised, typed_word

# Loads record this, so that `check` can tell a result that was worked out before this rule.
RULE_PARAMETER = {"spelling_rule": 2}

# Forms of a letter, and the letter that each counts as. The final forms hold in every language.
_FINAL_FORMS = ("ςךםןףץ", "σכמנפצ")
_OTHER_FORMS = {
    "el": ("άέήίόύώϊϋΐΰ", "αεηιουωιυιυ"),  # Capitals, and so dice, have no accents.
    "fa": ("يىك", "ییک"),  # As an Arabic keyboard types them.
    "ro": ("şţ", "șț"),  # Older fonts and files have a cedilla for the comma.
}
_DOTLESS_I_LANGUAGES = ("az", "tr")
# Other codes for a language that has rules here. Crimean Tatar and Gagauz have the i and ı of az.
_OTHER_CODES = {
    "ar": ("ara",),
    "az": ("aze", "azj", "crh", "gag"),
    "be": ("bel",),
    "br": ("bre",),
    "ca": ("cat",),
    "el": ("ell", "gre"),
    "fa": ("fas", "per", "pes"),
    "ro": ("ron", "rum"),
    "tr": ("tur",),
    "uk": ("ukr",),
}
# The Breton c'h is one letter, but has no code point. It is compared as a spare one.
CH, CH_LETTER, TYPED_CH = "cʼh", "ꞕ", "c['’‘`´]h"
# Other ways to write one thing, as a pattern and what is stored for it.
_APOSTROPHE = (r"(?<=[б-джзк-нп-тф-щґ])['’](?=[еёєіїюя])", "ʼ")
_RESPELLINGS = {
    "az": ("i\u0307", "i"),
    "tr": ("i\u0307", "i"),
    "be": _APOSTROPHE,
    "uk": _APOSTROPHE,
    "br": (TYPED_CH, CH),
    "ca": ("ŀl|l[.•‧∙]l", "l·l"),
    "ar": ("\u0640", ""),  # The tatweel only stretches a word.
    "fa": ("[\u0640\u200c]", ""),  # The non-joiner only changes a letter's shape.
}
_INNER_SIGNS = {"be": "'’ʼ", "br": "'’ʼ", "uk": "'’ʼ", "ca": "·•‧∙", "fa": "\u200c"}

# Accents of Latin and Greek, and vowel points of Hebrew and Arabic. In other scripts a mark makes
# another letter (й) or is a vowel that is always written.
_ACCENTS = re.compile(
    "(?<=[a-zæøα-ω])[\u0300-\u036f]+|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]"
)
_PLAIN_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "·": "", "ĳ": "ij"}
    | {"ǆ": "dz", "ǉ": "lj", "ǌ": "nj", "ǳ": "dz"}
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
)
# A kept letter may carry one of these too, which is folded: with ê kept, ế becomes ê.
_TONES = "\u0300\u0301\u0303\u0309\u0323"
_MOST_READINGS = 16


class Keys(NamedTuple):
    """A list as a kernel needs it. Word `word_ids[i]`, and each of its twins, has `keys[i]`."""

    keys: Sequence[str]  # The letters of its words: distinct, and in code point order.
    word_ids: Sequence[int]  # For each key, the first word that has it.
    twins: dict[int, list[int]]  # For such a first word, any later words with the same letters.


@dataclass(frozen=True)
class Spelling:
    language: str = "en"
    fold_accents: bool = False
    keep: str = ""  # Letters that folding leaves alone.
    # The language whose rules apply, if it has another code. A list records this when it is loaded,
    # so that one which an earlier version loaded under such a code keeps the rule that it has.
    spelled_as: str = ""
    # What else counts as other letters, such as "ß=ss ё=е". No left side is part of a right side.
    same: str = ""

    @classmethod
    def for_new_list(
        cls, language: str, fold_accents: bool = False, keep: str = "", same: str = ""
    ) -> "Spelling":
        code = language.partition("-")[0]
        spelled_as = next((it for it, others in _OTHER_CODES.items() if code in others), "")
        own = [f"{CH}={CH_LETTER}"] if "br" in (code, spelled_as) else []
        return cls(
            language, fold_accents, keep, spelled_as, " ".join(dict.fromkeys(own + same.split()))
        )

    @classmethod
    def recorded(cls, language: str, parameters: Mapping[str, Any]) -> "Spelling":
        """From the parameters of a list's load."""
        names = {it.name for it in fields(cls)} - {"language"}
        return cls(language, **{name: it for name, it in parameters.items() if name in names})

    @property
    def parameters(self) -> dict[str, Any]:
        """What a list's load records of the rule."""
        return {name: value for name, value in asdict(self).items() if value}

    def lower(self, text: str) -> str:
        """Lower case and NFC, by the rules of the language. Nothing is folded."""
        if self.primary_language in _DOTLESS_I_LANGUAGES:
            text = unicodedata.normalize("NFC", text).replace("I", "ı")
        text = text.lower() if text.isascii() else normalised(text)
        respelling = _RESPELLINGS.get(self.primary_language)
        return re.sub(*respelling, text) if respelling else text

    def upper(self, text: str) -> str:
        """Capitals to show, which read back as the same letters."""
        if self.primary_language in _DOTLESS_I_LANGUAGES:
            text = text.replace("i", "İ")
        return spelt_out(self.letters(text)).replace("ß", "ẞ").upper()

    def stored(self, text: str) -> str:
        """Any text as the list would store it. What is not a letter, such as ? or /, stays."""
        if self.only_lowers_ascii and text.isascii():
            return text.lower()
        text = self.lower(text)
        if text.isascii() or not self.fold_accents:
            return text
        if not self.keep:
            return _without_accents(text)
        parts = re.split(f"([{re.escape(''.join(self._kept))}])", text)
        return "".join(self._kept.get(part) or _without_accents(part) for part in parts)

    def word(self, text: str) -> str:
        """As `stored`, for one typed word. Anything else is a UserError."""
        return typed_word(text, self.stored)

    def is_word(self, stored: str) -> bool:
        """Whether a list can hold it: letters only, and in Catalan the dot of l·l."""
        return is_letters(stored) and ("·" not in stored or self.primary_language == "ca")

    def letters(self, stored: str) -> str:
        """What is compared, for a stored word or tile."""
        letters = stored if stored.isascii() else stored.translate(self._forms)
        for form, meant in self.same_pairs.items():
            letters = letters.replace(form, meant)
        return letters

    def length(self, stored: str) -> int:
        """How many letters a word has, for its points and for Wordle's squares."""
        return len(self.letters(stored)) if self.same else len(stored)

    def squares(self, stored: str) -> list[str]:
        """A word's letters as Wordle's squares show them: as stored, if they line up."""
        letters = self.letters(stored)
        return list(stored if len(letters) == len(stored) else map(spelt_out, letters))

    def typed_letters(self, text: str) -> str:
        """What is compared, for anything typed: a word, a pattern, tiles, another list's word."""
        return self.letters(self.stored(text))

    def readings(self, text: str) -> list[str]:
        """The letters that a typed word may mean, the plainest first: SS is also the capital ß."""
        first, *rest = text.strip().split("SS")
        joints = islice(product(("SS", "ß"), repeat=len(rest)), _MOST_READINGS)
        texts = (first + "".join(a + b for a, b in zip(each, rest, strict=True)) for each in joints)
        return [self.typed_letters(each) for each in texts]

    def with_forms(self, letters: str) -> str:
        """These letters, and every other form in which a stored word may have them."""
        forms = (it for it in self._other_forms if set(self.letters(it)) <= set(letters))
        return letters + "".join(forms)

    def keys(self, words: Sequence[str]) -> Keys:
        """For a list's words, as `list_words` gives them. Most lists are their own keys."""
        text = "".join(words)
        if not any(form in text for form in self._other_forms):
            return Keys(words, range(len(words)), {})
        first_ids: dict[str, int] = {}
        twins: dict[int, list[int]] = {}
        for word_id, word in enumerate(words):
            if (first := first_ids.setdefault(self.letters(word), word_id)) != word_id:
                twins.setdefault(first, []).append(word_id)
        keys = sorted(first_ids)
        return Keys(keys, [first_ids[key] for key in keys], twins)

    @cached_property
    def only_lowers_ascii(self) -> bool:
        """Whether `stored` is just `str.lower` for ASCII text, which a tight loop can use."""
        return self.primary_language not in _RESPELLINGS

    @property
    def inner_signs(self) -> str:
        """What people type inside a word of this language besides letters."""
        return _INNER_SIGNS.get(self.primary_language, "")

    @property
    def in_sql(self) -> dict[str, str | bool]:
        """The rule as `_store.spellings` has it, to pass to the macros as a parameter."""
        return {
            "language": self.primary_language,
            "fold_accents": self.fold_accents,
            "keep": self.keep,
            "same": self.same,
        }

    @cached_property
    def same_pairs(self) -> dict[str, str]:
        return dict(pair.split("=") for pair in self.same.split())

    @cached_property
    def _forms(self) -> dict[int, int]:
        forms, letters = _OTHER_FORMS.get(self.primary_language, ("", ""))
        return str.maketrans(_FINAL_FORMS[0] + forms, _FINAL_FORMS[1] + letters)

    @cached_property
    def _other_forms(self) -> list[str]:
        return [*map(chr, self._forms), *self.same_pairs]

    @cached_property
    def _kept(self) -> dict[str, str]:
        pairs = (
            (unicodedata.normalize("NFC", it + tone), it) for it in self.keep for tone in _TONES
        )
        return {toned: it for toned, it in pairs if len(toned) == 1} | {it: it for it in self.keep}

    @cached_property
    def primary_language(self) -> str:
        """`pt` for `pt-br`, and `tr` for `tur`."""
        return self.spelled_as or self.language.partition("-")[0]


# For text that meets no list.
PLAIN = Spelling()


def spelt_out(letters: str) -> str:
    """Compared letters as people write them, for a message or a tile."""
    return letters.replace(CH_LETTER, CH)


def unused_letters_notes(list_name: str, used: str, typed: Iterable[str]) -> list[str]:
    """A note on typed letters that are not among a list's `used` ones, if there are any.

    Both are compared letters. `lists.stored.unused_letters` does this for a stored list.
    """
    letters = dict.fromkeys("".join(typed))
    unused = [it for it in letters if is_letters("a" + it) and it not in used]
    if not unused:
        return []
    note = f'No word of "{list_name}" has {listed([_shown(it) for it in unused], "or")}.'
    if any(plain != it and plain in used for it in unused for plain in [_without_accents(it)]):
        note += f" Type it without the accent, or load the list with {flag('--fold-accents')}."
    return [note]


def _shown(letter: str) -> str:
    """Beyond ASCII a letter may look just like another, as Cyrillic а does, so it is named."""
    if letter.isascii() or letter == CH_LETTER:
        return spelt_out(letter)
    return f"{letter} ({unicodedata.name(letter, 'unnamed').lower()})"


def _without_accents(text: str) -> str:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text)).translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", bare)
