import html
import json
import re
from hashlib import sha256
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

import pytest
from matplotlib.text import Text

from tests.helpers import Cli, add_list, add_run
from wordwh.output.charts.style import figure_style
from wordwh.report.figures.boggle import opportunity_map
from wordwh.warehouse.opening import writing

HOSTILE = "<script>alert('$x$')</script>{0}"


def text_of(folder):
    return html.unescape(re.sub(r"<[^>]*>", "", (folder / "index.html").read_text("utf-8")))


@pytest.fixture(scope="module")
def reported(tmp_path_factory):
    cli = Cli(tmp_path_factory.mktemp("reported") / "wordwh.duckdb")
    cli.ok("ingest", "dictionary", "wordle-answers", "--name", HOSTILE)
    cli.ok("ingest", "wordfreq")
    cli.ok("simulate", "--boards", 20_000)
    cli.ok("simulate", "--boards", 2_000, "--seed", 1, "--totals-only")
    cli.ok("estimate", "--precision", 0.3)
    cli.folder = cli.db.parent / "report"
    cli.ok("report", cli.folder)
    return cli


def test_the_manifest_accounts_for_every_file_and_input(reported):
    manifest = json.loads((reported.folder / "manifest.json").read_text("utf-8"))
    files = {it.name: sha256(it.read_bytes()).hexdigest() for it in reported.folder.iterdir()}

    assert manifest["files"] == {name: it for name, it in files.items() if name != "manifest.json"}
    assert manifest["run"]["seed"] == 20161126
    assert manifest["lists"][0]["sha256"].startswith("f40e4797")
    assert {f"{view}.csv" for view in manifest["views"]} == {
        it for it in files if it.endswith(".csv")
    }
    assert any("CC BY-SA" in credit for credit in manifest["credits"])
    figures = "opportunity_map top_words vowel_outcomes probability_by_length letter_frequency"
    for name in [*figures.split(), "letter_position", "letter_multiplicity"]:
        assert {f"{name}.svg", f"{name}.png"} <= files.keys()


def test_the_same_warehouse_gives_the_same_bytes(reported, tmp_path):
    assert reported.process("report", tmp_path).code == 0

    for file in reported.folder.iterdir():
        assert (tmp_path / file.name).read_bytes() == file.read_bytes(), file.name


def test_findings_come_from_the_data_and_their_sql_runs_as_shown(reported):
    page = (reported.folder / "index.html").read_text("utf-8")
    [(word, hits)] = reported.query(
        "select word, hit_count from board_probability_v1 order by hit_count desc, word limit 1"
    )

    assert f"No word is on more boards than {word}: {hits:,}," in text_of(reported.folder)
    assert "crane and saint tie for best, at 25.2" in text_of(reported.folder)
    queries = [html.unescape(it) for it in re.findall(r"<pre>(.*?)</pre>", page, re.DOTALL)]
    assert len(queries) > 15
    assert sum(bool(reported.ok("sql", query).records) for query in queries) >= len(queries) - 1


def test_the_page_is_self_contained_and_names_stay_text(reported):
    page = (reported.folder / "index.html").read_text("utf-8")

    assert "<script" not in page
    assert f"Letters of {HOSTILE}" in text_of(reported.folder)
    assert all(it.startswith(("data:", "#")) for it in re.findall(r'(?:src|href)="([^"]*)', page))


def test_an_empty_warehouse_says_what_is_missing(cli, tmp_path):
    cli.ok("report", "out")

    assert "No word list is loaded" in text_of(tmp_path / "out")
    assert "No boards have been solved: wordwh simulate" in text_of(tmp_path / "out")


@pytest.mark.parametrize(
    ("words", "boards"), [("a", [""]), ("שלום אור", ["אור"] * 40), ("tea zzz", ["tea", ""])]
)
def test_the_least_of_warehouses_still_reports(cli, tmp_path, words, boards):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "few", words)
        add_run(warehouse, "run", boards, "few")
    cli.ok("ingest", "wordfreq")
    cli.ok("estimate", "--precision", 0.3)

    cli.ok("report", "out")

    assert f"Over {len(boards)} board" in text_of(tmp_path / "out")


def test_a_new_report_removes_the_last_ones_files_but_not_the_users(cli, tmp_path):
    cli.ok("ingest", "dictionary", "-", stdin=b"tea")
    cli.ok("report", "out")
    (tmp_path / "out" / "notes.txt").write_text("mine")
    (tmp_path / "out" / "word_endings_v1.csv").write_text("edited")
    cli.ok("drop", "stdin")

    cli.ok("report", "out")

    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == [
        *("CREDITS.txt", "index.html", "manifest.json", "notes.txt", "word_endings_v1.csv")
    ]


def test_every_frontier_word_is_labelled_and_no_labels_overlap(published):
    columns = "word, opportunity, zipf, is_unlisted, is_frontier"
    rows = published.query(f"select {columns} from opportunity_v1 where is_plotted order by 2 desc")
    words = [SimpleNamespace(**dict(zip(columns.split(", "), row, strict=True))) for row in rows]

    with figure_style():
        figure = opportunity_map(words)
        figure.draw_without_rendering()
        boxes = {it.get_text(): Text.get_window_extent(it) for it in figure.axes[0].texts}

    assert {it.word for it in words if it.is_frontier} | {"toea"} <= boxes.keys()
    assert [(a, b) for a, b in combinations(boxes, 2) if boxes[a].overlaps(boxes[b])] == []


@pytest.mark.parametrize("name", ["index.html", "manifest.json"])
def test_someone_elses_page_is_not_overwritten(cli, tmp_path, name):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / name).write_text('{"name": "mine"}')

    assert "would be overwritten" in cli.error("report", "site")
    assert [file.read_text() for file in (tmp_path / "site").iterdir()] == ['{"name": "mine"}']


def test_the_users_own_file_stops_the_report_before_anything_is_written(cli, tmp_path):
    cli.ok("ingest", "dictionary", "-", stdin=b"tea")
    (folder := tmp_path / "out").mkdir()
    (mine := folder / "letter_frequency_v1.csv").write_text("mine")

    assert "letter_frequency_v1.csv is not from a wordwh report" in cli.error("report", "out")

    assert list(folder.iterdir()) == [mine]
    assert mine.read_text() == "mine"


def test_a_report_that_is_interrupted_among_its_files_can_be_repeated(cli, tmp_path, monkeypatch):
    replace = Path.replace

    def stop_after_the_credits(draft, target):
        replace(draft, target)
        if target.name == "CREDITS.txt":
            raise KeyboardInterrupt

    for source in ("wordle-answers", "wordle-other-guesses"):
        with monkeypatch.context() as patched:
            patched.setattr(Path, "replace", stop_after_the_credits)
            assert cli("report", "out").code != 0
        assert (tmp_path / "out" / "CREDITS.txt").exists()
        cli.ok("ingest", "dictionary", source)
        cli.ok("report", "out")

    manifest = json.loads((tmp_path / "out" / "manifest.json").read_text("utf-8"))
    assert {it.name for it in (tmp_path / "out").iterdir()} == {*manifest["files"], "manifest.json"}
