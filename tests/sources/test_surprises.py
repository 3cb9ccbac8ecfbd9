"""Lists and boards that load, but not as their owner may think."""

import pytest

from wordwh.lists.stored import list_spelling
from wordwh.warehouse.opening import reading


@pytest.mark.parametrize("form", ["{}\n", "{},7\n", "{} 7\n"])
def test_apostrophes_are_quotes_only_if_most_lines_have_them(read, form):
    typed = ["bat", "'tis", "'n'", "'em'", "ma'am", "cat", "dog", "emu", "fox"]

    entries = read("a.txt", "".join(map(form.format, typed)))

    assert entries.words == ["bat", "cat", "dog", "emu", "fox"]
    assert [it.text for it in entries.skipped] == typed[1:5]


def test_korean_in_jamo_is_told_that_it_became_syllables(cli):
    joining, separate = "\u1109\u1161\u1105\u1161\u11b7", "ㅅㅏㄹㅏㅁ"

    notes = cli.ok("ingest", "wordle", "-", "--language", "ko", stdin=joining.encode()).err
    cli.ok("ingest", "wordle", "-", "--name", "jamo", stdin=separate.encode())

    assert "the 5 jamo of 사람 count as 2 letters" in notes
    assert separate in notes
    assert cli.query("select length from words_v1 where list_name = 'jamo'") == [(5,)]


def test_words_of_weight_0_are_other_guesses(cli):
    for name, weight, is_told in [("some", 0, False), ("none", 1, True)]:
        text = f"word,weight\nmango,1\nriver,{weight}\n".encode()
        notes = cli.ok("ingest", "wordle", "-", "--weights", 2, "--name", name, stdin=text).err
        assert ("Only the answers are legal" in notes) == is_told


def test_a_score_sheet_that_repeats_its_board_gets_a_warning(cli):
    cli.ok("ingest", "dictionary", "-", stdin=b"tea\n")
    sheet = "player,board\nA,teaaaaaaaaaaaaaa\nB,TEAA/AAAA/AAAA/AAAA\nC,toeaaaaaaaaaaaaa\n"

    notes = cli.ok("ingest", "boards", "-", stdin=sheet.encode()).err

    assert "1 of the first 3 boards repeat an earlier one, from line 3" in notes


def test_another_code_for_turkish_gives_its_rule_to_new_lists_only(cli):
    for name in ("old", "new"):
        cli.ok("ingest", "dictionary", "-", "--language", "tur", "--name", name, stdin=b"KIZAK\n")
    # As an earlier version recorded it.
    forget = """update _store.loads set parameters = '{"language": "tur"}' where target = 'old'"""
    cli.ok("sql", "--write", forget)

    assert cli.query("select letters_v1('old', 'KI'), letters_v1('new', 'KI')") == [("ki", "kı")]
    assert cli.query("select word from words_v1 where list_name = 'new'") == [("kızak",)]
    with reading(cli.db) as warehouse:
        assert [list_spelling(warehouse, it).lower("KI") for it in ("old", "new")] == ["ki", "kı"]
