"""`build` and the everyday commands, against published figures and counts made here.

`cli` runs a command in this process, since a new one takes seconds under Wine.
"""

import json
import re
from collections import Counter
from pathlib import Path

import duckdb
import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook

import wordwh
from tests.helpers import Cli

FRENCH = ["cœur", "thé", "été"]


@pytest.fixture
def cli(commands):
    return Cli(commands.db)


def words_of(built, list_name):
    return [
        it for (it,) in built.query("select word from words_v1 where list_name = $n", n=list_name)
    ]


def is_on_board(word, rows, path=()):
    return not word or any(
        letter == word[0]
        and (y, x) not in path
        and (not path or max(abs(y - path[-1][0]), abs(x - path[-1][1])) == 1)
        and is_on_board(word[1:], rows, (*path, (y, x)))
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
    )


def test_build_gives_the_published_wordle_figures_and_a_sound_file(built):
    assert "soare 5.886 bits" in built.summary
    assert "salet, 3.421 guesses a game" in built.summary
    assert "15,000 boards" in built.summary
    assert "wordle_guesses" in built.ok("status").out
    Cli(built.db).ok("check")
    assert [it.name for it in built.db.parent.iterdir()] == ["wordwh.duckdb"]


def test_the_published_boggle_study_comes_out_count_for_count(published):
    assert published.query("select sum(word_count) from boards_v1") == [(1_467_424,)]
    assert published.query("select count(*) from board_words_v1 where word = 'toe'") == [(2866,)]


def test_solve_finds_what_a_plain_search_does(cli):
    board = "nire/oduf/lbre/tahs"
    words = [it for it in words_of(cli, "scowl") if len(it) >= 3 and set(it) <= set(board)]
    expected = {it for it in words if is_on_board(it, board.split("/"))}

    assert len(expected) > 100
    assert {it["word"] for it in cli.ok("solve", board).records} == expected


def test_a_pattern_is_not_taken_for_the_names_of_files(cli):
    Path("buzz").touch()
    expected = {it for it in words_of(cli, "scowl") if re.fullmatch(".*uzz", it)}

    assert {"buzz", "fuzz"} <= expected
    assert {it["word"] for it in cli.process("find", "*uzz").records} == expected


def test_a_pipe_gets_utf_8_whatever_the_code_page(cli):
    assert cli.process("sql", "select 'сыр 🟩' as word") == (0, "word\nсыр 🟩\n", "")


def test_word_and_estimate_agree_with_the_stored_run(cli):
    [(share,)] = cli.query("select probability from board_probability_v1 where word = 'tea'")

    assert share in [float(it["value"]) for it in cli.ok("word", "tea").records if it["value"]]
    [estimate] = cli.ok("estimate", "tea").records
    assert float(estimate["probability"]) == pytest.approx(share, rel=0.15)


def test_wordle_advice_and_a_review_count_the_answers_that_fit(cli):
    # CRANE against HOIST is all grey.
    fitting = [it for it in words_of(cli, "wordle") if set(it).isdisjoint("crane")]

    assert f"{len(fitting)} " in cli.ok("wordle", "next", "crane=bbbbb").err
    turns = cli.ok("wordle", "review", "crane", "moist", "hoist").records
    assert [it["guess"] for it in turns] == ["crane", "moist", "hoist"]
    assert str(len(fitting)) in turns[0].values()


def test_todays_wordle_knows_an_answer_that_the_original_lacks(cli):
    clues = ("crane=bbggb", "piano=bbggg")

    assert "guano" not in words_of(cli, "wordle")
    left = cli.ok("wordle", "next", "--today", "--candidates", *clues).records
    assert left[0]["word"] in ("guano", "llano")
    assert sum(float(it["probability"]) for it in left) == pytest.approx(1)
    assert cli.ok("wordle", "next", "--today", *clues).records[0]["word"] == left[0]["word"]


def test_games_from_a_chat_and_a_log_are_stored_and_summed_up(cli):
    chat = "13/03/2024, 08:00 - Игрок A: Wordle 998 2/6\r\n\r\n🟨⬛🟨⬛⬛\r\n🟩🟩🟩🟩🟩\r\n"
    Path("чат.txt").write_bytes(chat.encode())
    Path("log.csv").write_bytes(b"date;guesses\r\n2024-03-14;crane plate moist hoist\r\n")

    cli.ok("ingest", "games", "чат.txt", "log.csv", "--player", "Игрок A")

    [player] = cli.ok("wordle", "stats").records
    assert (player["player"], player["game_count"], player["mean_guesses"]) == (
        "Игрок A",
        "2",
        "3.0",
    )


def test_rounds_are_scored_and_what_two_players_found_cancels(cli):
    found = {"Player A": ["tea", "east", "xyz"], "Player B": ["tea"]}
    lines = [
        f"2024-03-13 20:00,{who},teas/xxxt/xxxx/xxxx,{it}" for who in found for it in found[who]
    ]
    Path("night.csv").write_bytes(
        "\r\n".join(["played_at,player,board,word", *lines]).encode("utf-16")
    )

    cli.ok("ingest", "rounds", "night.csv")

    scores = cli.query("select player, points, uncancelled_points from rounds_v1 order by player")
    assert scores == [("Player A", 2, 1), ("Player B", 1, 0)]


def test_a_package_is_written_and_added_to(cli):
    cli.ok("export", "words_v1", "--list", "wordle", "--folder", "данные")
    cli.ok("export", "words_v1", "runs_v1", "--list", "scowl", "--folder", "данные")

    words, runs = json.loads(Path("данные/datapackage.json").read_bytes())["resources"]
    assert {it.name for it in Path("данные").iterdir()} == {
        words["path"],
        runs["path"],
        "datapackage.json",
    }
    assert len(duckdb.sql("from 'данные/words_v1.csv'")) == len(words_of(cli, "scowl"))


def test_every_format_holds_the_same_rows(cli):
    expected = Counter("".join(words_of(cli, "wordle")))
    export = ("export", "letter_frequency_v1", "--list", "wordle")

    printed = cli.ok(*export).records
    for suffix in ("csv", "json", "parquet", "xlsx"):
        cli.ok(*export, "--output", f"буквы.{suffix}")

    letter, count = list(printed[0])[1:3]
    assert {it[letter]: int(it[count]) for it in printed} == expected
    for suffix in ("csv", "parquet"):
        assert dict(duckdb.sql(f"select #2, #3 from 'буквы.{suffix}'").fetchall()) == expected
    assert {it[letter]: it[count] for it in json.loads(Path("буквы.json").read_bytes())} == expected
    sheet = CalamineWorkbook.from_path("буквы.xlsx").get_sheet_by_index(0).to_python()
    assert {it[1]: it[2] for it in sheet[1:]} == expected
    assert b"\r\r" not in Path("буквы.csv").read_bytes()


def test_lists_load_as_windows_programs_save_them_and_can_be_dropped(cli, temporary):
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        Path(f"{encoding}.txt").write_bytes("\r\n".join(FRENCH).encode(encoding))
    with xlsxwriter.Workbook("sheet.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["word", *FRENCH])

    for file in (*Path().glob("*.txt"), Path("sheet.xlsx")):
        cli.ok("ingest", "dictionary", file.resolve(), "--name", "mots", "--language", "fr")
        printed = cli.ok("export", "words_v1", "--list", "mots").records
        assert sorted(it["word"] for it in printed) == FRENCH
        cli.ok("drop", "--list", "mots")
        file.unlink()

    assert words_of(cli, "mots") == []
    assert list(temporary.iterdir()) == []


def test_cards_puzzles_and_a_chart_are_written(cli):
    best = cli.ok("learn", "--top", 3, "--sheet", "cards.html", "--anki", "cards.txt").records
    [made, *_] = cli.ok("boards", "make", "--include", "mistletoe", "--seed", 1).records
    query = "select 'été' as word, 1 as count"
    cli.ok("chart", query, "--x", "word", "--y", "count", "--output", "chart.png")

    assert len(best) == 3
    for name in ("cards.html", "cards.txt"):
        assert all(it["word"] in Path(name).read_text("utf-8").lower() for it in best)
    assert is_on_board("mistletoe", made["board"].replace("[qu]", "q").split("/"))
    assert Path("chart.png").read_bytes().startswith(b"\x89PNG")


def test_the_report_is_written_whole_and_leaves_no_draft(cli, temporary):
    cli.ok("report", "report")

    manifest = json.loads(Path("report/manifest.json").read_bytes())
    assert {it.name for it in Path("report").iterdir()} == {*manifest["files"], "manifest.json"}
    assert "3.421" in Path("report/index.html").read_text("utf-8")
    assert list(temporary.iterdir()) == []


def test_python_gives_what_the_command_does(cli):
    rows = wordwh.open(cli.db).find(anagram="aeinrst")

    words = [it[rows.columns.index("word")] for it in rows]
    assert "retains" in words
    assert words == [it["word"] for it in cli.ok("find", "--anagram", "aeinrst").records]
