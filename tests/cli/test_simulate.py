import json

import pytest

import wordwh
from tests.boggle.plain import count_paths
from wordwh.bundled import DATA_FOLDER

TINY = 'rows = 2\ncolumns = 2\nvowels = "aé"\ndice = ["tté", "éa", "ta", "s[ch]#"]\n'


@pytest.fixture
def cli(cli):
    """With a list short enough that many boards make few rows."""
    cli.ok("ingest", "dictionary", "-", "--name", "few", stdin=b"tea\neat\nteen\nquit\nstone\n")
    return cli


def contents(cli, run):
    views = ("boards_v1", "board_words_v1", "board_probability_v1", "vowel_outcomes_v1")
    return [cli.ok("export", view, "--run", run).out.replace(f"\n{run},", "\n") for view in views]


@pytest.mark.slow
def test_the_same_seed_gives_the_same_rows_for_any_workers_or_extensions(cli):
    cli.ok("simulate", "--name", "one", "--boards", 55_000, "--workers", 1)
    cli.ok("simulate", "--name", "five", "--boards", 55_000, "--workers", 5)
    for boards in (10, 30_000, 55_000):
        cli.ok("simulate", "--name", "steps", "--boards", boards)
    cli.ok("simulate", "--name", "other", "--boards", 55_000, "--seed", 0)

    assert contents(cli, "one") == contents(cli, "five") == contents(cli, "steps")
    assert contents(cli, "one") != contents(cli, "other")
    cli.ok("check")


def test_a_totals_only_run_has_the_same_analyses_and_no_rows(cli):
    cli.ok("simulate", "--name", "rows", "--boards", 110_000)
    cli.ok("simulate", "--name", "totals", "--boards", 30_000, "--totals-only")
    cli.ok("simulate", "--name", "totals", "--boards", 110_000)

    assert contents(cli, "totals")[2:] == contents(cli, "rows")[2:]
    for view in ("opportunity_v1", "word_ranks_v1"):
        assert cli.query(
            f"select count(distinct row(*columns(* exclude (run_name)))) from {view}"
        ) == [(5,)]
    assert cli.query("select distinct run_name from boards_v1") == [("rows",)]
    assert "totals only" in cli.ok("export", "board_words_v1", "--run", "totals").err
    cli.ok("check")


def test_each_simulation_is_recorded_and_a_repeat_changes_nothing(cli):
    cli.ok("simulate", "--boards", 20)
    cli.ok("simulate", "--boards", 50)

    assert "Nothing changed" in cli.ok("simulate", "--boards", 50).err
    assert "already has 50 boards" in cli.ok("simulate", "--boards", 5).err
    loads = cli.query("select target, parameters from loads_v1 where command = 'simulate'")
    assert [
        (name, json.loads(it)["first_board"], json.loads(it)["boards"]) for name, it in loads
    ] == [
        ("few-new-20161126", 1, 20),
        ("few-new-20161126", 21, 50),
    ]


@pytest.mark.parametrize(
    ("option", "cause"),
    [(["--seed", 2], "seed 1"), (["--edition", "classic"], '"new"'), (["--totals-only"], "rows")],
)
def test_other_settings_under_a_name_in_use_need_replace(cli, option, cause):
    cli.ok("simulate", "--name", "run", "--boards", 20, "--seed", 1)

    assert cause in cli.error("simulate", "--name", "run", *option)
    cli.ok("simulate", "--name", "run", "--boards", 7, *option, "--replace")

    assert cli.query("select run_name, board_count from runs_v1") == [("run", 7)]
    cli.ok("check")


def test_a_margin_of_error_sets_the_number_of_boards(cli):
    cli.ok("simulate", "--epsilon", 0.1, "--delta", 0.1, "--words", 20)

    assert cli.query("select board_count from runs_v1") == [(300,)]
    assert "epsilon must be" in cli.error("simulate", "--epsilon", 2, "--delta", 0.1)
    assert "past the limit" in cli.error("simulate", "--epsilon", 1e-7, "--delta", 0.1)
    assert cli("simulate", "--epsilon", 0.1).code == 2
    assert cli("simulate", "--epsilon", 0.1, "--delta", 0.1, "--boards", 5).code == 2


def test_a_mistyped_name_gets_its_near_match(cli):
    assert "Did you mean few?" in cli.error("simulate", "--list", "feww")
    assert "Did you mean classic?" in cli.error("simulate", "--edition", "clasic")


def test_a_users_edition_is_kept_and_cannot_change_under_its_run(cli, tmp_path):
    file = tmp_path / "tiny.toml"
    file.write_text(TINY, encoding="utf-16", newline="\r\n")
    cli.ok(
        "ingest", "dictionary", "-", "--name", "fr", "--language", "fr", stdin="été\nchat".encode()
    )
    cli.ok("simulate", "--list", "fr", "--edition", file, "--boards", 200, "--name", "run")
    file.write_text(TINY.replace("tté", "ttt"), encoding="utf-8")

    assert 'run "run"' in cli.error("simulate", "--list", "fr", "--edition", file)
    file.unlink()
    cli.ok("simulate", "--name", "run", "--boards", 400)

    assert cli.query("select dice from editions_v1 where edition = 'tiny'") == [
        ("tté éa ta s[ch]#",)
    ]
    assert cli.query("select word from board_probability_v1 where hit_count > 0 order by 1") == [
        ("chat",),
        ("été",),
    ]
    cli.ok("drop", "run")
    assert cli.query("select 1 from editions_v1 where edition = 'tiny'") == []


def test_a_bundled_editions_name_cannot_be_taken(cli, tmp_path):
    (tmp_path / "new.toml").write_text(TINY, encoding="utf-8")

    assert "bundled edition" in cli.error("simulate", "--edition", "new.toml")
    cli.ok("simulate", "--edition", DATA_FOLDER / "editions" / "new.toml", "--boards", 1)


def test_solve_gives_each_word_a_path_that_spells_it(cli):
    result = cli.ok("solve", "QuIT/EEA/TNX")

    found = {it["word"]: int(it["path_count"]) for it in result.records}
    tiles = ["qu", *"iteeatnx"]
    assert found == count_paths(tiles, 3, {"tea", "eat", "teen", "quit", "stone"})
    for record in result.records:
        cells = [3 * int(step[1]) + int(step[3]) - 4 for step in record["path"].split()]
        assert "".join(tiles[cell] for cell in cells) == record["word"]
    assert [it["word"] for it in cli.ok("solve", "qit/eea/tnx", "--min-length", 4).records] == [
        "quit",
        "teen",
    ]


@pytest.mark.parametrize("board", ["xx/xx", "##/##"])
def test_a_board_without_words_prints_only_the_header(cli, board):
    assert cli.ok("solve", board).out == "word,points,path_count,path\n"


def test_estimate_stores_what_it_prints_for_single_words(cli):
    cli.ok("estimate", "--precision", 0.05, "--workers", 3)

    stored = cli.ok("export", "planted_probability_v1").out
    assert cli.ok("estimate", *"eat QUIT stone tea teen".split(), "--precision", 0.05).out == stored
    assert "Nothing changed" in cli.ok("estimate", "--precision", 0.05).err
    assert "--replace" in cli.error("estimate", "--precision", 0.02)
    cli.ok("estimate", "--precision", 0.02, "--replace")
    assert cli.query("select max(std_error / probability) < 0.025 from planted_probability_v1") == [
        (True,)
    ]
    cli.ok("check")


def test_estimate_answers_for_words_outside_the_list(cli):
    result = cli.ok("estimate", "fork", "toea", "--edition", "new")

    assert "fork is impossible: f and k share one die" in result.err
    assert [it["is_possible"] for it in result.records] == ["false", "true"]
    assert cli.query("select count(*) from loads_v1") == [(1,)]
    assert "letters only" in cli.error("estimate", "x-ray")


def test_a_totals_only_run_says_how_to_extend_it_and_a_replacement_is_announced(cli):
    cli.ok("simulate", "--totals-only", "--boards", 10)

    assert "add --totals-only" in cli.error("simulate", "--boards", 20)
    assert "and its 10 boards" in cli.ok("simulate", "--boards", 20, "--replace").err


@pytest.mark.parametrize("boards", [5, 50])
def test_a_run_that_is_replaced_while_it_is_extended_is_not_grown_back(cli, boards):
    cli.ok("simulate", "--name", "a", "--boards", 10)
    cli.ok("sql", "--write", "update _store.runs set requested_board_count = 1000")
    replaced = []

    def replace_the_run(event):
        if isinstance(event, wordwh.Progress) and not replaced:
            replaced.append(cli.ok("simulate", "--name", "a", "--boards", boards, "--replace"))

    with pytest.raises(wordwh.UserError, match='changed the run "a" meanwhile'):
        wordwh.open(cli.db, notify=replace_the_run).simulate(name="a")

    assert cli.query("select board_count from runs_v1") == [(boards,)]
