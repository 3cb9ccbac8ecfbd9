"""Word lists in the forms in which they are published and saved."""

import pytest

from wordwh.errors import UserError
from wordwh.mentions import in_shell

WORDS = ["answer", "false", "nan", "qi", "word"]


def lines(template, order=("qi", "nan", "word", "false", "answer")):
    return "".join(
        template.format(w=word, W=word.upper(), n=number) + "\n"
        for number, word in enumerate(order, 1)
    )


FORMS = {
    "plain.txt": lines("{w}"),
    "word-first.txt": lines("{w}", ["word", "answer", "qi", "nan", "false"]),
    "classic-mac.txt": lines("{w}").replace("\n", "\r"),
    "double-spaced.txt": lines("{w}\n"),
    "joined-with-marks.txt": lines("\ufeff{w}\xa0") + "\x1a",
    "title.txt": "Tournament List, 2nd edition.\nUsed with permission\n\n" + lines("{W}"),
    "long-preamble.txt": "Free to use, copy; and share: v2.\n" * 30 + "-----\n" + lines("{w}") * 9,
    "comments.txt": "# a word, a line\n#\n" + lines("{w}") + "// the end\n",
    "quoted.txt": lines('"{w}"'),
    "pasted-from-code.txt": lines("  '{w}',"),
    "numbered.txt": lines("{n}. {w}"),
    "bullets.md": "# Words\n\n" + lines("- {w}"),
    "counts.txt": lines("{w}\t{n}000"),
    "uniq-c.txt": lines("     {n} {w}"),
    "counts-with-header.txt": "Word Count\n" + lines("{w} {n}"),
    "counts-with-title.txt": "Club word list\n\n" + lines("{w} {n}"),
    "counts-with-close-title.txt": "Commonest words of all\n" + lines("{w} {n}"),
    "scored.dict": lines("{W};{n}0"),
    "colons.txt": lines("{w}: sense number {n}, or so"),
    "dashes.txt": lines("{w} - sense {n}"),
    "definitions.txt": lines("{W} rough, sharp; or {w}, word, more [n -S, -ES]"),
    "definitions-with-title.txt": "Club Word List\n" + lines("{W} a {{thing=n}} [n]"),
    "lower-definitions.txt": "Our List of 2026\n\n" + lines("{w} a thing (n.)"),
    "tab-definitions.txt": "Our List (2026). 5 words.\n\n" + lines('{W}\t"{w}" said, twice [n]'),
    "open-quotes.txt": lines('{W}\t"as in {w}'),
    "some-definitions.txt": "qi\tlife force\nnan\nword\nfalse\nanswer\n",
    "history.txt": lines("{W} #{n} 06/2{n}/21"),
    "commas.txt": "qi, nan, word, false, answer",
    "spaces.txt": "qi nan word false answer\n",
    "one-line-with-title.txt": "Five words.\n\nqi;nan;word;false;answer;\n",
    "header.csv": "Words\n" + lines("{w}"),
    "no-header.csv": lines("{w}"),
    "no-header-counts.csv": lines("{w},{n}"),
    "title-and-header.csv": "Favourites\n\nword\n" + lines("{w}"),
    "other-header.csv": "Term,Count\n" + lines("{w},{n}"),
    "pandas.csv": ",word\n" + lines("{n},{w}"),
    "history.csv": "#,Day,Wordle Answer,Word count\n" + lines("{n},Monday,{W},{n}"),
    "exact-name-wins.csv": "word type,word\n" + lines("noun,{w}"),
    "ragged.csv": "word,note\nqi,rare\nnan\nword\nfalse\nanswer\n",
    "cell-of-two-lines.csv": "word,note\n" + lines('{w},"one,\n""two"""'),
    "excel.csv": "sep=;\nRank;Word;Share\n" + lines("{n};{w};0,{n}"),
    "padded.csv": "My list,,\nExported,2026-01-02,\n,,\n,Word,Score\n" + lines(",{w},{n}") + ",,\n",
    "title-like-a-header.csv": "Words,\n\nword,count\n" + lines("{w},{n}"),
    "bars.md": "| Rank | Word |\n" + lines("| {n} | {w} |"),
    "subtitles.txt": "Word\tFREQcount\tDom_PoS\n" + lines("{w}\t{n}\tNoun"),
    "array.json": '["qi", "nan", "word", false, "answer"]',
    "array-named.txt": '[\n"word", "qi", "nan", "false", "answer"\n]',
    "keys.json": '{"qi": 1, "nan": 1, "word": 1, "false": 1, "answer": 1}',
    "keyed-definitions.json": "{" + lines('"{w}": ["a thing"],')[:-2] + "}",
    "keyed-objects.json": "{" + lines('"{w}": {{"tags": ["noun"]}},')[:-2] + "}",
    "wrapped.json": '{"version": 2, "name": "x", "list": ["qi","nan","word","false","answer"]}',
    "records.json": "[" + lines('{{"id": {n}, "pos": "noun", "word": "{w}"}},')[:-2] + "]",
    "pairs.json": "[" + lines('["{w}", {n}],')[:-2] + "]",
    "records.jsonl": lines('{{"solution": "{w}", "editor": "nobody"}}'),
    "trailing-comma.json": "[" + lines('"{w}",') + "]",
    "module.ts": "// it's a list\nexport const WORDS: string[] = [\n"
    + lines("  '{w}', // 'not' this")
    + "]\n",
    "minified.txt": 'var n=[1,2],La=["qi","nan","word","false","answer"];function f(){}',
    "by-number.json": "{" + lines('"{n}": "{W}",')[:-2] + "}",
    "by-date.json": '{"past": {' + lines('"2024-03-0{n}": "{w}",')[:-2] + '}, "by": "me"}',
    "records-by-date.json": "{" + lines('"3/{n}/24": {{"id": {n}, "solution": "{w}"}},')[:-2] + "}",
    "records.js": "const past = [\n" + lines('  {{"day": "2024-03-0{n}", "word": "{w}"}},') + "]",
    "bare-keys.ts": "const ui = {theme: 'dark'};\nexport default ["
    + lines("{{ id: {n}, on: new Date('2024-03-0{n}'), answer: '{w}', hard: false }}, // it's")
    + "]",
    "by-date.py": "PAST = {" + lines("'2024-03-0{n}': '{w}',") + "}",
    "rows-by-date.json": "{" + lines('"2024-03-0{n}": [{n}, "{w}"],')[:-2] + "}",
    "by-date.jsonl": lines('{{"2024-03-0{n}": "{w}"}}'),
    "pairs.js": "var a=[b,c],d={e:{f:[" + lines('[{n},"{w}"],') + "]}}",
    "month-first.txt": lines("Mar 0{n} 2024 Day {n} {W}").replace("Mar 05", "Apr 01"),
    "weekday-first.txt": lines("Friday, March {n}, 2024: {W}").replace("Fri", "Mon", 3),
    "labelled.txt": lines("Wordle {n} answer {W}"),
    "set.py": "WORDS = {" + lines('"{w}",  # {n}') + "}",
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_words(read, name):
    entries = read(name, FORMS[name])

    assert entries.words == WORDS
    assert entries.skipped == []


@pytest.mark.parametrize(
    ("content", "words", "skipped"),
    [
        ("ice cream\ncat\ndog\n", ["cat", "dog"], ["ice cream"]),
        ("cat\nof it\nto be\nemu\nan ox\n", ["cat", "emu"], ["of it", "to be", "an ox"]),
        ("cat\nice cream\n", ["cat"], ["ice cream"]),
        ("cat\ndog\nx; drop it; --\nx; y = 1\n", ["cat", "dog"], ["x; drop it; --", "x; y = 1"]),
        ("2\n1080\n&c\ncat\ndog\n", ["cat", "dog"], ["2", "1080", "&c"]),
        ("cat\nwell, well\ndog\nemu\n", ["cat", "dog", "emu"], ["well, well"]),
        ('cat\n"dog\nemu\n#tag\n', ["cat", "emu"], ['"dog', "#tag"]),
        ('1\t"\t9\n2\tcat\t8\n3\tdog\t7\n4\temu\t6\n', ["cat", "dog", "emu"], ['"']),
        ("word,n\ncat,1\nice cream,2\nhot dog,3\n", ["cat"], ["ice cream", "hot dog"]),
        ("cat,\ndog,5\nemu,4\n", ["cat", "dog", "emu"], []),
        ("cat,NA\ndog,5\nemu,4\n", ["cat", "dog", "emu"], []),
        ("I 9\nthe 8\nof 7\n", ["i", "of", "the"], []),
    ],
)
def test_an_odd_entry_changes_no_layout_and_is_never_lost(read, content, words, skipped):
    entries = read("list.txt", content)

    assert entries.words == words
    assert [entry.text for entry in entries.skipped] == skipped


def test_the_note_says_what_was_taken(read):
    entries = read("a.csv", "My list;\n;\nRank;Word\n1;cat\n2;\n3;dog\n".encode("utf-16"))

    assert entries.notes[0].endswith(
        'a.csv: encoding utf-16; split at semicolons; line 1 is a title ("My list"); '
        'line 3 is the header; words are in column 2 ("Word"); passed over 1 empty cell.'
    )


TWO_ARRAYS = 'var La=["cigar","rebut"],Ta=["aahed","aalii"];'


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "german,dutch\nhund,hond\n", r'1 \("german"\), 2 \("dutch"\).*--column'),
        ("a.csv", "old_word,new_word\nthou,you\n", "old_word.*new_word.*--column"),
        ("a.txt", "AA AB AD\nAE AG AH\nAI AL\n", "--column all"),
        ("a.txt", "mai 30 CIGAR\nmai 31 REBUT\njuin 1 SISSY *\njuin 2 HUMPH\n", "--column"),
        ("a.js", TWO_ARRAYS, r'La \("cigar", …\), Ta \("aahed", …\).*--column'),
        ("a.json", '{"answers": ["cigar"], "guesses": ["aahed"]}', "answers.*guesses"),
        ("a.json", '{"answers": ["cigar"], "guesses": ["aah', "neither whole JSON"),
        ("a.dic", "2\nrun/SG\nblue\n", "Hunspell.*expanded"),
        ("a.csv", "word,count\n", "no words"),
        ("a.txt", "# nothing yet\n", "no words"),
        ("a.txt", "1\n2\n", 'no words, only 2 other entries: the first, "1", is not letters only'),
    ],
)
def test_what_is_ambiguous_or_no_list_is_refused_with_the_cause(read, name, content, message):
    with pytest.raises(UserError, match=message):
        read(name, content)


@pytest.mark.parametrize(
    ("name", "content", "column", "words"),
    [
        ("a.csv", "german,dutch\nhund,hond\nkatze,kat\n", " Dutch", ["hond", "kat"]),
        ("a.csv", "word,lemma\ncats,cat\n", "2", ["cat"]),
        ("a.txt", "hund hond\nkatze kat\n", "1", ["hund", "katze"]),
        ("a.txt", "AA AB\nAD AE\nAG\n", "all", ["aa", "ab", "ad", "ae", "ag"]),
        ("a.txt", "term\ncat\n", "term", ["cat"]),
        ("a.js", TWO_ARRAYS, "Ta", ["aahed", "aalii"]),
        ("a.js", TWO_ARRAYS, "all", ["aahed", "aalii", "cigar", "rebut"]),
        ("a.json", '[{"de": "hund", "nl": "hond"}]', "nl", ["hond"]),
    ],
)
def test_column_picks_by_name_or_place(read, name, content, column, words):
    assert read(name, content, column=column).words == words


@pytest.mark.parametrize("column", ["danish", "3", "0"])
def test_an_unknown_column_gets_the_choices(read, column):
    with pytest.raises(UserError, match=rf'no column "{column}".*"german".*"dutch"'):
        read("a.csv", "german,dutch\nhund,hond\n", column=column)


@pytest.mark.parametrize("remark", [" café", ", café noir", "\tcafé"])
def test_column_1_takes_the_word_before_a_remark_on_a_few_lines(read, remark):
    content = f"ARBRE\nAVION\nCAFE{remark}\nCHIEN\nDROIT\n"

    assert read("a.txt", content, column="1").words == ["arbre", "avion", "cafe", "chien", "droit"]


def test_a_note_offers_column_1_but_a_csv_keeps_its_phrases(read):
    content = "cat\nice cream\ndog\n"

    assert "--column 1" in in_shell(read("a.txt", content).notes[-1])
    assert read("a.csv", content, column="1").words == ["cat", "dog"]


@pytest.mark.parametrize(
    "content",
    [
        "word,count\ncat,2\ndog,3\nTotal,5\n",
        "Rang;Word;Anzahl\n1;cat;1.200\n2;dog;900\n;Summe;2.100\n",
        "word,share\ncat,33.3%\ndog,66.6%\nGrand Total,100.0%\n",
        "word,note\ncat,\ndog,pet\nTOTAL:,2\n",
        "word,share\ncat,2e-05\ndog,3e-05\nSum,5e-05\n",
        "cat 2\ndog 3\ntotal 5\n",
    ],
)
def test_a_row_of_sums_is_skipped_as_a_total(read, content):
    entries = read("a.csv" if "," in content else "a.txt", content)

    assert entries.words == ["cat", "dog"]
    assert [entry.reason for entry in entries.skipped] == ["a total"]


def test_a_total_needs_both_its_label_and_its_sum(read):
    assert read("a.csv", "word,count\ncat,2\ndog,3\nemu,5\n").words == ["cat", "dog", "emu"]

    entries = read("a.csv", "word,count\ncat,2\ndog,3\nTotal,4\n")

    assert entries.words == ["cat", "dog", "total"]
    assert "row of sums" in entries.notes[-1]
