"""Each table of the report, against the CSV that is linked under it."""

import csv
import html
import re
from contextlib import suppress

import pytest

pytestmark = pytest.mark.slow

SAMPLED = {"words_to_learn", "opportunity_map", "likeliest_long_words", "words_to_test"}
EXACT = {"wordle_strategies", "wordle_information", "vowel_given_letter", "rated_words"}
EXACT |= {"study_1_design"}
MULTIPLES = {"": 1, "million": 1e6, "billion": 1e9, "trillion": 1e12, "quadrillion": 1e15}


def plain(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def csv_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def findings(reported):
    page = (reported.folder / "index.html").read_text("utf-8")
    return dict(re.findall(r'(?s)<article id="(.*?)">(.*?)</article>', page))


@pytest.fixture(scope="module")
def tables(reported, findings):
    """By finding, each row's cells beside the row of the CSV that has its first cell."""
    found = {}
    for name, article in findings.items():
        for table, link in re.findall(r'(?s)<table>(.*?)</table>.*?href="(.*?)"', article):
            saved = csv_rows(reported.folder / link)
            _, *rows = re.findall(r"(?s)<tr>(.*?)</tr>", table)
            found[name] = []
            for cells in (re.findall(r"(?s)<td.*?>(.*?)</td>", row) for row in rows):
                key = plain(cells[0]).lower().replace(" ", "_")
                found[name].append((cells, next(it for it in saved if key in it.values())))
    return found


def columns_showing(text, row):
    """For each number in the text, the CSV's columns that round to it."""
    values = {}
    for column, value in row.items():
        with suppress(ValueError):
            values[column] = float(value)
    found = []
    for digits, multiple in re.findall(r"(-?\d[\d,.]*) ?(\w+illion)?", text.replace("1 in ", "")):
        shown = float(digits.replace(",", "")) * MULTIPLES[multiple]
        if "1 in " in text:
            fits = [it for it, n in values.items() if n and abs(1 / n - shown) <= shown / 200]
        else:
            half = 0.5001 * 10 ** -len(digits.partition(".")[2])
            fits = [
                it for it, n in values.items() if min(abs(n - shown), abs(100 * n - shown)) <= half
            ]
        found.append(fits)
    return found


def test_every_number_of_every_table_is_in_the_csv_under_it(tables):
    assert tables.keys() == SAMPLED | EXACT
    for name, rows in tables.items():
        for cells, saved in rows:
            columns = [it for cell in cells[1:] for it in columns_showing(plain(cell), saved)]
            assert columns or "unknown" in cells, (name, cells)
            assert all(columns), (name, cells, saved)


@pytest.mark.parametrize("name", sorted(SAMPLED))
def test_every_figure_from_a_sample_has_its_range_on_the_page_and_in_the_csv(tables, name):
    figures = [(it, saved) for cells, saved in tables[name] for it in cells if re.search(r"\d", it)]

    assert figures
    for cell, saved in figures:
        figure, *ends = columns_showing(plain(cell), saved)
        lows = [float(saved[it]) for end in ends for it in end if it.endswith("_low")]
        highs = [float(saved[it]) for end in ends for it in end if it.endswith("_high")]
        assert any(min(lows) <= float(saved[it]) <= max(highs) for it in figure), cell


def test_the_frontiers_table_has_both_runs_own_chances(reported, tables):
    query = "select probability from board_probability_v1 where run_name = $run and word = $word"
    cells, saved = tables["opportunity_map"][0]

    for run, cell in (("first", cells[1]), ("second", cells[2])):
        [(probability,)] = reported.query(query, run=run, word=saved["word"])
        assert float(saved[f"{run}_probability"]) == probability
        assert f"{run}_probability" in columns_showing(plain(cell), saved)[0]


def test_every_query_of_every_finding_is_saved_and_linked(reported, findings):
    for name, article in findings.items():
        own_files = re.findall(r'href="([^"]*(?<!_v\d)\.csv)"', article)
        saved = [(reported.folder / it).read_text("utf-8") for it in own_files]
        for sql in re.findall(r"(?s)<pre>(.*?)</pre>", article):
            assert reported.ok("sql", html.unescape(sql)).out in saved, name


def test_the_words_to_learn_show_their_reversals_and_chart_what_is_ranked(reported, tables):
    rows = tables["words_to_learn"]
    svg = (reported.folder / "words_to_learn.svg").read_text("utf-8")
    bars = re.findall(r'd="M ([\d.]+) [\d.]+\s+L ([\d.]+)[^"]*"[^>]*style="fill: #2b6a99', svg)
    lengths = [float(end) - float(start) for start, end in bars]

    assert lengths == sorted(lengths, reverse=True)
    points = [float(saved["opportunity"]) for _, saved in rows]
    assert [it / lengths[0] for it in lengths] == pytest.approx([it / points[0] for it in points])
    assert any(saved["reversal"] for _, saved in rows)
    for cells, saved in rows:
        shown = set(re.findall(r"\w+", plain(cells[0] + " " + cells[1])))
        assert shown == {*saved["family"].split(), *saved["reversal"].split()}


def test_released_files_keep_their_columns_in_their_places(reported):
    released = {
        "words_to_learn": "word,family,points,evidence,probability,ci_low,ci_high",
        "likeliest_long_words": "length,word,probability,ci_low,ci_high",
        "opportunity_map": "word,opportunity,opportunity_low,opportunity_high,zipf,is_unlisted",
        "words_to_test": "word,opportunity,opportunity_low,opportunity_high,share_known,overall_",
    }
    for name, header in released.items():
        assert (reported.folder / f"{name}.csv").read_text("utf-8").startswith(header)
