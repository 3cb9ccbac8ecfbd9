"""What counts as a word, and that no input gives a traceback."""

import gzip
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordwh.errors import UserError
from wordwh.sources import words
from wordwh.sources.words import ReadOptions, SkippedEntry, collect_words


def test_each_entry_is_a_word_a_repeat_or_skipped_with_its_reason():
    entries = collect_words(["Tea", "it's", None, "tea ", "iced tea", "null", "\ud800"])

    assert entries.words == ["null", "tea"]
    assert entries.repeat_count == 1
    assert entries.skipped == [
        SkippedEntry(2, "it's", "not letters only"),
        SkippedEntry(3, "", "empty"),
        SkippedEntry(5, "iced tea", "a phrase"),
        SkippedEntry(7, "?", "not letters only"),
    ]


def test_words_of_any_script_are_kept_in_lower_case_and_composed():
    entries = collect_words(["STRAßE", "ka\u0308fig", "ЁЖ", "हिंदी", "ΟΔΟΣ", "İki"])

    assert entries.words == ["iki", "käfig", "straße", "οδος", "ёж", "हिंदी"]


def test_folding_drops_accents_but_not_letters_or_vowel_signs():
    typed = ["Été", "ete", "cœur", "straße", "йод", "हिंदी", "λόγος"]

    entries = collect_words(typed, ReadOptions(fold_accents=True))

    assert entries.words == ["coeur", "ete", "straße", "λογος", "йод", "हिंदी"]
    assert entries.repeat_count == 1


def test_proper_nouns_can_be_left_out_and_a_mixed_list_suggests_it(cli):
    typed = ["Paris", "polish", "Polish", "NATO", "iPod"]

    entries = collect_words(typed, ReadOptions(skip_capitalised=True))

    assert entries.words == ["polish"]
    assert {entry.reason for entry in entries.skipped} == {"capitalised"}
    for kind, text, is_suggested in [
        ("dictionary", b"paris\nPosen\n", True),
        ("dictionary", b"OSLO\nROME\n", False),
        ("wordle", b"paris\nPosen\n", False),
    ]:
        notes = cli.ok("ingest", kind, "-", "--replace", stdin=text).err
        assert ("--skip-capitalised" in notes) == is_suggested
    with pytest.raises(UserError, match="Leave out --skip-capitalised"):
        collect_words(["AA"], ReadOptions(skip_capitalised=True))


def test_a_word_past_the_limit_is_refused_by_its_line(read):
    assert read("a.txt", "a" * 100).words == ["a" * 100]
    with pytest.raises(UserError, match=r"line 3: .* limit of 100 letters"):
        read("a.txt", "cat\n\n" + "a" * 101)


def test_too_many_entries_are_refused(read, monkeypatch):
    monkeypatch.setattr(words, "MAX_ENTRIES", 3)

    assert read("a.txt", "a\nb\nc\n").words == ["a", "b", "c"]
    for content in ("a\nb\nc\nd\n", "a,b,c,d"):
        with pytest.raises(UserError, match="limit of 3 entries"):
            read("a.txt", content)


PIECES = [*"\n\n\n\r\t ,;|:\"'#[]{}=/\\0\0é\u0301\ufeff", "word", "Answer", "cat", "DOG", "12"]
PIECES += ["sep=", 'sep="\n', "a = [", '"\\ud800"', "null", "PAR1", "PK\x03\x04", "//", "---"]
texts = st.lists(st.sampled_from(PIECES), max_size=40).map(lambda parts: "".join(parts).encode())


@settings(max_examples=250)
@given(
    content=texts | st.binary(max_size=60) | texts.map(lambda text: gzip.compress(text)[:40]),
    name=st.sampled_from(["a.txt", "a.csv", "a.json"]),
    column=st.sampled_from([None, None, "1", "2", "all", "cat", "!"]),
    encoding=st.sampled_from([None, None, None, "utf-16", "ascii", "hex", "idna"]),
)
def test_any_file_gives_storable_words_or_a_clear_error(read, content, name, column, encoding):
    with suppress(UserError):
        entries = read(name, content, column=column, encoding=encoding)

        assert entries.words == sorted(set(entries.words)) != []
        assert all(unicodedata.category(letter)[0] in "LM" for letter in "".join(entries.words))
        numbers = [entry.entry_number for entry in entries.skipped]
        assert len(numbers) == len(set(numbers))
        assert "".join([*entries.notes, *(entry.text for entry in entries.skipped)]).encode()


@given(
    listed=st.lists(st.text("abzéñя", min_size=1, max_size=6), min_size=2, max_size=12),
    row=st.sampled_from(["{w}", '"{w}"', "{w}\t{n}", "{n} {w}", "{n};{w};0,5", "{w},{n}"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_list_survives_being_saved(read, listed, row, line_end, encoding):
    text = line_end.join(row.format(w=word, n=number) for number, word in enumerate(listed))

    entries = read("a.txt", text.encode(encoding))

    assert entries.words == sorted(set(listed))
    assert entries.repeat_count == len(listed) - len(set(listed))
