"""Boards made to order. Every condition is checked with the plain solver."""

import random
import re
import shlex
import shutil
from itertools import permutations, product
from pathlib import Path

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

import wordwh
from tests.boggle.plain import count_paths
from tests.helpers import Cli, add_list
from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.annealing import is_rollable
from wordwh.bundled import DATA_FOLDER
from wordwh.warehouse.opening import writing

SCOWL = (DATA_FOLDER / "scowl.txt").read_text().split()
OFFENSIVE = set((DATA_FOLDER / "offensive.txt").read_text().split())
LISTS = {
    "half": {word for word in SCOWL[::2] if len(word) <= 10} - OFFENSIVE | {"mistletoe"},
    "few": set(
        "at ate eat tea tee teat seat east sate set sea see tees ease tease state taste".split()
    ),
    "rude": {"to", "net", "ten", "sea"},
}
SCORES = {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}


@pytest.fixture(scope="module")
def stocked(empty_db, tmp_path_factory):
    path = Path(shutil.copy(empty_db, tmp_path_factory.mktemp("made")))
    with writing(path) as warehouse:
        for name, words in LISTS.items():
            add_list(warehouse, name, " ".join(words))
    return path


@pytest.fixture
def cli(stocked, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Cli(shutil.copy(stocked, tmp_path))


def make(cli, options):
    return cli.ok("boards", "make", "--seconds", 600, *options.split()).records


def grid(board):
    return [[it.strip("[]") for it in re.findall(r"\[.*?\]|.", row)] for row in board.split("/")]


def tiles(board):
    return [tile for row in grid(board) for tile in row]


def paths(board, words, least=3, without=None):
    shown = ["#" if cell == without else tile for cell, tile in enumerate(tiles(board))]
    fitting = {it for it in filter(set(board).issuperset, words) if len(it) >= least}
    return count_paths(shown, len(grid(board)[0]), fitting)


def points(words):
    return sum(SCORES.get(len(word), 11) for word in words)


def unused_cells(board, words, least=3):
    found = paths(board, words, least)
    return [it for it in range(len(tiles(board))) if paths(board, found, least, it) == found]


def can_roll(shown, dice):
    fits = np.array([[tile in die for die in dice] for tile in shown])
    return fits[linear_sum_assignment(fits, maximize=True)].sum() == len(shown)


def dice_of(edition):
    return find_edition(None, edition).edition.dice


def shape(board):
    turns = [np.rot90(np.array(grid(board)), turn) for turn in range(4)]
    return min(it.tolist() for turn in turns for it in (turn, turn.T))


def write_edition(dice, columns):
    rows = len(dice.split()) // columns
    Path("mine.toml").write_text(
        f'rows = {rows}\ncolumns = {columns}\nvowels = "ae"\ndice = "{dice}"'
    )


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "least"), [("new", 3), ("big", 4)])
@pytest.mark.kernel
def test_every_condition_holds_at_once(cli, edition, least):
    made = make(
        cli,
        f"--list half --edition {edition} --count 6 --words 40-60 --points 70-100 --longest 8 "
        "--include Snow --every-tile --avoid offensive --avoid rude",
    )

    assert len({str(shape(it["board"])) for it in made}) == 6
    for it in made:
        board, found = it["board"], paths(it["board"], LISTS["half"], least)
        assert 40 <= len(found) == int(it["word_count"]) <= 60
        assert 70 <= points(found) == int(it["points"]) <= 100
        assert it["longest_word"] == max(sorted(found), key=len)
        assert len(it["longest_word"]) >= 8
        assert paths(board, {"snow"})
        assert not unused_cells(board, LISTS["half"], least)
        # The board's list lacks the offensive words, and "to" is too short to score.
        assert not paths(board, OFFENSIVE | LISTS["rude"], least=1)
        assert can_roll(tiles(board), dice_of(edition))


def test_without_conditions_boards_break_them(cli):
    boards = [it["board"] for it in make(cli, "--list half --count 12")]

    assert any(unused_cells(board, LISTS["half"]) for board in boards)
    assert any(paths(board, OFFENSIVE) for board in boards)
    assert not any(paths(board, {"snow"}) for board in boards)
    assert not can_roll(list("fork"), dice_of("new"))


def test_theme_words_share_tiles_and_need_not_be_listed(cli):
    theme = ["mistletoe", "tinsel", "santa", "quilt"]  # 25 letters on 16 cells.
    options = [f"--include={word}" for word in theme]

    result = cli.ok("boards", "make", "--list", "few", "--count", 3, *options)

    assert 'lacks "mistletoe", "quilt", "santa" and "tinsel"' in result.err
    for it in result.records:
        assert set(paths(it["board"], theme)) == set(theme)
        assert int(it["word_count"]) == len(paths(it["board"], LISTS["few"]))
        assert can_roll(tiles(it["board"]), dice_of("new"))


@pytest.mark.kernel
def test_any_letters_frees_the_dice_and_the_grid(cli):
    for it in make(cli, "--list half --include fork --any-letters --grid 3x6 --count 2"):
        assert [len(row) for row in grid(it["board"])] == [6, 6, 6]
        assert paths(it["board"], {"fork"})


def test_a_smaller_grid_uses_some_of_the_dice(cli):
    for it in make(cli, "--list half --grid 3x3 --words 45- --count 4"):
        assert len(tiles(it["board"])) == 9
        assert len(paths(it["board"], LISTS["half"])) >= 45
        assert can_roll(tiles(it["board"]), dice_of("new"))


def test_only_a_die_with_no_letter_leaves_a_cell_unused(cli):
    write_edition("## #t #e #a #s #e", 3)

    for it in make(cli, "--list few --edition mine.toml --every-tile --count 5"):
        assert unused_cells(it["board"], LISTS["few"]) == [tiles(it["board"]).index("#")]


def test_another_alphabet_follows_the_lists_spelling(cli):
    Path("greek.txt").write_text("λόγος\nπότε\nποτέ\nτόπος\nσοφός\n")
    Path("avoid.txt").write_text("ΣΟΦΟΣ\n")
    cli.ok("ingest", "dictionary", "greek.txt", "--language", "el")

    options = "--list greek --any-letters --include ΠΟΤΕ --words 4 --avoid avoid.txt --name g"
    made = make(cli, f"{options} --count 3")

    for it in made:
        found = paths(it["board"], {"λογοσ", "ποτε", "τοποσ", "σοφοσ"})
        assert set(found) == {"λογοσ", "ποτε", "τοποσ"}
    assert cli.query("select word from puzzle_words_v1 where board_number = 1 order by word") == [
        (word,) for word in sorted(["λόγος", "πότε", "ποτέ", "τόπος"])
    ]
    cli.ok("check")
    cli.ok("boards", "print", "g", "g.html")


def test_a_file_to_avoid_is_read_as_the_dice_would_show_it(cli):
    Path("mine.txt").write_text("Thé\nno way\n")

    message = cli.error("boards", "make", "--list=few", "--avoid=mine.txt", "--include=other")

    assert 'also has "the"' in message
    assert '"no way", is a phrase' in message


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--include fork", "f and k share one die. Add --any-letters"),
        ("--include at", "shorter than the minimum of 3"),
        ("--include sea --avoid rude", "both included and avoided"),
        ("--include class --avoid offensive", 'also has "ass"'),
        ("--include lotus --avoid rude", 'also has "to"'),  # Backwards.
        ("--include fat --include kit", "together: f and k share one die"),
        ("--include mistletoe --include wrapping --include candy", "needs 19 dice"),
        ("--include tea --include eat --grid 1x3", "every way to lay them out fails"),
        ("--longest 6", "the list has no word of 6 letters"),
        ("--longest 5 --grid 2x2", "no word of 5 letters or more fits"),
        ("--longest 5 --grid 2x3 --include dog", "beside the included words"),
        ("--words 17-", "only 16 words"),
        ("--points 20-", "worth 19 points"),
        ("--words 1-3 --points 7-", "3 words can score at most 6"),
        ("--words 5- --points 0-4", "at least 5 points"),
        ("--include tease --points 1", "at least 2 points"),
        ("--include tea --include set --words 1", "need 2 words"),
        ("--every-tile --words 0", "need 1 word"),
        ("--every-tile", "only 14 dice have a face"),
        ("--grid 5x5", "needs 25 dice"),
        ("--avoid ofensive", "Did you mean offensive?"),
        ("--include t3a", "not a word"),
    ],
)
def test_the_impossible_is_refused_with_its_reason(cli, options, reason):
    assert reason in cli.error("boards", "make", "--list", "few", *options.split())


@pytest.mark.parametrize(
    "option", ["--words=9-3", "--words=many", "--points=-", "--grid=7x7", "--include=tea,toe"]
)
def test_a_malformed_condition_names_its_option(cli, option):
    result = cli("boards", "make", "--list", "few", option)

    assert result.code == 2
    assert f"Error: {option.partition('=')[0]} takes" in result.err


def test_time_running_out_names_what_failed_most(cli):
    options = "--list half --words 5000- --every-tile --include tea --seconds 0.2 --name none"

    assert "failed most was --words (at least 5,000)" in cli.error(
        "boards", "make", *options.split()
    )
    assert cli.query("from puzzle_sets_v1") == []


def test_boards_with_too_many_paths_are_named_as_the_cause(cli):
    Path("runs.txt").write_text("\n".join("a" * length for length in range(3, 17)))
    cli.ok("ingest", "dictionary", "runs.txt")
    options = ["--list", "runs", "--any-letters"]

    assert "too many paths" in cli.error("boards", "make", *options, "--seconds", 0.1)
    assert "too many paths" in cli.error("boards", "best", *options, "--restarts", 1)


def test_turns_and_mirrors_are_one_board_and_what_was_found_is_kept(cli):
    write_edition("t e a s", 2)  # The 24 layouts are 3 boards.
    options = {"list_name": "few", "edition": "mine.toml", "seconds": 1, "name": "all"}

    with pytest.raises(wordwh.PartialResultError, match=r"3 of 4 boards.*Lower `count`") as raised:
        wordwh.open(cli.db).boards.make(count=4, **options)

    boards = [row[0] for row in raised.value.rows]
    assert len({str(shape(board)) for board in boards}) == 3
    assert cli.query("select board from puzzles_v1 order by board_number") == [
        (it,) for it in boards
    ]
    assert "4 were asked for" in cli.ok("status").out


@pytest.mark.parametrize(
    "command",
    [
        "make --list half --words 30-35 --longest 7",
        "best --list half --grid 2x3 --restarts 5 --count 3",
    ],
)
def test_boards_follow_the_seed_and_not_the_workers(cli, command):
    def printed(*options):
        return cli.ok("boards", *command.split(), *options).out

    assert printed("--workers", 1) == printed("--workers", 3) != printed("--seed", 1)


@pytest.mark.kernel
def test_the_compiled_matching_equals_trying_every_order_of_dice():
    rng, verdicts = random.Random(1), set()
    for _ in range(300):
        dice = [rng.sample(range(5), rng.randint(1, 2)) for _ in range(5)]
        shown = rng.choices(range(5), k=rng.randint(3, 5))
        masks = [sum(1 << at for at, die in enumerate(dice) if it in die) for it in range(5)]
        arrays = np.array(shown, np.uint8), np.array(masks, np.uint64), np.zeros((4, 5), np.int64)
        expected = any(all(map(list.__contains__, it, shown)) for it in permutations(dice))
        assert is_rollable(*arrays) == expected
        verdicts.add(expected)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("by", "column", "measure", "theme"),
    [
        ("points", "points", points, []),
        ("words", "word_count", len, []),
        ("words", "word_count", len, ["tax"]),
    ],
)
@pytest.mark.kernel
def test_best_equals_trying_every_board(cli, by, column, measure, theme):
    write_edition(dice := "ts ex a t se e", 3)
    rolls = {it for order in permutations(dice.split()) for it in product(*order)}
    scores = [
        measure(count_paths(it, 3, LISTS["few"] - {"at"}))
        for it in rolls
        if len(count_paths(it, 3, set(theme))) == len(theme)
    ]

    options = f"--list few --edition mine.toml --by {by} --restarts 4".split()
    result = cli.ok("boards", "best", *options, *(f"--include={it}" for it in theme))

    [best] = result.records
    assert int(best[column]) == measure(paths(best["board"], LISTS["few"])) == max(scores)
    assert tuple(tiles(best["board"])) in rolls
    assert set(paths(best["board"], theme)) == set(theme)
    assert f"Best found: {max(scores)} {by}" in result.err


@pytest.mark.slow
def test_best_reaches_the_proven_record_on_three_by_three(published):
    [best] = published.ok("boards", "best", "--grid", "3x3", "--restarts", 8).records

    assert (shape(best["board"]), best["points"]) == (shape("str/eae/dlp"), "545")


def test_sets_are_stored_with_their_answers_and_kept_apart(cli):
    made = {
        name: make(cli, f"--list {name} --words 4- --count 3 --name {name}-set")
        for name in ("half", "few")
    }

    for name, records in made.items():
        boards = cli.ok("export", "puzzles_v1", "--set", f"{name}-set").records
        assert [{key: it[key] for key in records[0]} for it in boards] == records
        assert [int(it["vowel_count"]) for it in boards] == [
            sum(tile in "aeiou" for tile in tiles(it["board"])) for it in boards
        ]
        answers = cli.ok("export", "puzzle_words_v1", "--list", name).records
        assert [list(it.values()) for it in answers] == [
            [f"{name}-set", str(number), word, str(count), str(points([word]))]
            for number, it in enumerate(records, 1)
            for word, count in sorted(paths(it["board"], LISTS[name]).items())
        ]
    assert cli.query("from boards_v1") == []
    cli.ok("check")

    assert 'set "few-set"' in cli.error("drop", "few")
    cli.ok("drop", "few", "--cascade")
    assert cli.query("select distinct set_name from _store.puzzle_words") == [("half-set",)]
    cli.ok("drop", "--set", "half-set")
    assert cli.query("from puzzles_v1") == []
    cli.ok("check")


def test_a_set_can_grow_but_changes_only_with_replace(cli):
    command, stored = (
        ["boards", "make", "--list", "few", "--name", "s"],
        "from puzzles_v1 order by 2",
    )
    cli.ok(*command, "--count", 2)
    first = cli.query(stored)

    assert "Nothing changed" in cli.ok(*command, "--count", 1).err
    assert "--replace" in cli.error(*command, "--seed", 1)
    assert "--replace" in cli.error(*command, "--avoid", "rude")
    assert cli.query(stored) == first
    cli.ok(*command, "--count", 3)
    assert cli.query(stored)[:-1] == first
    cli.ok(*command, "--count", 2, "--seed", 1, "--replace")
    assert len(cli.query(stored)) == 2
    assert cli.query(stored) != first
    cli.ok("check")


@pytest.mark.parametrize(
    ("damage", "audit"),
    [
        ("insert into _store.puzzle_sets from _store.puzzle_sets", "set names are unique"),
        ("update _store.puzzle_sets set load_number = 99", "has its load"),
        ("update _store.puzzle_boards set board = 'te/as'", "different boards"),
        ("update _store.puzzle_boards set points = points + 1", "totals"),
        ("insert into _store.puzzle_words from _store.puzzle_words limit 1", "totals"),
        ("insert into _store.puzzle_words values ('s', 1, 999, 1)", "is a word of"),
    ],
)
def test_check_finds_a_damaged_set(cli, damage, audit):
    make(cli, "--list few --words 2- --count 2 --name s")
    with writing(cli.db) as warehouse:
        warehouse.execute(damage)
        assert any(audit in it for it in warehouse.column("select audit from _store.audit_puzzles"))


def test_the_page_has_the_boards_and_only_then_their_answers(cli):
    make(cli, "--list half --count 2 --name other")
    made = make(cli, "--list few --include tease --include quit --count 2 --name s")

    cli.ok("boards", "print", "s", "page.html", "--title", "<b>Tom & Co")

    page = Path("page.html").read_text()
    to_solve, key = page.split('<div class="key">')
    assert "<h1>&lt;b&gt;Tom &amp; Co</h1>" in to_solve
    assert "tease" not in to_solve
    shown = re.findall(r"<span>(\w+)</span>", to_solve)
    assert shown == [tile.capitalize() for it in made for tile in tiles(it["board"])]
    for it, section in zip(made, key.split("<section>")[1:], strict=True):
        listed = ", ".join(re.findall(r"<bdi>(.*?)</bdi>", section)).split(", ")
        assert sorted(listed) == sorted(paths(it["board"], LISTS["few"]))
        steps = sorted(re.findall(r'data-step="(\d)">(\w+)', section.split("<figure>")[-1]))
        assert "".join(tile for _, tile in steps) == "TEASE"
    assert "end its name in .html" in cli.error("boards", "print", "s", "page.pdf")
    assert "no set of boards is named" in cli.error("boards", "print", "t", "page.html")


def test_the_offensive_list_always_says_that_it_is_incomplete(cli):
    command = ["boards", "make", "--list", "few", "--avoid", "offensive", "--count", 1]
    bundled = cli.ok(*command)

    assert "incomplete" in bundled.err
    assert "incomplete" in cli.ok("ingest", "dictionary", "offensive").err
    assert cli.ok(*command) == bundled


def test_solve_shows_every_path_of_a_word(cli):
    def traced(word):
        result = cli.ok("solve", "te/ea", "--list", "few", "--paths", word)
        return [it["path"] for it in result.records], result.err

    assert traced("TEA")[0] == ["r1c1 r1c2 r2c2", "r1c1 r2c1 r2c2"]
    assert "does not count" not in traced("tea")[1]
    assert traced("eta")[0] == ["r1c2 r1c1 r2c2", "r2c1 r1c1 r2c2"]
    assert "not in the list" in traced("eta")[1]
    assert "the minimum is 3" in traced("at")[1]
    assert traced("teat")[0] == []
    assert "limit is 100,000" in cli.error("solve", "a" * 16, "--list=few", "--paths", "a" * 8)


@pytest.mark.parametrize("board", ["tesx/eatx/xxx#", "[qu]ite/asrn/tlpo/edcm"])
def test_solve_counts_the_words_that_can_use_each_tile(cli, board):
    found = paths(board, LISTS["half"])

    records = cli.ok("solve", board, "--list", "half", "--tiles").records

    assert [it["tile"] for it in records] == tiles(board)
    assert records[6]["cell"] == "r2c3"
    # A word can use a tile if it has fewer paths without it.
    assert [int(it["word_count"]) for it in records] == [
        len(found - paths(board, found, without=cell)) for cell in range(len(records))
    ]


def test_the_manuals_commands_run(cli):
    page = (DATA_FOLDER.parent / "docs" / "boards.md").read_text(encoding="utf-8")
    cli.ok("drop", "few")
    cli.ok("drop", "rude")

    for line in re.findall(r"```sh\n(.*?)```", page, re.DOTALL)[0].splitlines():
        cli.ok(*shlex.split(line)[1:], *["--restarts", 1] * ("boards best" in line))

    assert "<h1>Club night</h1>" in Path("club.html").read_text(encoding="utf-8")
