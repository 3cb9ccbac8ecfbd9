import json

import pytest

from tests.helpers import add_list, add_run, add_wordle
from wordwh.overview import audits
from wordwh.warehouse.memory import rows_within, trim_cache
from wordwh.warehouse.opening import writing


@pytest.fixture
def cli(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "words", "tea eaten toea")
        add_run(warehouse, "run", ["tea eaten", "tea", ""], "words")
        add_run(warehouse, "other", ["zoo"])
    return cli


@pytest.mark.parametrize(
    ("damage", "audit"),
    [
        ("insert into _store.run_board_words from _store.run_board_words limit 1", "its rows"),
        ("delete from _store.run_board_words where board_number = 2", "totals by word match"),
        ("insert into _store.run_board_words values (9, 1, 0, 1)", "its rows"),
        ("insert into _store.run_board_words values (1, 3, 77, 1)", "its rows"),
        ("update _store.run_board_words set path_count = 5", "its rows"),
        ("delete from _store.run_boards where board_number = 3", "numbered from 1"),
        ("update _store.run_boards set vowel_count = 3", "by vowel count match"),
        ("update _store.run_word_totals set hit_count = hit_count + 1", "agree"),
        ("delete from _store.run_word_totals where hit_count = 0", "agree"),
        ("delete from _store.runs where run_name = 'other'", "belong to a run"),
        ("update _store.runs set run_name = 'same'", "unique names"),
        ("update _store.list_words set word = 'tee' where word = 'tea'", "that were loaded"),
        ("insert into _store.lists from _store.lists", "list names are unique"),
        ("delete from _store.lists where list_name = 'other'", "belong to a list"),
        ("insert into _store.list_scores values ('words', 9, 1.0)", "each score"),
        ("delete from _store.editions", "computed from"),
        ("delete from _store.loads", "has its load"),
        ("insert into _store.loads from _store.loads", "load numbers"),
        ("insert into _store.estimates values ('words', 'new', 1, 0.01, 1)", "one row for each"),
        (
            "insert into _store.estimate_words values ('words', 'new', 0, 0, 0, 0, 0, null)",
            "impossible",
        ),
    ],
)
def test_check_finds_damage_and_prints_the_bad_rows(cli, damage, audit):
    cli.ok("sql", damage, "--write")

    result = cli("check")

    assert result.code == 1
    assert [it for it in result.records if audit in it["audit"] and it["bad_row"].startswith("{")]


@pytest.mark.parametrize("slice_rows", [1, 700, 10**9])
def test_check_finds_the_same_bad_boards_in_slices_of_any_size(cli, monkeypatch, slice_rows):
    monkeypatch.setattr(audits, "SLICE_ROWS", slice_rows)
    cli.ok("simulate", "--list", "words", "--name", "long", "--boards", 1500)
    cli.ok("check")
    # Slices end at multiples of 256, so these are the boards at both of their edges.
    damage = "update _store.run_boards set path_count = 999 where (board_number + 1) % 256 < 2"
    cli.ok("sql", damage, "--write")

    found = [it for it in cli("check").records if "its rows" in it["audit"]]

    numbers = sorted(json.loads(it["bad_row"])["board"]["board_number"] for it in found)
    assert numbers == [255, 256, 511, 512, 767, 768, 1023, 1024, 1279, 1280]
    assert {it["bad_row_count"] for it in found} == {"10"}


def test_a_query_too_large_for_its_memory_gets_more_and_the_limit_is_put_back(warehouse):
    setting = "select current_setting('memory_limit')"
    usual = warehouse.value(setting)
    large = "select length(list(range)) from range(5_000_000)"

    assert rows_within(warehouse, 64 * 2**20, setting) == [("64.0 MiB",)]
    assert rows_within(warehouse, 8 * 2**20, large) == [(5_000_000,)]
    assert warehouse.value(setting) == usual
    with warehouse.driver.cursor():  # It would share the limit.
        assert rows_within(warehouse, 64 * 2**20, setting) == [(usual,)]


def test_written_blocks_leave_the_cache_when_it_is_trimmed(warehouse):
    cached = "select sum(memory_usage_bytes) from duckdb_memory()"
    warehouse.execute("create table noise as select hash(range) as value from range(4_000_000)")
    assert warehouse.value(cached) > 30_000_000

    trim_cache(warehouse, 10_000_000)

    assert warehouse.value(cached) < 12_000_000
    assert warehouse.value("select count(distinct value) from noise") == 4_000_000


def test_check_passes_a_sound_warehouse(cli):
    assert cli.ok("check") == (0, "", f"{cli.db} passes every audit.\n")


def test_drop_says_what_depends_on_a_list_and_cascades_only_when_told(cli):
    cli.ok("estimate", "--list", "words", "--precision", 0.2)

    refusal = cli.error("drop", "words")
    assert 'run "run"' in refusal
    assert 'the estimate for "words"' in refusal
    assert len(cli.query("from runs_v1")) == 2

    cli.ok("drop", "words", "--cascade")
    assert cli.query("select run_name, word from board_words_v1") == [("other", "zoo")]
    assert cli.query("select distinct list_name from words_v1") == [("other",)]
    assert cli.query("from planted_probability_v1") == []
    cli.ok("check")


def test_a_name_that_two_things_share_needs_its_kind(cli):
    assert "--kind list or --kind run" in cli.error("drop", "other")
    assert "Did you mean other?" in cli.error("drop", "--run", "othr")

    cli.ok("drop", "--run", "other")
    cli.ok("drop", "other")

    assert cli.query("select list_name from word_lists_v1") == [("words",)]


def test_a_wordle_list_and_its_guesses_go_together(cli):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "game", "ab", "ba")

    assert 'list "game"' in cli.error("drop", "game_guesses")
    cli.ok("drop", "game")

    assert cli.query("from word_lists_v1 where list_name like 'game%'") == []


def test_an_estimate_can_go_without_its_list(cli):
    for edition in ("new", "classic"):
        cli.ok("estimate", "--list", "words", "--precision", 0.2, "--edition", edition)

    assert "--edition" in cli.error("drop", "--estimate", "words")
    cli.ok("drop", "--estimate", "words", "--edition", "new")

    assert cli.query("select edition, count(*) from planted_probability_v1 group by 1") == [
        ("classic", 3)
    ]
