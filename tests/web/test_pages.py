"""What the pages say, asked without a browser."""

import io
import json
import re
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

import pyarrow.parquet
import pytest

from tests.web.sites import MARKUP, Parsed, fill, serving
from wordwh.bundled import COOKBOOK
from wordwh.mentions import command, flag
from wordwh.output.credits import WORDFREQ
from wordwh.web.cookbook import recipes
from wordwh.web.queries import error_place
from wordwh.web.wording import message

CHANCES = {"name": "board_probability_v1"}


def test_home_lists_what_the_warehouse_holds(site):
    sizes = {row[0]: row[1] for row in site.page("/").rows}

    assert (sizes["main"], sizes["many"], sizes["two"]) == ("13 words", "60 boards", "2 boards")


@pytest.mark.slow
def test_the_default_list_is_the_one_that_use_chose(cli):
    with serving(fill(cli.db)) as site:
        assert [row[0] for row in site.page("/words", pattern="ta?").rows] == []
        cli.ok("use", "other")
        assert [row[0] for row in site.page("/words", pattern="ta?").rows] == ["tao"]


def test_an_empty_view_names_the_command_that_fills_it_for_this_warehouse(site):
    advice = f"wordwh estimate --db {site.db} makes them"

    assert advice in site.page("/view", name="planted_interval_v1").text
    assert advice in site.page("/sql", query="select count(*) from planted_interval_v1").text


def test_a_view_is_filtered_sorted_and_opens_as_the_same_sql(site):
    asked = {"column": "hit_count", "test": "over", "value": "19.6", "sort": "hit_count"}
    page = site.page("/view", run="many", descending=1, **asked, **CHANCES)

    assert [row[1] for row in page.rows] == ["tea", "toea", "toe"]
    assert "hit_count over board_count." in page.text
    assert site.page(page.links["Open as SQL"]).rows == page.rows


@pytest.mark.parametrize(
    ("column", "value"), [("word", "TOE"), ("word", "toe "), ("probability", "0.333333")]
)
def test_a_filter_finds_a_value_as_it_is_typed_or_shown(site, column, value):
    page = site.page("/view", column=column, test="is", value=value, **CHANCES)

    assert [row[1] for row in page.rows] == ["toe"]


def test_views_are_found_by_their_subject_and_their_columns(site):
    assert "board_words_v1" in site.page("/views", about="boggle").links
    assert "words_v1" in site.page("/views", about="Zipf").links


def test_a_list_picks_its_own_runs(site):
    rows = site.page("/view", list="other", **CHANCES).rows

    assert [row[:2] for row in rows] == [["two", "tao"], ["two", "tea"]]


@pytest.mark.parametrize("order", [{}, {"sort": "points"}])
def test_pages_hold_every_row_once_as_the_download_does(site, order):
    pages = [site.page("/view", name="board_words_v1", **order)]
    while "Next →" in pages[-1].links:
        pages.append(site.page(pages[-1].links["Next →"]))

    assert [len(it.rows) for it in pages] == [50, 50, 23]
    downloaded = site.records("/view", name="board_words_v1", **order)
    assert [row for it in pages for row in it.rows] == [list(it.values()) for it in downloaded]


def test_a_missing_value_is_null_and_a_score_has_its_credit(site):
    page = site.page("/view", name="words_v1", column="word", test="starts with", value="toe")

    assert [(row[1], "1.5" in row, "NULL" in row) for row in page.rows] == [
        ("toe", True, False),
        ("toea", False, True),
    ]
    assert WORDFREQ in page.text


def test_a_words_shares_are_percentages(site):
    assert "Share known 97.5%" in site.page("/word", word="eat").text
    assert "Probability 66.7% (54.1% to 77.3%)" in site.page("/word", word="toea").text


def test_a_word_leads_with_one_answer_for_the_chosen_list(site):
    assert "tea is a word in other. In Boggle it scores 1 point, and it is on 50.0% of boards" in (
        site.page("/word", word="tea", list="other").text
    )
    missing = site.page("/word", word="toa", list="other")
    assert "toa is not a word in other" in missing.text
    assert missing.links["tao"] == "/word?list=other&word=tao"


def test_a_search_says_why_a_word_has_no_chance(site):
    rows = {row[0]: row[3] for row in site.page("/words", only="aet", has="a").rows}

    assert set(rows) == {"at", "ate", "eat", "eta", "tea"}
    assert (rows["at"].startswith("Never: "), rows["eat"]) == (True, "none seen")


def test_a_board_gives_hints_that_name_no_word_and_then_its_longest_word(site):
    hints = site.page("/boggle", board="te/ao", hint=1)

    assert hints.rows[-2:] == [["2", "1", "3"], ["6", "1", "7"]]
    assert "toea" not in hints.text
    assert "Longest 4 letters toea" in site.page(hints.links["Show the words"]).text


def test_two_columns_of_one_name_are_both_downloaded_and_charted(site):
    query = "select 1 as a, 2 as a"
    data = site.get("/sql", query=query, download="parquet").content

    assert pyarrow.parquet.read_table(io.BytesIO(data)).to_pylist() == [{"a": 1, "a_1": 2}]
    assert 'alt="a_1 against a.' in site.get("/sql", query=query, draw=1).text


def test_a_chart_and_its_table_have_the_same_rows(site):
    query = "select 'n' || range as name, 1 as one from range(9999) order by random() limit 3"
    response = site.get("/sql", query=query, x="name", y="one")
    svg = b64decode(re.search(r'<img [^>]*base64,([^"]+)', response.text)[1]).decode()

    assert set(re.findall(r">(n\d+)<", svg)) == {row[0] for row in Parsed(response.text).rows}


def test_text_that_names_a_refused_function_is_only_text(site):
    assert site.page("/sql", query="select 'query_table'").rows == [["query_table"]]


def test_a_recipe_says_how_to_make_what_it_lacks(site):
    query = "select count(*) from boards_v1 where run_name = 'scowl-new-1'"

    assert "run wordwh simulate --seed 1" in site.page("/sql", query=query).text


def test_a_macro_offers_its_example(site):
    link = site.page("/view", name="wordle_clue_v1").links["Open the example as SQL"]

    assert len(site.page(link).rows) == 1


def test_every_query_of_the_cookbook_is_a_recipe_on_this_warehouses_own_run(site):
    assert len(recipes()) == COOKBOOK.read_text(encoding="utf-8").count("```sql")
    link = site.page("/sql").links["Which words could truly be the commonest?"]

    assert site.page(link).rows[0][:2] == ["tea", "1"]


@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("select 1,\r\n  2 fro m x", "line 2, column 9"),
        ("select 1,\n word::int from words_v1", "line 2, column 6"),
        ("select 'éé', nope from words_v1", "line 1, column 14"),
        ("select '日本語', nope from words_v1", "line 1, column 15"),
        (f"select {'1, ' * 80}nope, {'2, ' * 80} from words_v1", "line 1, column 248"),
    ],
)
def test_an_error_has_its_position(site, query, place):
    assert place in site.error("/sql", query=query)


def test_an_error_about_other_text_has_no_position():
    assert error_place("Error\n\nLINE 1: select x\n               ^", "from a_view") is None


def test_only_the_first_rows_are_shown_and_all_are_downloaded(site):
    page = site.page("/sql", query="from range(1_000_000_000_000); -- comment")

    assert (len(page.rows), "The first 1,000 rows" in page.text) == (1000, True)
    assert len(site.records("/sql", query="from range(1500)")) == 1500
    wide = site.page("/sql", query="select repeat('x', 9999) as a, a as b from range(900)")
    assert ("The first 499 rows" in wide.text, wide.rows[0][0]) == (True, "x" * 2000 + "…")


@pytest.mark.parametrize(
    ("format", "read"),
    [
        ("csv", lambda data: [{"zipf": float(it)} for it in data.split()[1:]]),
        ("json", json.loads),
        ("parquet", lambda data: pyarrow.parquet.read_table(io.BytesIO(data)).to_pylist()),
    ],
)
def test_a_download_comes_with_its_credits(site, format, read):
    query = "select zipf::double as zipf from words_v1 where word = 'toe'"

    with ZipFile(io.BytesIO(site.get("/sql", query=query, download=format).content)) as files:
        assert read(files.read(f"query.{format}")) == [{"zipf": 1.5}]
        assert files.read(f"query.{format}.credits.txt").decode().strip() == WORDFREQ


def test_the_page_to_print_has_each_boards_own_answers(site):
    text = site.page("/boggle/print", board=["te/ao", "se/tx"]).text

    assert "7 words, 7 points. The longest has 4 letters." in text
    assert "4 letters: toea 3 letters: ate, eat, eta, oat, tea, toe Answers to board 2" in text
    assert "3 letters: set The answers" in text


def test_names_and_results_stay_text(site):
    pages = [
        site.page(site.page("/views").links["<b>mine"], sort="order"),
        site.page("/sql", query=f"select '{MARKUP}' as word, 1 as \"<i>\" -- </textarea><img>"),
        site.page("/view", column="word", test="is", value=f"'{MARKUP}", **CHANCES),
        site.page("/boggle", status=400, board="te/ao", list=MARKUP),
        site.page("/word", status=400, word=f"`{MARKUP}`"),
        site.page("/sql", status=403, query=MARKUP, headers={"Sec-Fetch-Site": "cross-site"}),
    ]

    assert [it.tags & {"img", "i"} for it in pages] == [set()] * 6
    assert (pages[0].rows, pages[1].rows, pages[2].rows) == ([[MARKUP, "1"]], [[MARKUP, "1"]], [])
    assert site.records("/sql", query="select '=1+1' as text") == [{"text": "'=1+1"}]


@pytest.mark.parametrize(
    ("path", "fields", "cause"),
    [
        ("/view", {"name": "word_v1"}, "Did you mean words_v1"),
        ("/view", {"page": "0", **CHANCES}, "“Page” takes a whole number"),
        ("/view", {"sort": "1; drop", **CHANCES}, "No column is named"),
        ("/view", {"column": "hit_count", "test": "is", "value": "x", **CHANCES}, "needs a number"),
        ("/sql", {"query": "select $x"}, "Write its value"),
        ("/sql", {"query": "select 1", "download": "../x"}, "No format is named"),
        ("/sql", {"query": "select 1 a", "x": "a", "y": "b"}, 'named "b"'),
        ("/boggle", {"board": "abc/d"}, "row"),
        ("/boggle", {"board": "te/ao", "edition": "pyproject.toml"}, "No edition is named"),
        ("/boggle/puzzles", {"count": "1", "avoid": "README.md"}, "No list is named"),
        ("/boggle/puzzles", {"count": "101"}, "“Boards” takes a whole number from 1 to 100"),
        ("/boggle/puzzles", {"count": ""}, "Say how many boards"),
        ("/boggle/print", {}, "Make some first"),
        ("/boggle/print", {"board": "te/ao", "include": "quiz"}, 'does not hide "quiz"'),
        ("/words", {"length": "long"}, "“Length” takes"),
        ("/words/map", {"run": "two"}, "No word is on 15 boards"),
        ("/wordle", {"guess": "cranes", "clue": "bbbbb"}, "has 6 letters"),
        ("/wordle/review", {"guesses": "zzzzz"}, "zzzzz"),
    ],
)
def test_bad_input_gets_a_message_that_names_the_cause(site, path, fields, cause):
    assert cause in site.error(path, **fields)


def test_only_marked_advice_is_reworded_and_a_command_names_the_warehouse():
    text = f"Try {flag('--list')} or {command('drop', list='<a>')}, not lists/--hard `x`."

    assert message(text, Path("mine.duckdb")) == (
        "Try “List” or <code>wordwh drop --list &#34;&lt;a&gt;&#34; --db mine.duckdb</code>, "
        "not lists/--hard `x`."
    )


def test_twenty_requests_at_once_each_get_their_own_answer(site):
    with ThreadPoolExecutor(20) as threads:
        pages = threads.map(lambda n: site.page("/sql", query=f"select {n} * {n}"), range(20))

    assert [it.rows for it in pages] == [[[str(n * n)]] for n in range(20)]
