"""Verdicts, cancelling, and holding each round once."""

import re
import shlex
from datetime import datetime
from pathlib import Path

import pytest

from tests.helpers import add_list
from tests.rounds.club import BOARD, OTHER_BOARD, SHEET, WORDS, load
from wordwh.boggle.played.rounds import PlayedRound
from wordwh.boggle.played.saving import save_round
from wordwh.errors import UserError
from wordwh.warehouse.job import Job
from wordwh.warehouse.opening import writing

SCORES = "select player, round_number, points, uncancelled_points from rounds_v1 order by all"


def test_a_club_night_is_scored_by_the_official_rule_and_held_once(club):
    loaded = load(club, SHEET)

    assert [list(it.values())[4:] for it in loaded.records] == [
        ["3", "4", "3", "13"],
        ["2", "2", "1", "13"],
        ["0", "0", "0", "13"],
    ]
    assert "Player A 3 in 1 round, Player B 1 in 1 round, Player C 0" in loaded.err
    assert club.query(
        "select word, verdict, is_cancelled from round_entries_v1"
        " where player = 'Player A' order by entry_number"
    ) == [
        ("tea", "counts", True),
        ("eat", "counts", False),
        ("tears", "counts", False),
        ("at", "too short", False),
        ("zzz", "not in the list", False),
        ("tree", "not on the board", False),
        ("tea", "repeated", False),
    ]
    assert club.query("select count(*) from runs_v1") == [(0,)]

    loads = club.query("from loads_v1")
    again = load(club, SHEET.replace("Player A", "PLAYER A").replace(BOARD, "TEASRTXXX"))
    assert again.out == loaded.out
    assert "Passed over 3 rounds" in again.err
    assert club.query("from loads_v1") == loads


@pytest.mark.slow
def test_only_one_occasion_cancels_and_a_late_word_never_does(club):
    rows = [
        ("A", "2030-01-01 19:00", "", 5),
        ("B", "2030-01-01 19:02", "", 180),
        ("A", "2030-01-01 19:30", "", 5),  # A replay.
        ("C", "2030-01-01 22:00", "", 5),
        ("D", "2030-01-01 22:00", "", 180.1),
        ("E", "2030-01-02", "", 5),
        ("F", "2030-01-02 20:00", "", 5),
        ("G", "2030-01-03", "1", 5),
        ("H", "2030-01-03", "2", 5),
    ]
    lines = [",".join(map(str, row)) + f",{BOARD},tea\n" for row in rows]
    load(club, "player,date,table,seconds,board,word\n" + "".join(lines))

    query = "select player, opponent_count, uncancelled_points, is_replay from rounds_v1"
    assert club.query(f"{query} order by player, round_number") == [
        ("A", 1, 0, False),
        ("A", 0, 1, True),
        ("B", 1, 0, False),
        ("C", 1, 1, False),
        ("D", 1, 0, False),
        ("E", 1, 0, False),
        ("F", 1, 0, False),
        ("G", 0, 1, False),
        ("H", 0, 1, False),
    ]
    assert club.query("select player from round_entries_v1 where verdict = 'late'") == [("D",)]


@pytest.mark.slow
def test_a_round_is_corrected_or_taken_back_only_with_replace(club):
    load(club, SHEET)
    before = club.query(SCORES)
    corrected = SHEET.replace("tea rat", "not played").replace(",-", ",tears")

    assert "kept the first version of 2 rounds" in load(club, corrected).err
    assert club.query(SCORES) == before
    load(club, corrected, "--replace")
    assert club.query(SCORES) == [("Player A", 1, 4, 2), ("Player C", 1, 2, 0)]
    club.ok("check")


@pytest.mark.slow
def test_rounds_follow_a_rename_a_merge_and_a_drop(club):
    load(club, SHEET + f"2030-01-01,Z,{OTHER_BOARD},toe\n2030-01-31,Z,{BOARD},tea rat\n")

    assert "Both names had 1 round" in club.ok("players", "merge", "Z", "--into", "Player B").err
    club.ok("players", "rename", "Player B", "B")
    club.ok("drop", "--player", "Player A")

    assert club.query(SCORES) == [("B", 1, 1, 1), ("B", 2, 2, 2), ("Player C", 1, 0, 0)]
    query = "select player, round_count, found_count from player_words_v1 where word = 'toe'"
    assert club.query(f"{query} order by all") == [("B", 2, 1), ("Player C", 1, 0)]
    assert "Both are kept" in club.ok("players", "merge", "Player C", "--into", "B").err
    assert club.query("select count(*), max(opponent_count) from rounds_v1") == [(3, 0)]
    club.ok("check")


@pytest.mark.slow
def test_a_list_keeps_its_words_while_it_has_rounds_and_takes_only_those(club):
    with writing(club.db) as warehouse:
        add_list(warehouse, "small", "tea toe")
    load(club, SHEET, "--list", "club")
    load(club, f"player,board,word\nPlayer A,{OTHER_BOARD},toe\n", "--list", "small")
    (club.db.parent / "new.txt").write_text("tea\n")

    replacing = ("ingest", "dictionary", "new.txt", "--name", "club", "--replace")
    assert 'the 3 played rounds judged by "club"' in club.error(*replacing)
    assert "3 played rounds" in club.error("drop", "club")
    load(club, "\n".join(SHEET.splitlines()[:2]), "--list", "small", "--replace")
    club.ok("drop", "club", "--cascade")

    assert club.query(SCORES) == [("Player A", 1, 1, 1), ("Player A", 2, 1, 1)]
    club.ok("check")


@pytest.mark.slow
def test_the_manuals_sheet_loads_and_its_recipe_moves_rounds_to_another_list(club):
    page = (Path(__file__).parents[2] / "docs" / "rounds.md").read_text(encoding="utf-8")
    load(club, re.search(r"```csv\n(.*?)```", page, re.DOTALL)[1])
    load(club, SHEET)
    load(club, f"round,player,board,words\n3,Player D,{BOARD},tea tears\n", "--seconds", "60")
    query = "select * exclude (list_name) from rounds_v1 order by all"
    before = club.query(query)
    with writing(club.db) as warehouse:
        add_list(warehouse, "NEW", WORDS)

    for line in re.findall(r"^wordwh (.*all-rounds.*)", page, re.MULTILINE):
        club.ok(*shlex.split(line))
    club.ok("drop", "club")

    assert club.query(query) == before


def test_a_bad_board_is_named_and_nothing_is_loaded(club):
    (club.db.parent / "bad.csv").write_text(SHEET + "2030-01-31,Player A,tea/sr,tea\n")

    assert "bad.csv, line 5: " in club.error("ingest", "rounds", "bad.csv")
    assert club.query("from player_names_v1") == []


def test_a_round_from_the_page_is_saved_once(club):
    job, start = Job(club.db), datetime(2030, 1, 31, 19)
    played = PlayedRound(player="A", board=BOARD, typed=[("tea", 9), ("tea", 3)], played_at=start)

    assert save_round(job, played) == save_round(job, played) == ("A", 1)
    query = "select seconds, verdict from round_entries_v1 order by entry_number"
    assert club.query(query) == [(9, "repeated"), (3, "counts")]
    with pytest.raises(UserError, match="number of seconds"):
        save_round(job, PlayedRound(player="A", board=BOARD, typed=[("tea", float("nan"))]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "audit"),
    [
        ("update _store.played_entries set points = 7", "scores its answer's points"),
        ("delete from _store.played_rounds where round_id = 1", "have their round"),
        ("delete from _store.player_word_fits where word = 'tea'", "has one fit"),
        ("update _store.player_fits set round_count = 2", "of all their rounds"),
    ],
)
def test_damage_is_found(club, damage, audit):
    load(club, SHEET)
    with writing(club.db) as warehouse:
        warehouse.execute(damage)
        assert any(audit in it for it in warehouse.column("select audit from _store.audit_rounds"))
