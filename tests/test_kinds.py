"""The declared kinds, held to the tables, the dependencies and the views that really exist."""

import re

import pytest

from tests.helpers import add_list, add_run, add_wordle
from wordwh.api.client import COMMANDS
from wordwh.kinds import CONTENTS, KINDS
from wordwh.mentions import pieces
from wordwh.warehouse.catalog import entries
from wordwh.warehouse.opening import writing
from wordwh.warehouse.sql_objects import in_order

# They record what happened to loads, so no one command fills them.
LOGS = {"loads_v1", "skipped_entries_v1", "skipped_norms_v1"}


def test_the_kinds_are_those_that_own_tables_and_have_dependencies(warehouse):
    owners = set(warehouse.rows("select table_name, kind from _store.table_owners"))
    statements = " ".join(it.statement for it in in_order(["dependencies"]))

    # An edition is never dropped by name: it goes with the last thing that needs it.
    assert {kind for _, kind in owners} - {None, "edition"} == set(KINDS)
    assert {"list", "wordle"} <= set(re.findall(r"'(\w+)' as kind", statements)) <= set(KINDS)
    for kind in KINDS.values():
        assert {(content.table, kind.name) for content in kind.contents} <= owners
        assert any(content.status for content in kind.contents)


def test_each_view_is_filled_by_one_real_command(warehouse):
    views = [entry.name for entry in entries(warehouse) if not entry.is_macro]

    assert sorted([*LOGS, *(view for it in CONTENTS for view in it.views)]) == views
    assert {pieces(content.filled_by)[1].command for content in CONTENTS} <= set(COMMANDS)


@pytest.mark.parametrize(
    ("view", "command"),
    [
        ("strategies_v2", "wordle strategy"),
        ("planted_interval_v1", "estimate"),
        ("definitions_v1", "ingest definitions"),
        ("puzzle_sets_v1", "boards make --name SET"),
    ],
)
def test_an_empty_view_names_its_command(cli, view, command):
    assert f"`wordwh {command}` makes them" in cli.ok("export", view).err
    assert f"`wordwh {command}` makes them" in cli.ok("sql", f"select count(*) from {view}").err


def test_the_norms_are_dropped_by_name_unless_a_list_has_it(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "prevalence", "tea")
        warehouse.insert_row(
            "prevalence_words", word="tea", share_known=1, observation_count=9, prevalence=2
        )

    assert 'Dropped list "prevalence"' in cli.ok("drop", "prevalence").err
    assert [it["kind"] for it in cli.ok("status").records] == ["norms"]
    cli.ok("drop", "prevalence")
    assert cli.query("from _store.prevalence_words") == []


@pytest.mark.parametrize("arguments", [["--wordle", "one"], ["one", "--kind", "wordle"]])
def test_wordle_results_are_dropped_without_their_list(cli, arguments):
    with writing(cli.db) as warehouse:
        add_wordle(warehouse, "one", "tea toe")
        add_wordle(warehouse, "two", "tea tie")
    cli.ok("wordle", "rate", "--list", "one")
    cli.ok("wordle", "rate", "--list", "two")

    assert 'strategies of "one"' in cli.ok("drop", *arguments).err

    assert cli.query("select distinct list_name from opener_information_v1") == [("two",)]
    assert cli.query("select count(*) from word_lists_v1") == [(4,)]
    assert 'no Wordle result is named "one"' in cli.error("drop", *arguments)


def test_export_and_word_keep_to_an_edition_or_a_list(cli):
    with writing(cli.db) as warehouse:
        add_run(warehouse, "modern", ["tea"])
        add_run(warehouse, "older", ["tea", "toe"], edition="classic")

    boards = cli.ok("export", "boards_v1", "--edition", "classic").records
    facts = cli.ok("word", "tea", "--list", "older").records

    assert [it["run_name"] for it in boards] == ["older", "older"]
    assert {it["source"] for it in facts} == {"list older", "run older", "among the words of older"}
    assert "leave out --edition" in cli.error("export", "words_v1", "--edition", "new")
    assert "no study is named" in cli.error("export", "studies_v1", "--study", "pilot")
