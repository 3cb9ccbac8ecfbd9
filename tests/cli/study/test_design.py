import shutil
from itertools import combinations, pairwise, product
from statistics import mean, variance

import pytest

from tests.helpers import Cli
from wordwh.boggle.engine.edition import parse_tiles
from wordwh.errors import UserError
from wordwh.sources.source import open_source
from wordwh.study.players import read_players


def plain_paths(word, board):
    """Every path, as (row, column) places, by trying every choice of tiles. For words without q."""
    tiles = {
        (r, c): t for r, row in enumerate(board.split("/")) for c, t in enumerate(parse_tiles(row))
    }
    return [
        path
        for path in product(*([at for at in tiles if tiles[at] == letter] for letter in word))
        if len(set(path)) == len(path)
        and all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(path))
    ]


def plain_turns(path):
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    return sum(a != b for a, b in pairwise(steps))


@pytest.mark.slow
def test_twenty_pairs_on_enable_balance_and_include_toea(published, shared, tmp_path):
    cli = Cli(shutil.copy(published.db, tmp_path / "copy.duckdb"))
    notes = cli.ok("ingest", "prevalence", shared / "data" / "prevalence.csv").err
    assert "5 rows with no observations" in notes
    assert "lower case: FALSE, TRUE" in notes

    result = cli.ok("study", "design", "club", "--players", 24, "--pairs", 20, "--seed", 1)

    assert [row["is_balanced"] for row in result.records] == ["true"] * 5
    words = cli.ok("export", "study_lists_v1").records
    assert "toea" in {row["word"] for row in words}
    for column in ("length", "probability", "mean_turns", "mean_paths", "prevalence"):
        a, b = ([float(row[column]) for row in words[arm::2] if row[column]] for arm in (0, 1))
        assert abs(mean(a) - mean(b)) <= 0.1 * ((variance(a) + variance(b)) / 2) ** 0.5
    lacking = [row["prevalence"] == "" for row in words]
    assert lacking[::2] == lacking[1::2]
    assert sum(lacking) == 20
    for a, b in combinations([row["word"] for row in words], 2):
        assert (a in b, b in a, sorted(a) == sorted(b)) == (False, False, False)


@pytest.mark.slow
def test_boards_are_fresh_and_their_words_are_as_a_plain_search_finds(club):
    club.ok("simulate", "--name", "seen", "--seed", 1, "--boards", 5000)
    boards = club.query("select distinct board_number, board from study_rounds_v1")
    words = club.query("select word, card_board from _store.study_words")
    seen = {board for (board,) in club.query("select board from boards_v1")}

    assert len({board for _, board in boards} - seen - {card for _, card in words}) == 2 * 3 * 3
    expected = {
        (number, word, len(paths), min(map(plain_turns, paths)))
        for (number, board), (word, _) in product(boards, words)
        if (paths := plain_paths(word, board))
    }
    query = "select board_number, word, path_count, path_turns from _store.study_board_words"
    assert set(club.query(query)) == expected
    assert {row[0] for row in expected} == {number for number, _ in boards}
    assert {row[1] for row in expected} == {word for word, _ in words}
    club.ok("check")


@pytest.mark.slow
def test_a_design_is_repeatable_and_guarded(paper, saved):
    words = saved("toea\nhest\n", "words.txt")
    design = "study", "design", "new", "--players", 4, "--words", words, "--seed"
    assert "familiarity is not matched" in paper.ok(*design, 1).err

    assert "nothing changed" in paper.ok(*design, 1).err
    assert "--replace" in paper.error(*design, 2)
    paper.ok(*design, 2, "--replace")
    assert paper.query("select seed from studies_v1 where study_name = 'new'") == [(2,)]

    paper.ok("ingest", "observations", saved("study,player,sitting,round,word\nnew,p01,1,1,-\n"))
    assert "has observations" in paper.error(*design, 3, "--replace")
    assert 'study "new"' in paper.error("drop", "--run", "run")
    paper.ok("drop", "--study", "new")
    assert paper.query("select study_name from studies_v1") == [("club",)]
    assert paper.query("from _store.audit_studies") == []


def test_picking_words_needs_zipf_scores(paper):
    assert "ingest wordfreq" in paper.error("study", "design", "new", "--players", 4)


def test_own_words_are_vetted_and_warned_of(club, saved):
    words = saved("tea\neat\nteas\nnote\nstone\nhose\nrite\nzzzz\n", "words.txt")

    notes = club.ok(
        "study", "design", "own", "--players", 4, "--words", words, "--include", "RITE"
    ).err

    chosen = {
        word for (word,) in club.query("select word from study_lists_v1 where study_name = 'own'")
    }
    assert len(chosen) == 4
    assert "rite" in chosen
    assert not {"tea", "eat"} <= chosen
    assert "none of its boards): zzzz" in notes
    assert "eat for tea" in notes
    assert "matched on Zipf" in notes
    assert "Warning: the lists differ" in notes


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--players", 1], "from 2 to 500 players"),
        (["--players", 500, "--rounds", 30], "the limit is 5,000"),
        (["--players", 4, "--include", "zzzz"], "zzzz cannot be included"),
        (["--players", 4, "--include", "tea", "--include", "eat"], "teaching tea would teach eat"),
        (["--players", 4, "--min-length", 40], "no word fits"),
        (["--players", "nobody.txt"], "there is no file"),
    ],
)
def test_an_impossible_design_is_refused(club, options, message):
    assert message in club.error("study", "design", "new", *options)


def names_in(path):
    with open_source(str(path)) as source:
        return read_players(source)[0]


@pytest.mark.parametrize(
    "text",
    [
        "north table\n\nsouth  é\n",
        "Name\r\nnorth table\r\nsouth é\r\n",
        "Members\n\nnumber;Player\n1;north table\n2;south é\n",
    ],
)
def test_players_come_one_to_a_line_or_from_a_column(saved, text):
    assert names_in(saved(text)) == ["north table", "south é"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("p01\nP1\n", "could not be told apart"),
        ("1;p01\n2;p02\n", "several columns"),
        ("p01\n", "not 1"),
    ],
)
def test_doubtful_players_are_refused(saved, text, message):
    with pytest.raises(UserError, match=message):
        names_in(saved(text))


def test_one_seed_keeps_its_design(club):
    """NumPy does not promise its streams. If this fails, a seed no longer gives users' designs."""
    [(words,)] = club.query(
        "select string_agg(word, ' ' order by pair_number, arm) from study_lists_v1"
    )
    [(arms, seats, boards)] = club.query(
        "select string_agg(arm, '' order by player) filter (where board_number <= 3),"
        " md5(string_agg(player, ' ' order by board_number, player)),"
        " md5(string_agg(board, ' ' order by board_number))"
        " from study_rounds_v1 join study_players_v1 using (player)"
    )

    assert words == (
        "teth tret etas rets hoer toea stet alee hest tael roes snit eyas ersh antre etnas weens "
        "shote reest erose"
    )
    assert (arms, seats[:8], boards[:8]) == ("bababaababab", "2a016353", "8e26f695")
