"""Encodings, gzip, workbooks and Parquet, and files that are none of these."""

import gzip
import io
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from wordwh.errors import UserError
from wordwh.limits import MAX_LINE_LENGTH
from wordwh.sources.source import BLOCK_BYTES, open_source
from wordwh.sources.words import read_words


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def parquet(**columns):
    pq.write_table(pa.table(columns), content := io.BytesIO())
    return content.getvalue()


def archive(name, text):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, text)
    return content.getvalue()


def test_a_workbook_gives_its_one_list_with_boolean_cells_as_words(read):
    rows = [["My list"], [], [None, "Word", "Score"], [None, True, 1], [None, "cat", 2.5], [0, 7]]
    content = workbook(["Old"], About=[["Made in May 2026"]], List=rows, Old=[["word"], ["dog"]])

    entries = read("a.xlsx", content)

    assert entries.words == ["cat", "true"]
    assert entries.skipped == [(6, "7", "not letters only")]
    assert 'took "List"; row 1 is a title ("My list"); row 3 is the header' in entries.notes[0]


def test_the_user_picks_among_a_workbooks_lists(read):
    content = workbook(Answers=[["word"], ["cigar"]], More=[["word", "root"], ["cats", "cat"]])

    with pytest.raises(UserError, match=r"more than one list: Answers.*More"):
        read("a.xlsx", content)
    assert read("a.xlsx", content, column="answers").words == ["cigar"]
    assert read("a.xlsx", content, column="More!root").words == ["cat"]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    "content",
    [
        b"nan\nword\n",
        b'["nan", "word"]',
        parquet(rank=[1, 2, 3], entry=["word", None, "nan"]),
        parquet(tag=["noun", "noun"], Word=pa.array(["nan", "word"]).dictionary_encode()),
        workbook(List=[["nan", 1], ["word", 2]]),
    ],
    ids=["text", "json", "parquet", "parquet-named", "xlsx"],
)
def test_the_format_is_told_by_content_packed_or_not(read, content, pack):
    assert read("download", pack(content)).words == ["nan", "word"]


def test_a_packed_csv_still_has_a_header(read):
    assert read("a.csv.gz", gzip.compress(b"word\ncat\n")).words == ["cat"]


def test_encoding_overrides_a_wrong_guess(read):
    content = "кот\nпёс\n".encode("cp1251")

    assert "encoding windows-1252" in read("a.txt", content).notes[0]
    assert read("a.txt", content, encoding="cp1251").words == ["кот", "пёс"]
    with pytest.raises(UserError, match=r"not utf-8 throughout.*--encoding"):
        read("a.txt", content, encoding="utf-8")
    with pytest.raises(UserError, match='no encoding is named "klingon"'):
        read("a.txt", content, encoding="klingon")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("start", [BLOCK_BYTES - 1, BLOCK_BYTES + 50])
def test_a_first_accent_far_into_a_file_is_read_rightly(read, encoding, start):
    content = "cat\n".ljust(start - 1) + "\nété\n"

    assert read("a.txt", content.encode(encoding)).words == ["cat", "été"]


def test_a_cell_that_is_only_formatted_does_not_count_towards_a_sheets_size(read):
    book = openpyxl.load_workbook(io.BytesIO(workbook(List=[["cat"], ["dog"]])))
    book["List"]["BZ1048576"].number_format = "0.00"
    book.save(content := io.BytesIO())

    assert read("a.xlsx", content.getvalue()).words == ["cat", "dog"]


def test_a_file_too_large_to_guess_at_is_utf_8_or_refused(read, monkeypatch):
    monkeypatch.setattr("wordwh.text.MAX_GUESSED_BYTES", 4)

    assert read("a.txt", "cat\nété\n").words == ["cat", "été"]
    with pytest.raises(UserError, match=r"not utf-8 throughout.*--encoding"):
        read("a.txt", "cat\nété\n".encode("cp1252"))


FAR_CORNER = '<c r="XFD1"><v>1</v></c><c r="A1048576" s="1"><v>1</v></c>'
MISTAKES = {
    "PDF": b"%PDF-1.7\nobj\nstream\n",
    "rich text": rb"{\rtf1\ansi cat}",
    "Raw or Download link": b"\n\n<!DOCTYPE html>\n<html>\ncat\n",
    "zip archive": archive("words.txt", "cat\n"),
    "an archive": b"\xfd7zXZ\0\0",
    "Git LFS": b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n",
    "not text.*--encoding utf-16-le": "cat\ndog\n".encode("utf-16-le"),
    "incomplete gzip": gzip.compress(b"cat\n" * 100)[:-9],
    "incomplete Parquet": parquet(word=["cat"])[:-9],
    "not utf-16.* throughout": "cat\n".encode("utf-16")[:-1],
    "damaged or locked workbook": workbook(List=[["cat"]])[:-99],
    "reaches XFD1048576": archive("xl/worksheets/sheet1.xml", FAR_CORNER),
    "200 times its size": gzip.compress(b"a" * 10**6) * 10_000,
    "line 2 is longer than the limit": b"cat\n" + b"-" * (MAX_LINE_LENGTH + 1),
}


@pytest.mark.parametrize("message", MISTAKES)
def test_a_wrong_or_damaged_file_is_named_for_what_it_is(read, message):
    with pytest.raises(UserError, match=message):
        read("words", MISTAKES[message])


# The bytes hold the time of packing, so as ids they would differ between test workers.
@pytest.mark.parametrize(
    "content", [gzip.compress(b"cat\n" * 999), archive("a", "cat\n" * 999)], ids=["gzip", "zip"]
)
def test_the_size_limit_holds_after_unpacking(save, content):
    with (
        open_source(save("words", content), max_bytes=1000) as source,
        pytest.raises(UserError, match="more than the limit"),
    ):
        read_words(source)
