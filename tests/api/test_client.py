"""`wordwh.open`, used as a notebook would use it."""

import contextlib
import inspect
import io
import json
import re
import runpy
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas
import pyarrow as pa
import pytest

import wordwh
from tests.helpers import add_list, add_run, add_scores
from wordwh.warehouse.opening import writing

ROOT = Path(__file__).parents[2]


@pytest.fixture
def wh(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "words", "at tea toe toea eaten")
        add_scores(warehouse, "words", tea=4.5, at=6.7)
        add_run(warehouse, "four", ["toea tea eaten", "tea", "", "tea"], "words")
        add_run(warehouse, "two", ["zoo", "zoo"])
    return wordwh.open(cli.db)


def refusal(call, *arguments, **keywords):
    with pytest.raises(wordwh.UserError) as raised:
        call(*arguments, **keywords)
    return str(raised.value)


def test_every_flag_of_every_command_is_a_keyword_of_its_method(wh):
    renamed = {"--list": "list_name", "--run": "run_name", "--from": "from_rack"}
    renamed |= {"--with": "with_words", "--set": "set_name"}
    for name, command in runpy.run_path(str(ROOT / "docs" / "generate.py"))["commands"]():
        method = wh
        for word in name.split()[1:]:
            method = getattr(method, word)
        flags = {it.opts[0] for it in command.params if it.opts[0].startswith("--")}
        flags -= {"--db", "--wait", "--format", "--output"}
        keywords = {renamed.get(flag, flag[2:].replace("-", "_")) for flag in flags}
        assert keywords <= inspect.signature(method).parameters.keys(), name


def test_rows_outlive_the_file_and_come_in_three_forms(wh, cli):
    solved = wh.solve("te/ao", list_name="words")
    queried = wh.sql("select word, zipf, sum(length) over () as total from words_v1 order by 1")
    cli.db.unlink()

    assert solved.columns == ["word", "points", "path_count", "path"]
    assert solved.fetchall()[0] == ("tea", 1, 1, "r1c1 r1c2 r2c1")
    assert solved.df().word.tolist() == solved.arrow()["word"].to_pylist() == ["tea", "toe", "toea"]
    assert solved.notes == ["te/ao: 3 words, 3 points, 3 paths."]
    assert queried.fetchall()[:2] == [("at", 6.7, 20), ("eaten", None, 20)]
    assert type(queried.fetchall()[0][2]) is int
    assert queried.df().zipf.isna().sum() == queried.arrow()["zipf"].null_count == 4
    assert "CC BY-SA" in queried.credits[0]


def test_no_rows_still_have_their_columns_and_types(wh):
    assert wh.solve("xx/xx", list_name="words").arrow().schema.field("points").type == pa.int64()
    assert wh.sql("select 1 as a, 2 as a where false").columns == ["a", "a"]
    assert wh.export("strategies_v1").df().shape[0] == 0


def test_a_notebook_shows_a_table_in_which_text_stays_text(wh):
    rows = wh.sql("select '<b>' || range as \"<i>\", null as missing from range(25)")

    page = rows._repr_html_()
    assert "&lt;i&gt;" in page
    assert "&lt;b&gt;19<" in page
    assert "<b>" not in page
    assert "25 rows, of which the first 20 are shown" in page
    assert repr(rows).splitlines()[2].split() == ["<b>0", "NULL"]


@pytest.mark.parametrize("kind", [list, tuple, set, np.array, pandas.Series])
def test_a_list_is_one_parameter(wh, kind):
    query = "select word from words_v1 where word in $words order by word"

    assert wh.sql(query, words=kind(["toea", "tea", "oe"])).fetchall() == [("tea",), ("toea",)]


def test_a_missing_value_in_a_series_is_not_the_word_nan(wh):
    query = "select word from (values ('nan'), ('tea')) as t (word) where word {} $words"
    words = pandas.Series(["tea", np.nan])

    assert wh.sql(query.format("in"), words=words).fetchall() == [("tea",)]
    assert wh.sql("select $words", words=words).fetchall() == [(["tea", None],)]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ([np.int64(1), np.int64(2)], "[1, 2]"),
        ({"tea": 1}.keys(), "[tea]"),
        (np.datetime64("2021-06-19", "ns"), "2021-06-19 00:00:00"),
    ],
)
def test_a_parameter_keeps_its_meaning(wh, value, text):
    assert wh.sql("select ($value)::varchar", value=value).fetchall() == [(text,)]


def test_types_that_arrow_lacks_keep_their_values(wh):
    query = "select '101'::bit, '12:00:00+02'::timetz, $big::uhugeint"

    [(bits, time, big)] = wh.sql(query, big=str(2**128 - 1)).fetchall()
    assert (bits, time.isoformat(), big) == ("101", "12:00:00+02:00", 2**128 - 1)


def test_a_stored_view_cannot_read_the_callers_table(wh):
    marks = pandas.DataFrame({"word": ["tea"]})

    with pytest.raises(wordwh.UserError, match='"marks" lasts only for this call'):
        wh.sql("create view kept as from marks", marks=marks, write=True)
    query = "create table kept as from marks; create view seen as from kept"
    wh.sql(query, marks=marks, write=True)
    assert wh.sql("from seen").fetchall() == [("tea",)]


def test_a_wrong_or_missing_keyword_names_the_right_ones(wh):
    with pytest.raises(wordwh.UserError, match=r"'list'.*keywords are: .*list_name"):
        wh.find("tea", list="mine")
    with pytest.raises(wordwh.UserError, match=r"missing .*'x'"):
        wh.chart("select 1")


@pytest.mark.parametrize("kind", [pandas.DataFrame, pa.table])
def test_a_query_joins_the_callers_table(wh, kind):
    mine = kind({"word": ["tea", "zzz"], "mark": [7, 8]})
    query = "select mark, zipf from mine join words_v1 using (word) where length = $n"

    assert wh.sql(query, mine=mine, n=np.int64(3)).fetchall() == [(7, 4.5)]
    assert "mine" in refusal(wh.sql, "from mine")  # Not even a variable of that name is read.
    assert wh.ingest.query("own", "select word from mine", mine=mine).df().word_count[0] == 2


def test_one_result_can_be_joined_to_another(wh):
    found = wh.solve("te/ao", list_name="words")

    assert wh.sql("select sum(points) from found", found=found).fetchall() == [(3,)]


def test_a_parameter_can_have_the_name_of_a_keyword(wh):
    assert wh.sql("select $format", param={"format": "x"}).fetchall() == [("x",)]


def test_rows_are_saved_as_the_command_line_saves_them(wh, cli, tmp_path):
    wh.export("words_v1", list_name="words", output=tmp_path / "streamed.csv")
    wh.export("words_v1", list_name="words").save(tmp_path / "held.csv")
    wh.status().save(stream := io.BytesIO(), "json")

    printed = cli.ok("export", "words_v1", "--list", "words").out
    assert (tmp_path / "streamed.csv").read_text() == (tmp_path / "held.csv").read_text() == printed
    assert "Robyn Speer" in (tmp_path / "held.csv.credits.txt").read_text()
    assert json.loads(stream.getvalue())[0]["name"] == "two"


def test_notes_and_progress_go_to_the_callback_and_nothing_is_printed(tmp_path, capfd):
    (tmp_path / "mine.txt").write_text("tea\ntoe\n")
    events = []
    wh = wordwh.open(tmp_path / "new.duckdb", notify=events.append)

    loaded = wh.ingest.dictionary(tmp_path / "mine.txt")
    run = wh.simulate(boards=np.int64(30_000))

    assert loaded.df()[["list_name", "word_count"]].values.tolist() == [["mine", 2]]
    assert run.df().board_count.tolist() == [30_000]
    assert [it for it in events if isinstance(it, str)] == loaded.notes + run.notes
    steps = [it for it in events if isinstance(it, wordwh.Progress)]
    assert steps == [("Boards", done, 30_000) for done in (0, 25_000, 30_000)]
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("function", [wordwh.open, wordwh.connect])
@pytest.mark.parametrize("path", [3, 0, b"a.duckdb", ["a.duckdb"]])
def test_a_path_of_another_type_is_refused(function, path):
    assert refusal(function, path) == f"`path` takes the path of a warehouse, not {path!r}."


def test_advice_names_the_keyword_in_python_and_the_flag_on_the_command_line(wh, cli):
    assert "with `list_name`," in wh.solve("te/ao").notes[0]
    assert "with --list," in cli.ok("solve", "te/ao").err
    assert "Add `cascade=True`" in refusal(wh.drop, "words")
    assert "`wh.ingest.wordle()`" in refusal(wh.wordle.next, list_name="words")
    assert "add `w=…`" in refusal(wh.sql, "select $w")
    assert '"--list"' in refusal(wh.export, "--list")
    assert "`wordwh.open(path)`" in refusal(wordwh.open(cli.db.with_name("absent")).status)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"boards": 0}, "`boards` must be at least 1, not 0."),
        ({"boards": "ten"}, "`boards` takes a whole number, not 'ten'."),
        ({"boards": 2.5}, "`boards` takes a whole number, not 2.5."),
        ({"boards": True}, "`boards` takes a whole number, not True."),
        ({"workers": 2000}, "`workers` must be from 1 to 1,024, not 2,000."),
        ({"list_name": 7}, "`list_name` takes text, not 7."),
        ({"epsilon": 0.1}, "give either `boards`, or both `epsilon` and `delta`."),
    ],
)
def test_a_wrong_argument_is_refused_by_name(wh, keywords, message):
    assert refusal(wh.simulate, **keywords) == message
    assert len(wh.export("runs_v1")) == 2


def test_the_command_line_refuses_the_same_as_wrong_usage(cli):
    result = cli("simulate", "--boards", 0)

    assert result.code == 2
    assert result.err.endswith("Error: --boards must be at least 1, not 0.\n")


def test_words_can_be_given_one_by_one_or_as_a_list(wh):
    assert wh.word("tea", "toe").fetchall() == wh.word(["tea", "toe"]).fetchall() != []
    assert "`words` is missing" in refusal(wh.word)


def test_a_missing_file_is_a_user_error(wh):
    assert "absent.sql: No such file" in refusal(wh.sql, file="absent.sql")


def test_check_returns_the_bad_rows(wh):
    assert wh.check().fetchall() == []
    wh.sql("delete from _store.run_board_words where board_number = 2", write=True)

    assert len(wh.check()) > 0


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_stops_a_query_and_the_client_goes_on(wh, cli):
    script = """if True:
        import wordwh
        wh = wordwh.open()
        wh.sql("select 1")
        try:
            print("asking", flush=True)
            wh.sql("select sum(hash(range)) from range(1_000_000_000_000_000)")
        except KeyboardInterrupt:
            print(wh.sql("select 7").fetchall())
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        time.sleep(1)
        process.send_signal(signal.SIGINT)
        try:
            assert process.communicate(timeout=60)[0] == b"[(7,)]\n"
        finally:
            process.kill()


@pytest.mark.slow
def test_the_published_study_from_python(shared, tmp_path):
    wh = wordwh.open(tmp_path / "new.duckdb")
    wh.ingest.dictionary(shared / "data" / "enable1.txt")
    wh.simulate()

    assert len(wh.export("board_words_v1")) == 1_467_424
    query = "select hit_count from board_probability_v1 where word = $word"
    assert wh.sql(query, word="toe").fetchall() == [(2866,)]
    assert wh.solve("pers/latg/sine/ters").notes[0].endswith("3,623 points, 1,366 paths.")


@pytest.mark.slow
def test_the_examples_on_the_python_page_print_what_they_say(tmp_path, capsys):
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    code = "".join(re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE))

    with contextlib.chdir(tmp_path):
        exec(code, {})

    promised = re.findall(r"^# (.*)", code, re.MULTILINE)
    assert len(promised) >= 6
    assert capsys.readouterr().out.splitlines() == promised


@pytest.mark.slow
def test_a_type_checker_sees_each_methods_signature(tmp_path):
    (tmp_path / "use.py").write_text(
        "import wordwh\n"
        "rows: wordwh.Rows = wordwh.open().wordle.next('raise=bybbg', top=3)\n"
        "rows = wordwh.open().solve('te/ao', output='words.csv')\n"
        "wordwh.open().simulate(boards='ten')\n"
    )
    command = [sys.executable, "-m", "mypy", "--strict", tmp_path / "use.py"]

    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert re.findall(r"use.py:(\d+): error", checked.stdout) == ["4"]
    assert (Path(wordwh.__file__).parent / "py.typed").exists()
