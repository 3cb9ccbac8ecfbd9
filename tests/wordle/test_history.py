import json
from datetime import date, datetime, timedelta

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from wordwh.errors import UserError
from wordwh.sources.source import open_source
from wordwh.wordle.history_file import HistoryOptions, read_history

DAYS = [date(2021, 6, 19), date(2021, 6, 20), date(2021, 6, 21), date(2021, 6, 22)]
WORDS = ["mango", "march", "tulip", "mango"]
STORED = "select puzzle_date::varchar, word, puzzle_number, is_repeat from wordle_history_v1"


@pytest.fixture
def read(tmp_path):
    def puzzles(text, name="past.txt", **options):
        if text is not None:
            (tmp_path / name).write_text(text, encoding="utf-8")
        with open_source(tmp_path / name) as source:
            entries, _ = read_history(source, HistoryOptions(**options))
        return sorted((it.day, it.text.lower(), it.number) for it in entries if it.day)

    return puzzles


def lines(form, days=DAYS):
    """`form` is for strftime, with N for the number, W for the word and U for it in capitals."""
    return "".join(
        day.strftime(form).format(N=1230 + at, W=word, U=word.upper()) + "\n"
        for at, (day, word) in enumerate(zip(days, WORDS, strict=True))
    )


def expected(numbered):
    numbers = range(1230, 1234) if numbered else [None] * 4
    return list(zip(DAYS, WORDS, numbers, strict=True))


@pytest.mark.parametrize(
    ("top", "form"),
    [
        ("", "%Y-%m-%d,{W}"),
        ("", "{U} %Y/%m/%d"),
        ("", "%Y-%m-%d {W} (changed that day)"),
        ("date,word,previous word\n", "%Y-%m-%d,{W},lemon"),
        ("", "%Y%m%d\t{W}"),
        ("", "%d.%m.%y {W}"),
        ("", "%m/%d/%y: {U}"),
        ("", "%d-%b-%y,{W},{N}"),
        ("", "{N} %B %d %Y {U}"),
        ("", "{N}. {U} - %d %B %Y"),
        ("", "%A, %B %dth, %Y – #{N} – {U}"),
        ("", "Wordle #{N:,} (%b. %d, %Y): {U}"),
        ("", "* **{U}** (Wordle {N}, %b %d %Y)"),
        ("", "%a,%Y-%m-%d,{W}"),
        ("", "%B %d, %Y,{W}"),
        ("", "%Y-%m-%dT23:30:00-07:00,{W}"),
        ("", "%a %b %d 00:00:00 UTC %Y,{W}"),
        ("", "%a %b %d 11:00:00 PM WIB %Y {W}"),
        ("", "%Y-%m-%d 00:00:00 EDT,{W}"),
        ("", "%Y-%m-%d 00:00 Europe/London {U}"),
        ("", "%a %b %d %Y 00:00:00 GMT-0400 (Eastern Daylight Time)\t{W}"),
        ("Id,Datum,Von,Wort,Folge\n", "{N}7,%Y-%m-%d,Editor,{W},{N}"),
        ("", "%m/%d/%Y 12:00:00 AM {W}"),
        ("Wordle answers\n\nJune 2021\n", "%b %d %Y Day {N} {U}"),
        ("All the answers, as of June 22, 2021\n", "%b %d %Y {U}"),
        ("Date Puzzle Answer\n", "%Y-%m-%d {N} {W}"),
        ("#,Date,Answer\n", '"{N:,}","%B %d, %Y",{U}*'),
        ("Day,Date,Word,Editor\n", "{N},%d/%m/%Y 00:00,{W},Editor"),
        (",date,word,puzzle\n", "7,%Y-%m-%d,{W},{N}.0"),
        ("Day,Word,Guesses\n", "%Y-%m-%d,{W},4"),
        ("Nr;Datum;Wort\n", "{N};%d.%m.%Y;{U}"),
        ("| Wordle | Date | Solution |\n|---|---|---|\n", "| {N} | %d %b %Y | {U} (new) |"),
    ],
)
@pytest.mark.parametrize("step", [1, -1])
def test_each_way_of_writing_a_history_reads_alike(read, top, form, step):
    text = top + "".join(lines(form).splitlines(keepends=True)[::step])

    assert read(text) == expected("{N" in form)


@pytest.mark.parametrize(
    ("first", "step"), [(44366, 1), (44366.5, 1), (1624060800, 86400), (1624060800000, 86400000)]
)
def test_a_bare_number_is_a_date_only_under_such_a_heading(read, first, step):
    body = "".join(f"{word},{first + at * step}\n" for at, word in enumerate(WORDS))

    assert read("word,date\n" + body) == expected(False)
    assert read(body, date_column="2") == expected(False)
    with pytest.raises(UserError, match="no dates"):
        read("word,count\n" + body)


def test_records_and_typed_columns_are_read(read, tmp_path):
    records = [
        {"id": 900 - at, "solution": word, "print_date": str(day), "days_since_launch": number}
        for at, (day, word, number) in enumerate(expected(True))
    ]
    times = [datetime(it.year, it.month, it.day) for it in DAYS]
    pq.write_table(pa.table({"played": times, "answer": WORDS}), tmp_path / "past.parquet")
    book = openpyxl.Workbook()
    book.active.append(["Notes", "on this file"])
    sheet = book.create_sheet("Answers")
    for row in [("Past answers",), (), ("Date", "Answer", "#"), *expected(True)]:
        sheet.append(row)
    book.save(tmp_path / "past.xlsx")

    assert read(None, "past.xlsx") == expected(True)
    assert read(json.dumps(records), "past.json") == expected(True)
    assert read('{"mango": "2021-06-19"}', "past.json") == expected(False)[:1]
    assert read(None, "past.parquet") == expected(False)


def test_the_whole_column_settles_the_order_of_day_and_month(read):
    march = [date(2024, 3, day) for day in (1, 2, 3, 4)]

    for form in ("%d/%m/%Y,{W}", "%m/%d/%Y,{W}"):
        assert read(lines(form, [*march[:3], date(2024, 3, 13)]))[0][0] == march[0]
        assert read(lines(form + ",{N}", march))[0][0] == march[0]
        with pytest.raises(UserError, match=r"line 1: .* could be .*dmy.* or .*mdy"):
            read(lines(form, march))
    assert read(lines("%d/%m/%Y,{W}", march), date_order="dmy")[0][0] == march[0]
    assert read(lines("%d/%m/%Y,{W}", march), date_order="mdy")[0][0] == date(2024, 1, 3)


@pytest.mark.parametrize("form", ["%d/%m/%y", "%y-%m-%d"])
def test_two_digit_years_are_settled_by_a_daily_run_in_any_order(read, form):
    days = [date(2021, 6, 19) + timedelta(at * 37 % 101) for at in range(101)]

    found = read("".join(f"{day.strftime(form)} mango\n" for day in days))

    assert [day for day, _, _ in found] == sorted(days)


def test_an_answer_like_a_month_is_no_heading(read):
    found = read("march 2021\nmango 2022\n", day_zero=date(2021, 6, 19))

    assert [word for _, word, _ in found] == ["march", "mango"]


def test_a_changed_answer_counts_twice(read):
    found = read("date,answer\n2021-06-19,stone/river\n2021-06-20,tulip → mango*\n")

    assert [word for _, word, _ in found] == ["river", "stone", "mango", "tulip"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("mango\ntulip\n", "no dates"),
        ("June 19 mango\nJune 20 tulip\n", "needs its year"),
        ("2021-06-19\n2021-06-20\n", "no dates beside answers"),
        ("date,word\n2021-06-19,mango\n,tulip\n2021-06-21,river\n", "line 3 has no date"),
        ("date,word\nsoon,mango\n2021-06-20,tulip\n2021-06-21,river\n", 'line 2: "soon" is not'),
        ("2021-06,mango\n2021-06-20,tulip\n2021-06-21,river\n", 'line 1: "2021-06" is not'),
        ("2021-02-28 mango\n2021-02-30 tulip\n", 'line 2: "2021-02-30" is not a date'),
        ("2021-06-19 mango\ntulip\n2021-06-21 river\n", "line 2"),
        ("13/06/2021,mango\n06/14/2021,tulip\n", "one order"),
        ("0021-06-19,mango\n2021-06-20,tulip\n", '"0021-06-19" is not a date'),
        ("01/12/2022,mango\n02/01/2023,tulip\n", "could be"),
        ("2021-06-19,2021-07-01,mango\n", "--date-column"),
        ("2021-06-19,mango,lemon\n2021-06-20,tulip,river\n", "--column"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(read, text, message):
    with pytest.raises(UserError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("name", "first", "words", "numbers"),
    [
        ("faults/history-by-date.json", "2024-03-01", "mango tulip river", [None] * 3),
        ("faults/history-records.js", "2024-03-01", "mango tulip river", [None] * 3),
        ("faults/history-european.csv", "2021-06-19", "mango tulip river mango", [0, 1, 2, 3]),
        ("faults/history-month-day.txt", "2024-03-01", "mango tulip river stone", [0, 1, 2, 3]),
        (
            "faults/history-marked.txt",
            "2021-06-19",
            "mango tulip river stone mango",
            [0, 1, 2, 2, 3],
        ),
        ("inputs/history.csv", "2026-03-01", "aa nan null toea true zoom aa", list(range(7))),
    ],
)
def test_the_sample_files(cli, shared, name, first, words, numbers):
    cli.ok("ingest", "history", shared / name)

    days, found, found_numbers, _ = zip(*cli.query(f"{STORED} order by all"), strict=True)
    assert (days[0], " ".join(found), list(found_numbers)) == (first, words, numbers)


def test_numbers_alone_need_the_date_of_puzzle_0(cli):
    numbered = b'{"2": "MANGO", "1": "TULIP", "0": "MANGO"}'

    assert "--day-zero" in cli.error("ingest", "history", "-", stdin=numbered)
    assert cli.query("from loads_v1") == []
    cli.ok("ingest", "history", "-", "--day-zero", "2021-06-30", stdin=numbered)

    assert cli.query(f"{STORED} order by all") == [
        ("2021-06-30", "mango", 0, False),
        ("2021-07-01", "tulip", 1, False),
        ("2021-07-02", "mango", 2, True),
    ]


def test_a_longer_file_extends_a_history_and_a_shorter_one_needs_replace(cli):
    def load(count, *options):
        text = "".join(lines("%Y-%m-%d,{W}").splitlines(keepends=True)[:count])
        return cli("ingest", "history", "-", *options, stdin=text.encode())

    load(4, "--name", "other")
    mine = f"{STORED} where history_name = 'history' order by all"

    assert [load(count).code for count in (1, 3, 4)] == [0, 0, 0]
    assert [row[3] for row in cli.query(mine)] == [False, False, False, True]
    assert "Nothing changed" in load(4).err
    assert "such as tulip on 2021-06-21" in load(2).err
    assert len(cli.query(mine)) == 4
    assert load(2, "--replace").code == 0
    assert cli.query("select word from words_v1 where list_name = 'history'") == [
        ("mango",),
        ("march",),
    ]
    cli.ok("check")
    assert "from 2021-06-19 to 2021-06-20" in cli.ok("status").out
    cli.ok("drop", "history")
    assert cli.query("select distinct history_name from wordle_history_v1") == [("other",)]


def test_a_day_without_a_word_is_skipped_and_a_repeated_row_counts_once(cli):
    text = "date,word\n2021-06-19,ÉCRAN\n2021-06-19,ecran\n2021-06-20,?????\n2021-06-21,\n"

    cli.ok("ingest", "history", "-", "--fold-accents", stdin=text.encode())

    assert cli.query(STORED) == [("2021-06-19", "ecran", None, False)]
    assert cli.query("select entry_number from skipped_entries_v1 order by 1") == [(4,), (5,)]


def test_a_word_that_is_left_out_beside_an_answer_is_named(cli):
    text = b"2021-06-19,mango\n2021-06-20,tulip,lemon\n2021-06-21,river\n"

    assert (
        "not taken as answers: lemon (line 2)" in cli.ok("ingest", "history", "-", stdin=text).err
    )


def test_the_audit_finds_a_puzzle_that_its_list_lacks(cli):
    cli.ok("ingest", "history", "-", stdin=b"2021-06-19,mango\n2021-06-20,tulip\n")
    cli.ok("sql", "--write", "update _store.wordle_puzzles set word = 'lemon' where word = 'tulip'")

    assert "hold the same words" in cli("check").out


def test_a_game_takes_in_new_answers_and_a_refusal_stores_nothing(cli):
    cli.ok("ingest", "wordle", "-", stdin=b"mango\nriver\n")
    load = ("ingest", "history", "-", "--game", "wordle")
    short = b"2021-06-19,mango\n"

    assert "other lengths" in cli.error(*load, stdin=short + b"2021-06-20,tea\n")
    assert cli.query(STORED) == []
    cli.ok(*load, stdin=short)
    cli.ok(*load, stdin=short + b"2021-06-20,tulip\n")

    for name in ("history_game", "history_game_guesses"):
        words = cli.query("select word from words_v1 where list_name = $it order by 1", it=name)
        assert words == [("mango",), ("river",), ("tulip",)]
