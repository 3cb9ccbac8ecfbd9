"""`chart`, checked by what is in the figure and in the file."""

import re
from pathlib import Path
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib import font_manager
from PIL import Image

import wordwh
from tests.helpers import add_list, add_scores
from tests.study.paper import add_study
from wordwh.output.charts.drawing import draw
from wordwh.output.charts.plan import Plan, completed
from wordwh.output.charts.style import figure_style
from wordwh.warehouse.opening import writing


def drawn(columns, *names, **options):
    plan = completed(Plan(*names, **options), columns)
    with figure_style():
        figure = draw(plan, columns)
        figure.draw_without_rendering()
    return plan.kind, figure.axes[0]


def texts(svg):
    return [it.text for it in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize(
    ("x", "y", "kind"),
    [
        (["a", "b"], [1, 2], "bar"),
        ([0.5, 2.0], ["a", "b"], "bar"),
        ([1, 2], [0.1, 0.2], "line"),
        ([1, 1], [0.1, 0.2], "point"),
        ([0.1, 0.2], [1, 2], "point"),
        (["a", "b"], ["c", "c"], "heatmap"),
    ],
)
def test_the_columns_decide_the_kind(x, y, kind):
    assert drawn({"x": x, "y": y, "n": [3, 4]}, "X", "y")[0] == kind


def test_a_missing_bar_is_marked_and_is_not_a_zero():
    _, axes = drawn({"k": ["b", "a", None], "v": [None, 0, 3]}, "k", "v")

    assert [it.get_text() for it in axes.get_xticklabels()] == ["b", "a", "(missing)"]
    assert np.array_equal([it.get_height() for it in axes.patches], [np.nan, 0, 3], equal_nan=True)
    assert [(it.get_position()[0], it.get_text().strip()) for it in axes.texts] == [
        (0, "missing"),
        (1, "0"),
    ]


def test_a_line_and_its_band_break_at_a_gap_and_series_keep_their_own_rows():
    values = [5.0, 4.0, None, 2.0, 1.0, 9.0]
    columns = {"n": [5, 4, 3, 2, 1, 1], "v": values, "s": [*"aaaaa", "_b"]}
    columns |= {"lo": [it and it - 1 for it in values], "hi": [it and it + 1 for it in values]}

    _, axes = drawn(columns, "n", "v", "s", "lo", "hi")

    assert np.array_equal(axes.lines[0].get_ydata(), [1, 2, np.nan, 4, 5], equal_nan=True)
    assert axes.lines[1].get_xydata().tolist() == [[1, 9]]
    assert len(axes.collections[0].get_paths()) == 2
    assert [it.get_text() for it in axes.get_legend().get_texts()] == ["a", "_b"]


def test_whiskers_run_from_low_to_high():
    _, axes = drawn({"v": [2.0], "k": ["a"], "lo": [1.5], "hi": [4]}, "v", "k", None, "lo", "hi")

    assert axes.collections[0].get_segments()[0].tolist() == [[1.5, 0], [4, 0]]


@pytest.mark.parametrize("names", [("x", "n", "share"), ("x", "share", "n")])
def test_a_heat_map_tells_zero_from_little_from_nothing(names):
    columns = {"x": ["a", "b", "a"], "n": [1, 1, 2], "share": [0.0, 0.001, 0.5]}

    _, axes = drawn(columns, *names, kind="heatmap")

    assert axes.collections[0].get_array().tolist() == [[0, 0.001], [0.5, None]]
    assert [it.get_text() for it in axes.texts] == ["0", "<1", "50"]


def test_a_value_without_its_interval_is_counted(cli):
    query = "from (values (1, 2, 1, 3), (2, 2, null, null), (3, null, null, null)) t(x, y, a, b)"

    chart = wordwh.open(cli.db).chart(query, x="x", y="y", low="a", high="b")

    assert chart.notes[-1] == "The interval is missing in 1 row."


def test_labels_stay_text_in_any_script(cli, tmp_path):
    labels = ["$x^2$", "<b>&amp;", "שלום", "λόγος", "我们"]
    arguments = ("--x", "k", "--y", "v", "--param", f"ks[]={','.join(labels)}", "--title", "$5 <i>")

    cli.ok("chart", "select unnest($ks) as k, 1 as v", *arguments, "-o", "out.svg")

    assert {*labels, "$5 <i>"} <= set(texts((tmp_path / "out.svg").read_bytes()))


def test_a_png_borrows_an_installed_font_and_names_what_none_has(cli, monkeypatch):
    stix = Path(matplotlib.get_data_path(), "fonts", "ttf", "STIXGeneral.ttf")
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: [str(stix)])

    result = cli.ok("chart", "select '⏜𓀀' as k, 1 as v", "--x", "k", "--y", "v", "-o", "out.png")

    assert "No installed font has 𓀀." in result.err


def test_credits_and_the_synthetic_mark_travel_with_the_picture(cli, tmp_path):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "few", "tea toe")
        add_scores(warehouse, "few", tea=4.5)
        add_study(warehouse, "club")
    cli.ok("study", "simulate", "club")
    wh = wordwh.open(cli.db)

    chart = wh.chart(
        "select word, zipf as z from words_v1 where list_name = 'few'", x="word", y="z"
    )
    chart.save(tmp_path / "out.png")

    assert "z is missing in 1 row" in " ".join(texts(chart.svg()))
    assert "Robyn Speer, CC BY-SA 4.0." in " ".join(texts(chart.svg()))
    assert "Robyn Speer" in Image.open(tmp_path / "out.png").info["Description"]
    assert chart._repr_html_().startswith("<img ")
    assert chart.fetchall() == [("tea", 4.5), ("toe", None)]
    query = "select player, count(*) as n from study_rounds_v1 where study_name = $s group by 1"
    for study, is_marked in (("club", False), ("club-synthetic", True)):
        assert ("SYNTHETIC" in wh.chart(query, x="player", y="n", s=study).svg()) == is_marked


@pytest.mark.parametrize(
    ("query", "options", "cause"),
    [
        ("select range as x, 1 as y from range(1e12::bigint)", [], "more than the 200,000 rows"),
        ("select range::varchar as x, 1 as y from range(101)", [], "101 different values"),
        ("select 1 as x, 1 as y, range as s from range(9)", ["--by", "s"], "room for 8"),
        ("select 'a' as x, range as y from range(2)", [], "same x, and would be drawn over"),
        ("select 1 as x, 1 as y where false", [], "gives no rows"),
        ("select 1 as x, null as y", [], "y is NULL in every row"),
        ("select 'infinity'::date as x, 1 as y", [], "x is NULL in every row"),
        ("select 1 as x, -1e308 as y", [], "beyond 1e+100"),
        ("select 1 as x, 1 as yy", [], "Did you mean yy?"),
        ("select 'a' as x, 'b' as y", [], "name a column of numbers"),
        ("select 'a' as x, 'b' as y", ["--kind", "line"], "has to hold numbers"),
        ("select 1 as x, 1 as y", ["--low", "y"], "both --low and --high"),
        ("select 1 as x, 0 as y", ["--log"], "cannot show that y is 0"),
        ("copy (select 1) to 'x.csv'", [], "--write"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(cli, tmp_path, query, options, cause):
    assert cause in cli.error("chart", query, "--x", "x", "--y", "y", *options, "-o", "out.png")
    assert list(tmp_path.iterdir()) == [cli.db]


def test_the_command_needs_a_picture_file(cli):
    for options in ([], ["-o", "out.csv"]):
        result = cli("chart", "select 1 as x", "--x", "x", "--y", "x", *options)
        assert (result.code, bool(re.search(r"\.png or \.svg", result.err))) == (2, True)


def test_a_dark_screen_lightens_crowded_dots_but_not_a_colour_bar(cli):
    wh = wordwh.open(cli.db)
    dots = wh.chart("select range / 7 as x, x as y from range(3000)", x="x", y="y")
    cells = wh.chart("select 'a' as x, 'b' as y, 0.5 as z", x="x", y="y", by="z")

    assert ["<image" in it.svg() for it in (dots, cells)] == [True, True]
    assert ["image{filter:" in it.svg() for it in (dots, cells)] == [True, False]


@pytest.mark.parametrize("years", [[24], [24, 2024], [2024, 9998]])
def test_a_date_at_the_edge_of_the_calendar_is_refused(cli, years):
    query = f"select make_date(unnest({years}), 6, 1) as x, 1 as y"

    assert "0024" in cli.error("chart", query, "--x", "x", "--y", "y", "-o", "out.png")


@pytest.mark.parametrize("place", ["value", "series", "column", "title"])
def test_an_svg_is_valid_or_refused_wherever_an_odd_character_is(cli, place):
    def svg(odd):
        text = dict.fromkeys(["value", "series", "column", "title"], "a") | {place: f"a{odd}"}
        query = f'select $k as k, $s as s, 1 as "{text["column"]}"'
        drawing = {"x": "k", "y": text["column"], "by": "s", "title": text["title"]}
        return wh.chart(query, **drawing, k=text["value"], s=text["series"]).svg()

    wh = wordwh.open(cli.db)

    assert "a\\x01" in texts(svg("\x01"))
    with pytest.raises(wordwh.UserError, match=r"U\+FFFF"):
        svg("\uffff")


def test_saving_in_an_unknown_format_names_the_known_ones(cli, tmp_path):
    chart = wordwh.open(cli.db).chart("select 'a' as x, 1 as y", x="x", y="y")

    with pytest.raises(wordwh.UserError, match=r'no format "nope"\. Choose png, svg, .*csv'):
        chart.save(tmp_path / "out.png", format="nope")

    assert list(tmp_path.iterdir()) == [cli.db]


def test_each_of_two_columns_with_one_name_can_be_drawn(cli):
    query, wh = "select 'k' as x, 3 as a, 3000 as a", wordwh.open(cli.db)

    drawn = [texts(wh.chart(query, x="x", y=name).svg()) for name in ("a", "a_1")]

    assert [("3" in it, "3,000" in it) for it in drawn] == [(True, False), (False, True)]
