"""The rule itself, on paper, and that Python and SQL have the same one."""

import random
import unicodedata

import pytest

from wordwh.errors import UserError
from wordwh.spelling import Spelling, unused_letters_notes

# The rule, what is typed, what is stored, and what is compared.
CASES = [
    (Spelling(), "Straße", "straße", "straße"),
    (Spelling(), "ΛΟΓΟΣ", "λογος", "λογοσ"),
    (Spelling(), "KIZAK", "kizak", "kizak"),
    (Spelling("fr"), "E\u0301TE\u0301", "été", "été"),
    (Spelling("fr", True), "Cœur-Été?", "coeur-ete?", "coeur-ete?"),
    (Spelling("de", True), "GRÖẞE", "große", "große"),
    (Spelling("el"), "Λόγος", "λόγος", "λογοσ"),
    (Spelling("el"), "ταΐζω".upper(), "ταΐζω", "ταιζω"),
    (Spelling("el", True), "λόγος", "λογος", "λογοσ"),
    (Spelling("he"), "שלום", "שלום", "שלומ"),
    (Spelling("he", True), "שָׁלוֹם", "שלום", "שלומ"),
    (Spelling("tr"), "KIZAK İNSAN", "kızak insan", "kızak insan"),
    (Spelling("tr-cy"), "I\u0307NSAN i\u0307l", "insan il", "insan il"),
    (Spelling("tr", True, "ş"), "ÂŞIK", "aşık", "aşık"),
    (Spelling("az"), "QIZIL ƏLİ", "qızıl əli", "qızıl əli"),
    (Spelling("es", True), "CAÑÓN", "canon", "canon"),
    (Spelling("es", True, "ñ"), "CAN\u0303ÓN", "cañon", "cañon"),
    (Spelling("vi", True, "êđ"), "Điểm Việt", "điêm viêt", "điêm viêt"),
    (Spelling("ca"), "COĿLEGI il.lús", "col·legi il·lús", "col·legi il·lús"),
    (Spelling("ca", True), "IL·LÚS", "illus", "illus"),
    (Spelling("ca", True, "·"), "IL·LÚS", "il·lus", "il·lus"),
    (Spelling("nl"), "ĲZER", "ĳzer", "ĳzer"),
    (Spelling("nl", True), "ĲZER", "ijzer", "ijzer"),
    (Spelling("hr", True, "č"), "ǈUČ", "ljuč", "ljuč"),
    (Spelling("en", True), "oﬃce baﬄe laﬆ", "office baffle last", "office baffle last"),
    (Spelling.for_new_list("tur"), "KIZAK İL", "kızak il", "kızak il"),
    (Spelling.for_new_list("crh-ua"), "QIRIM İL", "qırım il", "qırım il"),
    (Spelling("ru", same="ё=е"), "АКТЁР", "актёр", "актер"),
    (Spelling("de", True, "ä", same="ß=ss ä=ae"), "MÄẞIGÉ", "mäßige", "maessige"),
    (Spelling("la", same="j=i v=u"), "Juvenis", "juvenis", "iuuenis"),
    (Spelling.for_new_list("br"), "C'HOAR merc’h", "cʼhoar mercʼh", "ꞕoar merꞕ"),
    (Spelling("ro"), "ŞI", "şi", "și"),
    (Spelling("uk"), "М'ЯСО", "мʼясо", "мʼясо"),
    (Spelling("ru", True), "ЙОД", "йод", "йод"),
    (Spelling("fa"), "كتابي", "كتابي", "کتابی"),
    (Spelling("fa"), "می\u200cروم", "میروم", "میروم"),
    (Spelling("ar", True), "كِتـاب", "كتاب", "كتاب"),
    (Spelling("hi", True), "किताब", "किताब", "किताब"),
]


def in_sql(warehouse, macro, spelling, texts):
    query = f"select _store.{macro}(rule, text) from (select $rule as rule, unnest($texts) as text)"
    return warehouse.column(query, rule=spelling.in_sql, texts=texts)


@pytest.mark.parametrize(("spelling", "typed", "stored", "letters"), CASES)
def test_typed_text_is_stored_and_compared(spelling, typed, stored, letters):
    assert spelling.stored(typed) == spelling.stored(stored) == stored
    assert spelling.letters(stored) == spelling.typed_letters(spelling.upper(stored)) == letters


def test_sql_has_the_same_rule(warehouse):
    blocks = [(0x20, 0x24F), (0x386, 0x3CE), (0x400, 0x45F), (0x5B0, 0x6CC), (0x1E00, 0x1FFC)]
    signs = [
        chr(code) for low, high in [*blocks, (0xFB00, 0xFB06)] for code in range(low, high + 1)
    ]
    signs = [it for it in signs if unicodedata.category(it) != "Cn"]
    typed = [case[1] for case in CASES]
    rng = random.Random(1)
    mixed = ["".join(rng.choices(text, k=6)) for text in typed for _ in range(5)]
    texts = ["", *signs, *typed, *mixed, *(unicodedata.normalize("NFD", it) for it in typed)]
    for spelling in dict.fromkeys(case[0] for case in CASES):
        found = in_sql(warehouse, "typed_letters", spelling, texts)
        pairs = zip(texts, found, map(spelling.typed_letters, texts), strict=True)
        assert [it for it in pairs if it[1] != it[2]] == [], spelling
        assert in_sql(warehouse, "letters", spelling, texts) == list(map(spelling.letters, texts))


def test_keys_are_sorted_and_name_their_words():
    words = sorted(["ποτέ", "πότε", "άλφα", "βήτα", "ως"])
    assert words == ["άλφα", "βήτα", "ποτέ", "πότε", "ως"]
    assert Spelling("el").keys(words) == (["αλφα", "βητα", "ποτε", "ωσ"], [0, 1, 2, 4], {2: [3]})
    assert Spelling("he").keys(["אם", "אמא", "אמה"]).keys == ["אמ", "אמא", "אמה"]
    assert Spelling("el").keys(["βα", "όχι", "ώρα", "ύλη"]).word_ids == [0, 1, 3, 2]


def test_capital_ss_may_be_either():
    assert Spelling("de").readings("MASSE") == ["masse", "maße"]
    assert Spelling("de").readings("masse") == ["masse"]


def test_only_catalan_words_have_a_dot():
    assert [Spelling(it).is_word("col·legi") for it in ("ca", "en")] == [True, False]
    with pytest.raises(UserError, match="letters only"):
        Spelling("ca").word("a·b")


def test_an_unused_letter_is_named():
    assert unused_letters_notes("mine", "tea", ["eat", "t?#"]) == []
    assert unused_letters_notes("mine", "tea", ["tх", "z"]) == [
        'No word of "mine" has х (cyrillic small letter ha) or z.'
    ]
