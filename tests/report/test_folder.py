import csv
import json
import re
import shlex
from hashlib import sha256
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

import pytest
from matplotlib.text import Text

from tests.helpers import add_list, add_run
from tests.report.conftest import HOSTILE, text_of
from wordwh.errors import UserError
from wordwh.output.charts.style import figure_style
from wordwh.report.figures.opportunity import opportunity_map
from wordwh.warehouse.opening import writing

pytestmark = pytest.mark.slow

FRONTIER = "select word from opportunity_v1 where run_name = $run and is_frontier"


def test_the_manifest_accounts_for_every_file_and_input(reported):
    manifest = json.loads((reported.folder / "manifest.json").read_text("utf-8"))
    files = {it.name: sha256(it.read_bytes()).hexdigest() for it in reported.folder.iterdir()}

    assert manifest["files"] == {name: it for name, it in files.items() if name != "manifest.json"}
    assert manifest["run"]["seed"] == 20161126
    assert manifest["lists"][2]["sha256"].startswith("f40e4797")
    assert {f"{view}.csv" for view in manifest["views"]} <= files.keys()
    assert (manifest["checked_on"]["seed"], manifest["checked_on"]["is_stored"]) == (1, True)
    assert any("CC BY-SA" in credit for credit in manifest["credits"])
    figures = "opportunity_map top_words vowel_outcomes probability_by_length letter_frequency"
    figures += " letter_position letter_multiplicity wordle_information wordle_strategies"
    for name in figures.split():
        assert {f"{name}.svg", f"{name}.png"} <= files.keys()


def test_the_same_warehouse_gives_the_same_bytes(reported, tmp_path):
    assert reported.process("report", tmp_path).code == 0

    for file in reported.folder.iterdir():
        assert (tmp_path / file.name).read_bytes() == file.read_bytes(), file.name


def test_findings_come_from_the_data(reported):
    page = (reported.folder / "index.html").read_text("utf-8")
    ranked = "select word, probability from board_probability_v1 where run_name = $run"
    word, chosen = max(reported.query(ranked, run="first"), key=lambda row: row[1])
    checked = dict(reported.query(ranked, run="second"))[word]

    with (reported.folder / "top_words.csv").open(encoding="utf-8") as file:
        assert float(next(csv.DictReader(file))["probability"]) == checked != chosen
    assert f"more often than {word}. On a second set" in text_of(reported.folder)
    assert f"a fair figure, it is on {checked:.1%} of boards" in text_of(reported.folder)
    assert "crane and saint tie for best, at 25.2" in text_of(reported.folder)
    assert page.count("<pre>") > 15
    assert 'the "new" dice (Boggle as sold since the late 1980s)' in text_of(reported.folder)


def test_the_page_is_self_contained_and_names_stay_text(reported):
    page = (reported.folder / "index.html").read_text("utf-8")

    assert "<script" not in page
    assert f'the list "{HOSTILE}"' in text_of(reported.folder)
    assert all(it.startswith("data:") for it in re.findall(r'(?:src|srcset)="([^"]*)', page))
    for name in ("index.html", "manifest.json"):
        assert str(reported.db.parent) not in (reported.folder / name).read_text("utf-8")


def test_the_words_to_learn_are_learns_own_with_chances_from_a_fresh_sample(reported):
    with (reported.folder / "words_to_learn.csv").open(encoding="utf-8") as file:
        shown = list(csv.DictReader(file))
    words = [it["word"] for it in shown]
    [command] = re.findall(rf"wordwh (estimate {words[0]} .*?0\.005)", text_of(reported.folder))

    again = reported.ok(*shlex.split(command)).records

    assert words == [it["word"] for it in reported.ok("learn", "--run", "first").records[:10]]
    assert [it["probability"] for it in shown] == [it["probability"] for it in again]
    assert again[0]["seed"] != "20161126"
    assert f"The first is on {float(shown[0]['probability']):.1%}" in text_of(reported.folder)


def test_long_words_are_measured_again_rather_than_quoted(reported):
    with (reported.folder / "likeliest_long_words.csv").open(encoding="utf-8") as file:
        [shown] = csv.DictReader(file)
    [(stored,)] = reported.query(
        "select max(probability) from planted_probability_v1 where length = 7"
    )

    assert float(shown["probability"]) != stored
    assert float(shown["ci_high"]) / float(shown["ci_low"]) < 1.04


def test_the_best_board_is_among_the_answers(reported):
    [(points,)] = reported.query("select max(points) from puzzles_v1")

    assert f"worth {points:,} points" in text_of(reported.folder).partition("On this page")[0]


def test_a_lone_run_is_checked_on_the_boards_that_its_hint_would_store(cli, tmp_path):
    cli.ok("ingest", "dictionary", "wordle-answers")
    cli.ok("ingest", "wordfreq")
    cli.ok("simulate", "--boards", 5000)
    before = cli.db.read_bytes()
    cli.ok("report", "alone")
    assert cli.db.read_bytes() == before
    hint = re.search(r"To store it: wordwh (simulate .*?)\.\s", text_of(tmp_path / "alone"))

    cli.ok(*shlex.split(hint[1]))
    cli.ok("report", "both")

    first, second = (
        {word for (word,) in cli.query(FRONTIER, run=f"wordle-answers-new-{seed}")}
        for seed in (20161126, 1)
    )
    survival = f"frontier has {len(second)}, and {len(first & second)} of these {len(first)} are"
    for folder in (tmp_path / "alone", tmp_path / "both"):
        assert survival in text_of(folder)
        assert json.loads((folder / "manifest.json").read_bytes())["run"]["seed"] == 20161126
    assert 'The run "wordle-answers-new-1"' in text_of(tmp_path / "both")


def test_a_named_list_gets_only_its_own_results_and_true_advice(reported, tmp_path):
    notes = reported.ok("report", tmp_path, "--list", "unused").err

    assert "wordwh simulate --list unused" in notes
    assert "ingest wordle" not in notes
    assert HOSTILE not in text_of(tmp_path)
    assert not {"runs_v1.csv", "planted_probability_v1.csv"} & {
        it.name for it in tmp_path.iterdir()
    }


def test_an_empty_warehouse_says_what_is_missing(cli, tmp_path):
    cli.ok("report", "out")

    assert "No word list is loaded" in text_of(tmp_path / "out")
    assert "No boards have been rolled: wordwh simulate" in text_of(tmp_path / "out")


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


def test_findings_only_leaves_out_the_views_and_every_link_to_them(cli, tmp_path):
    cli.ok("ingest", "dictionary", "-", stdin=b"tea\ntoe")
    cli.ok("report", "out")
    whole = {it.name: it.read_bytes() for it in Path("out").iterdir()}

    cli.ok("report", "out", "--findings-only")

    kept = {it.name: it.read_bytes() for it in Path("out").iterdir()}
    assert "letter_frequency_v1.csv" in whole
    assert kept.keys() == {name for name in whole if not name.endswith("_v1.csv")}
    assert {name for name in kept if kept[name] != whole[name]} == {"index.html", "manifest.json"}
    links = set(re.findall(r'href="([^"#]+\.csv)"', kept["index.html"].decode()))
    assert links == {name for name in kept if name.endswith(".csv")}


def test_a_figure_that_fails_stops_the_report_and_leaves_nothing(cli, monkeypatch):
    def fail(*arguments):
        raise UserError("no ink")

    cli.ok("ingest", "dictionary", "-", stdin=b"tea")
    monkeypatch.setattr("wordwh.report.folder.rendered", fail)

    assert "no ink" in cli.error("report", "out")
    assert list(Path("out").iterdir()) == []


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
