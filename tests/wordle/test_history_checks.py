"""A column that only looks right must not be stored as a history."""

import json
from datetime import date, timedelta

import pytest

from wordwh.errors import UserError
from wordwh.mentions import in_shell
from wordwh.sources.source import open_source
from wordwh.wordle.history_file import HistoryOptions, read_history

ZERO = date(2021, 6, 19)
GRID = "\n\n🟨⬛🟨⬛⬛\n🟩🟩🟩🟩🟩\n"


@pytest.fixture
def read(tmp_path):
    """Each puzzle as `word day-after-ZERO number`, and the notes but the first."""

    def puzzles(text, day_zero=None, **options):
        (tmp_path / "past.txt").write_text(text, encoding="utf-8")
        with open_source(tmp_path / "past.txt") as source:
            entries, notes = read_history(source, HistoryOptions(day_zero=day_zero, **options))
        found = [(it.text.lower(), (it.day - ZERO).days, it.number) for it in entries if it.day]
        return sorted(found), in_shell(" ".join(notes[1:]))

    return puzzles


@pytest.mark.parametrize(
    "text",
    [
        "date,problem #,answer\nJul. 02,13,MANGO\nJul. 01,12,RIVER\nJun. 30,11,STONE\n",
        "Jul 02 13 MANGO\nJul 01 12 RIVER\nJun 30 11 STONE\n",
        "2 July, #13: MANGO\n1 July, #12: RIVER\n30 June, #11: STONE\n",
        "word,day\nbelch,NA\nmango,13\nriver,1.2E+01\nstone,11.0\n",
        ",wordle_id,word\n0,11,stone\n1,12,river\n2,13,mango\n",
        "1,11,stone\n2,12,river\n3,13,mango\n",
        "mango,500,13\nriver,90,12\nstone,7,11\n",
        '{"mango": {"number": 13}, "river": {"number": 12}, "stone": {"number": 11}}',
    ],
)
def test_day_zero_goes_by_the_puzzles_number_and_no_other(read, text):
    assert read(text, ZERO)[0] == [("mango", 13, 13), ("river", 12, 12), ("stone", 11, 11)]


@pytest.mark.parametrize(
    ("text", "day_zero", "message"),
    [
        ("Jul 10 21 MANGO\nJul 11 22 RIVER\nJul 12 23 STONE\n", None, "years apart.*--day-zero"),
        ("Jul 02 13 MANGO\nJul 01 12 RIVER\n", None, "years apart"),
        ("Jul 02,13,MANGO\n", ZERO + timedelta(1), 'says "Jul 02", but .* on 2021-07-03'),
        ("Jul 02,MANGO\nJul 01,RIVER\n", ZERO, "no puzzle numbers"),
        ("Juni 19 mango\nJuni 20 river\nJuni 21 stone\n", ZERO, "day of the month"),
        ("year,month,day,word\n2021,6,19,mango\n2021,6,20,river\n", ZERO, "day of the month"),
        ("mango 4\nriver 3\nstone 4\ntulip 4\n", ZERO, "a score"),
        ("word,count\nmango,90\nriver,40\nstone,7\n", ZERO, "no puzzle numbers"),
        ("mango 9000\nriver 4000\nstone 100\n", ZERO, "years apart"),
        ("".join(f"{it}ight\n" for it in "beflmnrstwy"), ZERO, "alphabetical"),
        (
            "".join(f"2024-03-0{it},{'Alpha' if it < 5 else 'Bravo'},4\n" for it in range(1, 9)),
            None,
            "again and again",
        ),
        ("2024-03-01,Alexandra\n2024-03-02,Bo\n2024-03-03,Chris\n", None, "one length.*--column 2"),
        (f"13/03/2024, 09:00 - Alpha: Wordle 998 2/6{GRID}", None, "ingest games"),
        ("[13.03.24, 09:00:01] Alpha: Wordle 1.000 X/6*\n", None, "ingest games"),
        (f'sent,from,text\n2024-03-13,Alpha,"Termo 7{GRID}"\n', None, "ingest games"),
    ],
)
def test_a_guess_that_fails_its_check_is_refused(read, text, day_zero, message):
    with pytest.raises(UserError, match=message):
        read(text, day_zero)


@pytest.mark.parametrize(
    ("days", "numbers", "stored", "note"),
    [
        ([0, 1, 2, 3], [812, 77, 4100, 1503], [None] * 4, "do not follow the dates"),
        ([0, 1, 2, 3], [4, 3, 2, 1], [None] * 4, "do not follow the dates"),
        ([0, 1, 2, 33], [0, 1, 2, 3], [0, 1, 2, 3], "out of step on 2021-07-22"),
        ([0, 7, 14, 21], [1, 2, 3, 4], [1, 2, 3, 4], "out of step"),
    ],
)
def test_numbers_are_kept_only_if_they_follow_the_dates(read, days, numbers, stored, note):
    rows = zip(["mango", "river", "stone", "tulip"], days, numbers, strict=True)
    records = [{"date": str(ZERO + timedelta(d)), "number": n, "word": w} for w, d, n in rows]

    found, notes = read(json.dumps(records))

    assert [number for _, _, number in found] == stored
    assert note in notes


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("2021-06-19,mango\n2012-06-20,river\n2021-06-21,stone\n2021-06-22,tulip\n", "2012-06-20"),
        ("2021-06-19,mango\n2021-06-20,TBD\n2021-06-21,stone\n", "but these do not: tbd"),
        ("".join(f"2021-06-2{day},alpha\n" for day in range(4)), "only 1 word"),
    ],
)
def test_what_is_only_unlikely_gets_a_warning(read, text, note):
    assert note in read(text)[1]


@pytest.mark.parametrize(
    "text",
    [
        ",,,,\n,Date,Contest number,Word,1 try\n,6/30/2021,11,stone,0\n,7/1/2021,12,river,2\n",
        "0,2021-06-30,11,stone\n1,2021-07-01,12,river\n",
        '{"date": {"0": 1625011200000, "1": 1625097600000}, "number": {"0": 11, "1": 12}, '
        '"word": {"0": "stone", "1": "river"}}',
        '{"dates": ["2021-06-30", "2021-07-01"], "no": [11, 12], "words": ["stone", "river"]}',
        "- 2021年6月30日 #11: `stone`\n- 2021年7月1日 #12: `river`\n",
        "2021-06-30 00:00:00 EDT,11,stone\n2021-07-01 00:00:00 EDT,12,river\n",
    ],
)
def test_a_table_as_other_tools_save_it(read, text):
    assert read(text) == ([("river", 12, 12), ("stone", 11, 11)], "")


def test_a_log_that_names_its_answers_may_have_grids_too(read):
    assert read(f'date,answer,grid\n2021-06-20,mango,"{GRID}"\n')[0] == [("mango", 1, None)]


@pytest.mark.parametrize(
    "text",
    [
        '{"mango": {"date": "2021-06-20", "by": "x"}, "river": {"date": "June 19, 2021"}}',
        '{"belch": [], "mango": ["2021-06-20"], "river": ["2021-06-19"]}',
        "word,first used\nmango,2021-06-20\nriver,2021-06-19\nbelch,\nstone,\ntulip,\n",
    ],
)
def test_a_file_may_be_by_word_and_have_unused_ones(read, text):
    assert read(text)[0] == [("mango", 1, None), ("river", 0, None)]


@pytest.mark.parametrize("text", ["RIVER\n\nMANGO\n", 'var a=["river","mango"]'])
def test_a_plain_list_is_dated_by_its_order_with_a_warning(read, text):
    found, notes = read(text, ZERO)

    assert found == [("mango", 1, 1), ("river", 0, 0)]
    assert "left the order of its original list" in notes


def test_an_unused_word_is_skipped_with_its_reason(cli):
    text = b"word,share,day\nbelch,1.5e-07,\nmango,2.5e-06,1.0\nriver,9.1e-05,0.0\n"

    cli.ok("ingest", "history", "-", "--day-zero", ZERO, stdin=text)

    assert cli.query("select word from wordle_history_v1 order by puzzle_date") == [
        ("river",),
        ("mango",),
    ]
    assert cli.query("select text, reason from skipped_entries_v1") == [("belch", "no date")]
